// The door: selling books, and paying them back.

import { h, present, refill } from "../../shared/dom.js";
import { money, plainMoney } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { get, post, run } from "../core/api.js";
import { refresh, state } from "../core/state.js";
import { makeTill, rangeOf, showPlayersLink } from "../door/till.js";
import { shareWithHall, showLink } from "../parts/devices.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { across, button, errorSlot, setError, textField } from "../parts/form.js";
import { empty, figures, link, panel, row, rows } from "../parts/page.js";
import { makeSeats } from "../parts/seats.js";

/**
 * @typedef {import("../door/till.js").Run} Run
 * @typedef {import("../door/till.js").Kind} Kind
 */

const MOST_LISTED = 40;

/**
 * @param {Kind} kind
 * @param {Run} sold
 */
function correct(kind, sold) {
  const before = { name: sold.buyer ?? "", price: plainMoney(sold.price ?? 0, state.night?.money) };
  const typed = { ...before, books: rangeOf(sold) };
  const content = [
    h("p", {}, _("The account shows the correction. A prize that has been fixed stays as it is.")),
    textField(_("Book numbers"), typed.books, (value) => (typed.books = value), { name: "range" }),
    across(
      textField(_("Name"), typed.name, (value) => (typed.name = value), { name: "to" }),
      textField(_("Price of each"), typed.price, (value) => (typed.price = value), {
        name: "price",
        mode: "decimal",
      }),
    ),
  ];
  return askAndDo(_("Correct a sale"), content, _("Correct"), () => {
    // An empty option is left out, and a blank one is no name.
    const to = typed.name !== before.name && (typed.name || " ");
    const price = typed.price !== before.price && (typed.price || " ");
    const options = { correct: true, book: kind.name, to, price };
    return (to || price) && run("sell", { operands: [typed.books], options });
  });
}

/**
 * @param {Kind} kind
 * @param {Run} sold
 */
function refund(kind, sold) {
  const typed = { books: rangeOf(sold), amount: "" };
  const content = [
    textField(_("Book numbers"), typed.books, (value) => (typed.books = value), { name: "range" }),
    textField(_("Only so much for each book"), "", (value) => (typed.amount = value), {
      name: "amount",
      mode: "decimal",
      hint: _("Leave it empty to pay back all. A book that is paid back in part plays on."),
    }),
  ];
  return askAndDo(_("Refund"), content, _("Refund"), () =>
    run("refund", { operands: [typed.books], options: { book: kind.name, amount: typed.amount } }),
  );
}

/**
 * @param {Kind} kind
 * @param {Run} sold
 */
async function relink(kind, sold) {
  let made = null;
  const work = async () =>
    (made = await run("link", { operands: [String(sold.first)], options: { book: kind.name } }));
  if (await shareWithHall())
    await confirm(
      _("Make a new link?"),
      _("Any earlier link to these books stops working."),
      _("Make a link"),
      work,
    );
  if (made) await showPlayersLink(made);
}

/**
 * @param {Kind[]} kinds
 * @param {string} search
 */
function salesList(kinds, search) {
  const all = kinds.flatMap((kind) => kind.sold.map((sold) => ({ kind, sold })));
  const fits = (/** @type {Run} */ { first, last, buyer = "" }) =>
    buyer.toLowerCase().includes(search.toLowerCase()) ||
    (first <= Number(search) && Number(search) <= last);
  const found = all
    .filter(({ sold }) => fits(sold))
    .sort((a, b) => (b.sold.since ?? 0) - (a.sold.since ?? 0));
  if (!found.length)
    return h(
      "p",
      { class: "dim" },
      all.length ? _("No sale matches that.") : _("Nothing has been sold yet."),
    );
  return rows(
    found.slice(0, MOST_LISTED).map(({ kind, sold }) => {
      const title = [_("Book {1}", rangeOf(sold)), sold.buyer].filter(Boolean).join(" · ");
      const detail = `${kind.name} · ${money(sold.paid ?? 0, state.night?.money)}`;
      return row(
        title,
        detail,
        button(_("Link"), "quiet", () => relink(kind, sold)),
        button(_("Correct"), "quiet", () => correct(kind, sold)),
        button(_("Refund"), "quiet", () => refund(kind, sold)),
      );
    }),
  );
}

function deviceButtons() {
  const invite = async () =>
    (await shareWithHall()) &&
    showLink(
      _("Sell from another device"),
      _("Scan this on a device in the same network. It can sell books, and nothing else."),
      state.door_url ?? "",
    );
  const end = () =>
    confirm(
      _("Disconnect other devices"),
      _("The door's link stops working, and phones may lose the game."),
      _("Disconnect"),
      () => post("share", { on: false }),
    );
  return present([
    state.shared && button(_("Disconnect other devices"), "quiet", end),
    button(_("Sell from another device"), "", invite),
  ]);
}

export async function showDoor() {
  const isHost = state.role === "host";
  /** @type {Kind[]} */
  let kinds = [];
  let search = "";
  let loadedAt = "";
  const [tools, totals, list, none] = [
    h("div", { class: "buttons" }),
    h("div", {}),
    h("div", {}),
    h("div", {}),
  ];
  const title = h("h1", {});
  const slot = errorSlot();
  const till = makeTill(
    () => kinds.filter(({ plays }) => plays),
    () => refresh().then(load),
  );
  const finder = textField(
    _("Find a book or a name"),
    "",
    (value) => ((search = value.trim()), show()),
  );
  const ledger =
    isHost &&
    h(
      "div",
      { class: "stack" },
      panel("", totals, finder, list),
      makeSeats((seat) => Boolean(seat.books)),
    );
  const body = h(
    "div",
    { class: isHost ? "columns even" : "" },
    panel(_("Sell books"), till.element, slot),
    ledger,
  );

  function show() {
    const { night } = state;
    const name = night?.title || _("The door");
    const takings = money(
      kinds.flatMap(({ sold }) => sold).reduce((sum, { paid = 0 }) => sum + paid, 0),
      night?.money,
    );
    refill(title, name, () => [name]);
    refill(tools, [isHost && night?.night, state.shared], () =>
      isHost && night ? deviceButtons() : [],
    );
    refill(totals, [night?.books_sold, takings], () => [
      figures([
        [_("Books sold"), night?.books_sold ?? 0],
        [_("Takings"), takings],
      ]),
    ]);
    refill(list, [kinds, search], () => [salesList(kinds, search)]);
    body.hidden = !night || !kinds.length;
    refill(none, [Boolean(night), body.hidden], () => {
      if (night)
        return body.hidden
          ? [empty("book", _("There are no books to sell"), _("This night's programme has none."))]
          : [];
      return [
        empty(
          "book",
          _("No night is open"),
          _("Books are sold here once a night has been opened."),
          [isHost && link(_("Plan a night"), "#plan", "primary")],
        ),
      ];
    });
    till.update();
  }

  const key = () => JSON.stringify([state.night?.night, state.night?.changes]);
  const loads = { begun: 0, shown: 0 };
  /** Once it is done, the sales are at least as new as when it began, which the till relies on. */
  async function load() {
    const number = ++loads.begun;
    loadedAt = key();
    const fresh = state.night ? await get("sales") : [];
    if (number > loads.shown) [kinds, loads.shown] = [fresh, number];
    setError(slot, "");
    show();
  }
  const update = () =>
    key() === loadedAt
      ? show()
      : load().catch(({ message }) => ((loadedAt = ""), setError(slot, message)));

  await load();
  return {
    element: h(
      "div",
      { class: `page ${isHost ? "" : "narrow"}` },
      h("div", { class: "heading" }, title, tools),
      none,
      body,
    ),
    update,
  };
}
