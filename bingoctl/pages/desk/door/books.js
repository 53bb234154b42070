// What the desk's server says of a night's books, and the ways to name and to hand on some of them.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { carryOut, save, succeeded } from "../core/api.js";
import { state } from "../core/state.js";
import { showLink } from "../parts/devices.js";
import { openDialog } from "../parts/dialog.js";
import { button, buttons } from "../parts/form.js";
import { icon } from "../parts/icon.js";

/**
 * As bingoctl/desk/door.c and the seller commands give them.
 * @typedef {{kind: string, range: string, count: number, amount?: number}} Lot
 * @typedef {{name: string, price: string, next: number[]}} Kind
 * @typedef {Record<"first" | "last" | "price" | "paid", number> & Record<"kind" | "buyer" | "seller", string>} Sale
 * @typedef {Record<"given" | "sold" | "returned" | "held" | "float" | "takings" | "paid" | "owes", number>} Figures
 * @typedef {Figures & {name: string, link?: boolean, holds: Lot[]}} Seller
 *
 * @typedef {object} Door
 * @property {number} night
 * @property {number} seq
 * @property {string} title
 * @property {string} when
 * @property {import("../../shared/money.js").Money} money
 * @property {Kind[]} kinds
 * @property {{latest: Sale[], found: number}} sales
 * @property {Seller} [seller] On a seller's page. The host gets the other three.
 * @property {string[]} [tills]
 * @property {number} [takings]
 * @property {number} [books_sold]
 */

/** @param {{first: number, last: number}} run */
export function rangeOf({ first, last }) {
  return first === last ? String(first) : `${first}-${last}`;
}

/**
 * Such as "17-19,25".
 * @param {number[]} numbers
 */
export function rangesOf(numbers) {
  /** @type {{first: number, last: number}[]} */
  const runs = [];
  for (const number of numbers) {
    if (runs[runs.length - 1]?.last === number - 1) runs[runs.length - 1].last = number;
    else runs.push({ first: number, last: number });
  }
  return runs.map(rangeOf).join(",");
}

/**
 * @param {Lot[]} lots
 * @param {boolean} namesKinds
 */
export function lotsText(lots, namesKinds) {
  const each = lots.map(({ kind, range }) => (namesKinds ? `${range} (${kind})` : range));
  return each.join(" + ").replace(/,/g, ", ");
}

/** @param {{path: string, books: number[]}} sale */
export function showPlayersLink({ path, books }) {
  const url = (state.display_url ?? "").replace(/\/$/, "") + path;
  return showLink(
    _("The player's link"),
    _("The player scans this to get book {1} on their phone.", books.join(", ")),
    url,
  );
}

/**
 * @param {number} night
 * @param {string} kind
 * @param {number} book
 */
async function fetchTicket(night, kind, book) {
  const { name, png } = succeeded(await carryOut("ticket", { night, kind, book })).output;
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = h("img", { src: `data:image/png;base64,${png}`, alt: _("Book {1}", book) });
  return { file: new File([bytes], name, { type: "image/png" }), picture };
}

const MOST_SHARED = 12;

/**
 * Shows some books as pictures to send. A browser offers its own way to share only over HTTPS.
 * @param {number} night
 * @param {{kind: string, range: string}[]} lots
 */
export async function shareTickets(night, lots) {
  const books = lots.flatMap(({ kind, range }) =>
    range.split(",").flatMap((part) => {
      const [first, last = first] = part.split("-").map(Number);
      return Array.from({ length: Math.min(last - first, MOST_SHARED) + 1 }, (_each, i) => ({
        kind,
        book: first + i,
      }));
    }),
  );
  const tickets = [];
  for (const { kind, book } of books.slice(0, MOST_SHARED))
    tickets.push(await fetchTicket(night, kind, book));
  const files = tickets.map(({ file }) => file);
  const share = () => navigator.share({ files }).catch(() => {});
  openDialog(
    _("Send the ticket"),
    h(
      "p",
      {},
      _("Send the picture to the buyer. On a phone, you can also hold your finger on it."),
    ),
    books.length > MOST_SHARED &&
      h("p", {}, _("These are the first {1}. Find another by its number.", MOST_SHARED)),
    buttons(
      navigator.canShare?.({ files }) && button(_("Share"), "primary", share),
      button([icon("save"), _("Save")], "", () => files.forEach((file) => save(file.name, file))),
    ),
    h("div", { class: "tickets", tabindex: 0 }, ...tickets.map(({ picture }) => picture)),
  );
}
