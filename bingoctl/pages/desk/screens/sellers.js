// The sellers and tills of a night: who holds which books, and who still owes what.

import { fill, h, present, refill } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { run } from "../core/api.js";
import { state } from "../core/state.js";
import { lotsText } from "../door/books.js";
import { handOut, settle, showMore, takeBack, takeCash } from "../door/handovers.js";
import { shareWithHall } from "../parts/devices.js";
import { button, buttons, checkField, errorSlot, setError, textField } from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { noNight } from "../parts/nights.js";
import { empty, figures, heading, notice, page, panel, table } from "../parts/page.js";

/**
 * @typedef {import("../door/handovers.js").Roll} Roll
 * @typedef {import("../door/books.js").Seller} Seller
 */

const MOST_LISTED = 100;
const LONGEST_RANGE = 60;

/**
 * @param {Roll} roll
 * @param {Seller} seller
 * @param {() => Promise<[Roll, Seller]>} latest
 */
function sellerRow(roll, seller, latest) {
  const holds = lotsText(seller.holds, roll.kinds.length > 1);
  const shown = holds.length > LONGEST_RANGE ? `${holds.slice(0, LONGEST_RANGE)}…` : holds;
  /** @type {(label: string, open: (roll: Roll, seller: Seller) => unknown) => HTMLElement} */
  const tool = (label, open) => {
    const control = button(label, "quiet", async () => void open(...(await latest())));
    control.setAttribute("aria-label", `${label}: ${seller.name}`);
    return control;
  };
  const owes = money(Math.abs(seller.owes), roll.money);
  return [
    h(
      "div",
      {},
      h("strong", {}, seller.name),
      h("small", {}, [shown, seller.link && _("Has a link")].filter(Boolean).join(" · ")),
    ),
    ...[seller.given, seller.sold, seller.returned, seller.held].map(String),
    money(seller.paid, roll.money),
    h(seller.owes ? "strong" : "span", {}, seller.owes < 0 ? _("Over by {1}", owes) : owes),
    buttons(
      seller.held > 0 && tool(_("Take back"), takeBack),
      seller.held > 0 && tool(_("Sold the rest"), settle),
      tool(_("Cash"), takeCash),
      tool(_("More"), showMore),
    ),
  ];
}

/** @param {Roll} roll */
function totalsOf({ sellers, stock, money: style }) {
  const sum = (/** @type {(seller: Seller) => number} */ part) =>
    sellers.reduce((total, each) => total + part(each), 0);
  return figures([
    [_("In stock"), stock.reduce((total, { count }) => total + count, 0)],
    [_("With sellers"), sum(({ held }) => held)],
    [_("Sold by sellers"), sum(({ sold }) => sold)],
    [
      _("Paid in"),
      money(
        sum(({ paid }) => paid),
        style,
      ),
    ],
    [
      _("Still to be handed in"),
      money(
        sum(({ owes }) => Math.max(0, owes)),
        style,
      ),
    ],
  ]);
}

export async function showSellers() {
  const night = state.night?.night;
  if (!night) return { ...page("", noNight()), isOfNight: true };

  /** @type {Roll} */
  let roll = await run("seller list", { night });
  const filter = { name: "", unsettled: false };
  let changes = state.night?.changes;
  let loading = Promise.resolve();
  const slot = errorSlot();
  const [totals, warning, list] = [h("div", {}), h("div", {}), h("div", { class: "sellers" })];
  const filters = h(
    "div",
    { class: "across end" },
    textField(
      _("Find a seller"),
      "",
      (name) => ((filter.name = name.trim().toLowerCase()), show()),
    ),
    checkField(
      _("Only those who hold books or owe"),
      false,
      (on) => ((filter.unsettled = on), show()),
    ),
  );

  /** A dialog must not start from figures that a sale has just outdated. */
  async function latest() {
    roll = await run("seller list", { night });
    show();
    return roll;
  }

  function show() {
    const found = roll.sellers.filter(
      ({ name, held, owes }) =>
        name.toLowerCase().includes(filter.name) && (!filter.unsettled || held > 0 || owes > 0),
    );
    const heads = [
      _("Seller"),
      _("Given"),
      _("Sold"),
      _("Returned"),
      _("Held"),
      _("Paid in"),
      _("Owes"),
      _("What to do"),
    ];
    const lineOf = (/** @type {Seller} */ seller) => {
      const place = roll.sellers.indexOf(seller);
      return sellerRow(roll, seller, () => latest().then((now) => [now, now.sellers[place]]));
    };
    filters.hidden = roll.sellers.length < 2;
    fill(totals, totalsOf(roll));
    refill(warning, !state.shared && roll.sellers.some(({ link }) => link), () =>
      present([
        !state.shared &&
          roll.sellers.some(({ link }) => link) &&
          notice(
            "warning",
            _("Sellers' links do not work now, since other devices cannot connect."),
            " ",
            button(_("Let them connect"), "quiet", shareWithHall),
          ),
      ]),
    );
    refill(list, [found, roll.sellers.length, roll.money], () =>
      roll.sellers.length === 0
        ? [
            empty(
              "book",
              _("No seller yet"),
              _("Hand a pile of books to each person who sells, or its change to each till."),
            ),
          ]
        : present([
            table(heads, found.slice(0, MOST_LISTED).map(lineOf)),
            found.length > MOST_LISTED &&
              h(
                "p",
                { class: "dim" },
                _("These are the first {1}. Find another by name.", MOST_LISTED),
              ),
          ]),
    );
  }

  function update() {
    if (changes !== state.night?.changes) {
      const wanted = (changes = state.night?.changes);
      loading = loading
        .then(() => (wanted === changes ? latest() : null))
        .then(
          () => setError(slot, ""),
          ({ message }) => setError(slot, message),
        );
    }
    show();
  }

  const give = button(
    [icon("plus"), _("Hand out books")],
    "primary",
    async () => void handOut(await latest()),
  );
  const { element } = page(
    "",
    heading(_("Sellers"), give),
    slot,
    warning,
    panel("", totals),
    panel("", filters, list),
  );
  return { element, update, isOfNight: true };
}
