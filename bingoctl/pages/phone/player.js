// What is a player's own, between games: their name, their book, and what they have won.

import { find, make, refill } from "../shared/dom.js";
import { setup, text } from "../shared/setup.js";
import { makePrize } from "../shared/parts/programme.js";
import { cardNumber } from "./seat.js";
import { winningsOf } from "./winnings.js";

/**
 * @typedef {import("./seat.js").Seat} Seat
 * @typedef {import("../shared/night.js").Night} Night
 */

/** @param {{books?: number[], kinds?: string[]}} holder */
export function bookName({ books = [], kinds = [] }) {
  const ofKind = (/** @type {string} */ kind) => {
    const numbers = books.filter((_, index) => kinds[index] === kind).sort((a, b) => a - b);
    return text(numbers.length > 1 ? "books" : "book", numbers.join(", "), kind);
  };
  return [...new Set(kinds)].map(ofKind).join(" · ");
}

/**
 * Why a phone has no cards, if it has been told.
 * @param {Seat} seat
 */
export function refusalOf({ refusal }) {
  return text(setup.invited && refusal === "no_seat" ? "bad_key" : refusal);
}

/**
 * Why a further link did not add to the phone's books; empty if it did.
 * @param {Seat} seat
 */
export function unaddedOf({ holder, unadded }) {
  return holder ? text(unadded) : "";
}

/**
 * @param {Seat} seat
 * @param {?Night} night
 */
function standing(seat, night) {
  const { holder, refusal } = seat;
  if (!holder) return refusal === "failed" ? "" : refusalOf(seat);
  if (holder.books) return bookName(holder);
  if (night && night.phase !== "welcome" && night.phase !== "break") return "";
  const [first, second] = holder.cards;
  return first && !second ? text("seated", cardNumber(first)) : text("seated_many");
}

/**
 * @param {Seat} seat
 * @param {?Night} night
 */
export function showPlayer(seat, night) {
  const { holder } = seat;
  const winnings = holder ? winningsOf(holder, night) : [];

  find("#hello").textContent = holder?.name ? text("hello", `\u2068${holder.name}\u2069`) : "";
  find("#me").textContent = [holder?.name, holder && bookName(holder)].filter(Boolean).join(" · ");
  find("#seated").textContent = [standing(seat, night), unaddedOf(seat)]
    .filter(Boolean)
    .join(" · ");
  find("#to-book").hidden = !holder?.books || night?.phase === "end" || night?.phase === "closed";
  find("#mine").hidden = !holder?.name && !standing(seat, night);
  refill(find("#winnings"), winnings, () => [
    ...(winnings.length > 0 ? [make("h3", "", text("winnings"))] : []),
    ...winnings.map(({ name, title, share }) => makePrize(name, share, title)),
  ]);
}
