// The latest sales, and what can be done about one.

import { h } from "../../shared/dom.js";
import { money, plainMoney } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { run } from "../core/api.js";
import { shareWithHall } from "../parts/devices.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { across, button, errorSlot, textField } from "../parts/form.js";
import { row, rows } from "../parts/page.js";
import { rangeOf, shareTickets, showPlayersLink } from "./books.js";

/**
 * @typedef {import("./books.js").Door} Door
 * @typedef {import("./books.js").Sale} Sale
 */

/**
 * @param {Door} door
 * @param {Sale} sold
 */
function correct(door, sold) {
  const before = { name: sold.buyer, price: plainMoney(sold.price, door.money) };
  const typed = { ...before, books: rangeOf(sold) };
  const slot = errorSlot("undo");
  const undo = button(
    _("It was not sold: take it back"),
    "",
    async () => {
      await run("sell", { operands: [typed.books], options: { undo: true, book: sold.kind } });
      undo.closest("dialog")?.close();
    },
    slot,
  );
  const content = [
    h("p", {}, _("The account shows the correction. A prize that has been fixed stays as it is.")),
    textField(_("Book numbers"), typed.books, (value) => (typed.books = value), { name: "range" }),
    across(
      textField(_("Name"), typed.name, (value) => (typed.name = value), { name: "to" }),
      !door.seller &&
        textField(_("Price of each"), typed.price, (value) => (typed.price = value), {
          name: "price",
          mode: "decimal",
        }),
    ),
    undo,
    slot,
  ];
  return askAndDo(_("Correct a sale"), content, _("Correct"), () => {
    // An empty option is left out, and a blank one is no name.
    const to = typed.name !== before.name && (typed.name || " ");
    const price = typed.price !== before.price && (typed.price || " ");
    const options = { correct: true, book: sold.kind, to, price };
    return (to || price) && run("sell", { operands: [typed.books], options });
  });
}

/** @param {Sale} sold */
function refund(sold) {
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
    run("refund", { operands: [typed.books], options: { book: sold.kind, amount: typed.amount } }),
  );
}

/** @param {Sale} sold */
async function relink(sold) {
  let made = null;
  const work = async () =>
    (made = await run("link", { operands: [String(sold.first)], options: { book: sold.kind } }));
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
 * @param {Door} door
 * @param {boolean} isSearch
 * @param {() => unknown} reload
 */
export function salesList(door, isSearch, reload) {
  const { latest, found } = door.sales;
  const isHost = !door.seller;
  if (!found)
    return [
      h(
        "p",
        { class: "dim" },
        isSearch ? _("No sale matches that.") : _("Nothing has been sold yet."),
      ),
    ];
  const items = latest.map((sold) => {
    const title = [_("Book {1}", rangeOf(sold)), sold.buyer].filter(Boolean).join(" · ");
    const detail = [sold.kind, money(sold.paid, door.money), isHost && sold.seller];
    return row(
      title,
      detail.filter(Boolean).join(" · "),
      button(_("Send"), "quiet", () =>
        shareTickets(door.night, [{ kind: sold.kind, range: rangeOf(sold) }]),
      ),
      isHost && button(_("Link"), "quiet", () => relink(sold)),
      button(_("Correct"), "quiet", () => correct(door, sold).then(reload)),
      isHost && button(_("Refund"), "quiet", () => refund(sold)),
    );
  });
  const rest = h(
    "p",
    { class: "dim" },
    _("The latest {1} of {2}. Find any other by its number or name.", latest.length, found),
  );
  return found > latest.length ? [rows(items), rest] : [rows(items)];
}
