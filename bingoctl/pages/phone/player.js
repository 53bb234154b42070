// What is a player's own, between games: their name, their book, and what they have won.

import { makePrize } from "../shared/audience/programme.js";
import { setup } from "../shared/audience/setup.js";
import { find, h, refill } from "../shared/dom.js";
import { cardNumber } from "../shared/game.js";
import { _ } from "../shared/texts.js";
import { explain } from "./refusals.js";
import { winningsOf } from "./winnings.js";

/**
 * @typedef {import("./seat.js").Seat} Seat
 * @typedef {import("../shared/night.js").Night} Night
 */

/** @param {{books?: number[], kinds?: string[]}} holder */
export function bookName({ books = [], kinds = [] }) {
  const ofKind = (/** @type {string} */ kind) => {
    const numbers = books.filter((_, index) => kinds[index] === kind).sort((a, b) => a - b);
    return numbers.length > 1
      ? _("Books {1} ({2})", numbers.join(", "), kind)
      : _("Book {1} ({2})", numbers[0], kind);
  };
  return [...new Set(kinds)].map(ofKind).join(" · ");
}

/**
 * Why a phone has no cards, if it has been told.
 * @param {Seat} seat
 */
export function refusalOf({ refusal }) {
  return explain(setup.invited && refusal === "no_seat" ? "bad_key" : refusal);
}

/**
 * Why a further link did not add to the phone's books; empty if it did.
 * @param {Seat} seat
 */
export function unaddedOf({ holder, unadded }) {
  return holder ? explain(unadded) : "";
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
  return first && !second
    ? _("Card # {1} is yours. It will appear here when the game starts.", cardNumber(first))
    : _("Your cards will appear here when the game starts.");
}

/**
 * @param {Seat} seat
 * @param {?Night} night
 */
export function showPlayer(seat, night) {
  const { holder } = seat;
  const winnings = holder ? winningsOf(holder, night) : [];

  find("#hello").textContent = holder?.name ? _("Hello, {1}!", `\u2068${holder.name}\u2069`) : "";
  find("#me").textContent = [holder?.name, holder && bookName(holder)].filter(Boolean).join(" · ");
  find("#seated").textContent = [standing(seat, night), unaddedOf(seat)]
    .filter(Boolean)
    .join(" · ");
  find("#to-book").hidden = !holder?.books || night?.phase === "end" || night?.phase === "closed";
  find("#mine").hidden = !holder?.name && !standing(seat, night);
  refill(find("#winnings"), winnings, () => [
    ...(winnings.length > 0 ? [h("h3", {}, _("You have won"))] : []),
    ...winnings.map(({ name, title, share }) => makePrize(name, share, title)),
  ]);
}
