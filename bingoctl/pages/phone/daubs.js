// A player's daubs, for each card of each recent game: the host may go back to an earlier one.
// They are read afresh every time, since another tab may have changed them.

import { recall, remember } from "../shared/storage.js";

/**
 * @typedef {{game: string, cards: Record<number, number[]>}} Sheet
 * @typedef {import("./seat.js").Dealt} Dealt
 */

const KEPT_GAMES = 10;

/** @returns {Sheet[]} */
function sheets() {
  const kept = recall("sheets");
  return Array.isArray(kept) ? kept : [];
}

/**
 * The balls that are daubed, on whichever of the phone's cards.
 * @param {string} game Its key.
 * @param {Dealt[]} cards
 */
export function readDaubs(game, cards) {
  const sheet = sheets().find((each) => each.game === game);
  return [...new Set(cards.flatMap(({ card }) => sheet?.cards[card] ?? []))];
}

/**
 * @param {string} game Its key.
 * @param {Dealt[]} dealt
 * @param {number[]} balls
 */
export function writeDaubs(game, dealt, balls) {
  const all = sheets();
  const cards = { ...all.find((sheet) => sheet.game === game)?.cards };
  for (const { card, cells } of dealt) cards[card] = balls.filter((ball) => cells.includes(ball));
  const others = all.filter((sheet) => sheet.game !== game);
  remember("sheets", [{ game, cards }, ...others].slice(0, KEPT_GAMES));
}
