// A night's games with their prizes, or with their winners.

import { h } from "../dom.js";
import { _ } from "../texts.js";

/** @typedef {import("../night.js").Item} Item */

/**
 * The colour of a game's paper, with its number on it.
 * @param {{color: string, number: number}} game
 */
export function makeSwatch({ color, number }) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 135;
  const swatch = h(
    "span",
    { class: `swatch ${isLight ? "light" : ""}` },
    number ? String(number) : "",
  );
  swatch.style.backgroundColor = color;
  return swatch;
}

/**
 * @param {string} what
 * @param {string} worth
 * @param {string} [detail]
 */
export function makePrize(what, worth, detail = "") {
  const details = detail ? [" ", h("small", {}, detail)] : [];
  const name = h("span", {}, h("bdi", {}, what), ...details);
  return h("p", { class: "prize" }, name, " ", h("b", {}, worth));
}

/**
 * @param {Item} item
 * @param {HTMLElement[]} lines
 */
function makeRow(item, lines) {
  const name = h("strong", {}, h("bdi", {}, item.name));
  const row = h("li", { class: item.state }, makeSwatch(item), name, h("div", {}, ...lines));
  row.classList.toggle("pause", item.number === 0);
  return row;
}

/** @param {Item} item */
export function makePrizesRow(item) {
  const lines = item.stages.map(({ title, prize }) => makePrize(title, prize));
  if (item.jackpot) lines.push(h("p", { class: "jackpot" }, item.jackpot));
  return makeRow(item, item.number ? lines : [h("p", {}, item.heading)]);
}

/** @param {Item} item */
export function makeWinnersRow(item) {
  const lines = item.stages.flatMap(({ title, winners, winner_count }) => {
    const rest = winner_count - winners.length;
    const named = winners.map(({ player, holding, share }) =>
      makePrize(player || holding, share, title),
    );
    // Without a key, a page is sent only how many have won.
    if (rest > 0 && !named.length) return [makePrize(title, _("Winners: {1}", rest))];
    return rest > 0 ? [...named, h("p", {}, _("and {1} more", rest))] : named;
  });
  return makeRow(item, lines);
}
