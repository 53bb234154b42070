// A ball's symbol, on its own and inside a sentence.

import { h } from "./dom.js";
import { ballName, headOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * The class that gives a column its colour.
 * @param {Game} game
 * @param {number} head
 */
export function hueOf(game, head) {
  return head < 0 ? "" : `hue-${game.layout.heads[head].color ?? head}`;
}

/**
 * Words of the host's own, in their language and their direction.
 * @param {Game} game
 * @param {string} words
 */
export function makeText(game, words) {
  const element = h("span", { class: "text" }, words);
  element.dir = "auto";
  if (game.language) element.lang = game.language;
  return element;
}

/**
 * @param {Game} game
 * @param {number} ball 0 is the free centre.
 * @param {"div" | "li" | "button"} [tag]
 * @returns {HTMLElement}
 */
export function makeSymbol(game, ball, tag = "div") {
  const element = h(tag, { class: `symbol ${ball ? hueOf(game, headOf(game, ball)) : "free"}` });
  const picture = game.pictures[ball - 1];
  if (picture) {
    element.classList.add("pictured");
    element.append(Object.assign(new Image(), { src: picture, alt: "" }));
  }
  element.append(makeText(game, ball ? (game.symbols?.[ball - 1] ?? String(ball)) : game.center));
  element.dataset.ball = String(ball);
  return element;
}

/**
 * A column's letter, or the name of its colour.
 * @param {Game} game
 * @param {number} head
 */
export function makeHead(game, head) {
  const { name, color } = game.layout.heads[head];
  return h("div", { class: `head ${hueOf(game, head)} ${color ? "named" : ""}` }, name);
}

/**
 * A sentence in which the names of some balls hold together: "B 15" stays on one line, and a word
 * that reads from the right keeps its punctuation.
 * @param {Game} game
 * @param {string} sentence
 * @param {number[]} balls
 */
export function makeSentence(game, sentence, balls) {
  const names = balls.map((ball) => ballName(game, ball)).sort((a, b) => b.length - a.length);
  const literals = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const parts = sentence.split(new RegExp(`(${["# \\d+", ...literals].join("|")})`));
  return parts.map((part, index) => {
    if (index % 2 === 0) return part;
    return h("bdi", { class: game.symbols && names.includes(part) ? "" : "unbroken" }, part);
  });
}
