// A night's games with their prizes, or with their winners.

import { make } from "../dom.js";
import { text } from "../setup.js";

/** @typedef {import("../night.js").Item} Item */

/**
 * The colour of a game's paper, with its number on it.
 * @param {{color: string, number: number}} game
 */
export function makeSwatch({ color, number }) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 135;
  const swatch = make("span", `swatch ${isLight ? "light" : ""}`, number ? String(number) : "");
  swatch.style.backgroundColor = color;
  return swatch;
}

/**
 * @param {string} what
 * @param {string} worth
 * @param {string} [detail]
 */
export function makePrize(what, worth, detail = "") {
  const details = detail ? [" ", make("small", "", detail)] : [];
  const name = make("span", "", make("bdi", "", what), ...details);
  return make("p", "prize", name, " ", make("b", "", worth));
}

/**
 * @param {Item} item
 * @param {HTMLElement[]} lines
 */
function makeRow(item, lines) {
  const name = make("strong", "", make("bdi", "", item.name));
  const row = make("li", item.state, makeSwatch(item), name, make("div", "", ...lines));
  row.classList.toggle("pause", item.number === 0);
  return row;
}

/** @param {Item} item */
export function makePrizesRow(item) {
  const lines = item.stages.map(({ title, prize }) => makePrize(title, prize));
  if (item.jackpot) lines.push(make("p", "jackpot", item.jackpot));
  return makeRow(item, item.number ? lines : [make("p", "", item.heading)]);
}

/** @param {Item} item */
export function makeWinnersRow(item) {
  const lines = item.stages.flatMap(({ title, winners, winner_count }) => {
    const rest = winner_count - winners.length;
    const named = winners.map(({ player, holding, share }) =>
      makePrize(player || holding, share, title),
    );
    // Without a key, a page is sent only how many have won.
    if (rest > 0 && !named.length) return [makePrize(title, text("winner_count", rest))];
    return rest > 0 ? [...named, make("p", "", text("more", rest))] : named;
  });
  return makeRow(item, lines);
}
