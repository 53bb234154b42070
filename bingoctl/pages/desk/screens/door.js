// The door, which is also a seller's own page: selling books, and putting a sale right.

import { h, present, refill } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { post } from "../core/api.js";
import { state } from "../core/state.js";
import { lotsText } from "../door/books.js";
import { disconnectButton, makeLink } from "../door/links.js";
import { salesList } from "../door/sales.js";
import { makeTill } from "../door/till.js";
import { button, errorSlot, setError, textField } from "../parts/form.js";
import { noNight } from "../parts/nights.js";
import { empty, figures, page, panel } from "../parts/page.js";
import { makeSeats } from "../parts/seats.js";

/** @typedef {import("../door/books.js").Door} Door */

/** @param {Door} door */
function totalsOf({ seller, kinds, ...door }) {
  const sum = (amount = 0) => money(amount, door.money);
  if (!seller)
    return [
      figures([
        [_("Books sold"), door.books_sold ?? 0],
        [_("Takings"), sum(door.takings)],
      ]),
    ];
  return present([
    figures([
      [_("Books sold"), seller.sold],
      [_("Takings"), sum(seller.takings)],
      [seller.owes < 0 ? _("Over by") : _("To hand in"), sum(Math.abs(seller.owes))],
    ]),
    seller.held > 0 &&
      h("p", {}, _("You hold {1}: {2}", seller.held, lotsText(seller.holds, kinds.length > 1))),
  ]);
}

export async function showDoor() {
  const isHost = state.role === "host";
  const night = state.night?.night;
  if (isHost && !night) return { ...page("", noNight()), isOfNight: true };

  /** @type {Door} */
  let door = await post("door", { night });
  if (door.kinds.length === 0)
    return {
      ...page(
        door.title,
        empty("book", _("There are no books to sell"), _("This night's programme has none.")),
      ),
      isOfNight: true,
    };
  let find = "";
  let shownFor = JSON.stringify(["", ""]);
  let changes = state.night?.changes;
  const loads = { begun: 0, shown: 0 };

  async function load(tillName = till.till()) {
    const number = ++loads.begun;
    const wanted = JSON.stringify([find, tillName]);
    const fresh = await post("door", {
      night,
      find,
      till: tillName,
      after: wanted === shownFor ? door.seq : 0,
    });
    if (number > loads.shown && fresh.seq) [door, loads.shown, shownFor] = [fresh, number, wanted];
    setError(slot, "");
    show();
  }
  const reload = () =>
    load().catch(({ message }) => ((changes = undefined), isHost && setError(slot, message)));

  const till = makeTill(() => door, load);
  const slot = errorSlot();
  const [title, under] = [h("h1", {}), h("p", { class: "dim under" })];
  const [tools, totals, list] = [
    h("div", { class: "buttons" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  const finder = textField(
    _("Find a book or a name"),
    "",
    (value) => ((find = value.trim()), reload()),
  );

  function show() {
    title.textContent = door.title || _("The door");
    under.textContent = [door.seller?.name, door.when].filter(Boolean).join(" · ");
    under.hidden = !under.textContent;
    refill(tools, [state.shared], () =>
      isHost
        ? present([
            state.shared && disconnectButton(),
            button(_("Sell from another device"), "", () => makeLink(_("Second till"), true)),
          ])
        : [],
    );
    refill(totals, [door.seller, door.takings, door.books_sold, door.money], () => totalsOf(door));
    refill(list, [door.sales, door.money], () =>
      salesList(door, find !== "", () => (till.forget(), reload())),
    );
    till.update();
  }

  function update() {
    // A seller's page hears of no change, and asks each time that it hears from the desk at all.
    if (!isHost || changes !== state.night?.changes) {
      changes = state.night?.changes;
      reload();
    }
    show();
  }

  if (till.till()) await load();
  const body = h(
    "div",
    { class: "columns even" },
    panel(_("Sell books"), till.element, slot),
    h(
      "div",
      { class: "stack" },
      panel("", totals, finder, list),
      isHost && makeSeats((seat) => Boolean(seat.books)),
    ),
  );
  const element = h(
    "div",
    { class: "page door" },
    h("div", { class: "heading" }, title, tools),
    under,
    body,
  );
  return { element, update, press: till.press, isOfNight: true };
}
