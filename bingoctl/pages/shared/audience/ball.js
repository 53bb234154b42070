// The current ball or clue, and the calls before it.

import { find, h, refill } from "../dom.js";
import { earlierBalls, headOf, lastBall } from "../game.js";
import { makeHead, makeSymbol, makeText } from "../symbol.js";

/** @typedef {import("../game.js").Game} Game */

/**
 * @param {Game} game
 * @param {number} ball
 */
function makeBall(game, ball) {
  const element = makeSymbol(game, ball);
  const head = headOf(game, ball);
  if (head >= 0) element.prepend(makeHead(game, head));
  element.append(h("div", { class: "lettering fit" }, ...element.children));
  return element;
}

/**
 * @param {Game} game
 * @param {string} clue
 */
function makeClue(game, clue) {
  return h(
    "div",
    { class: "symbol clue" },
    h("div", { class: "lettering fit" }, makeText(game, clue)),
  );
}

/** @param {Game} game */
export function showBall(game) {
  const { clue, nickname } = game.view;
  const ball = clue ? 0 : lastBall(game);
  const earlier = earlierBalls(game);
  const caption = (ball && (nickname ?? game.answered)) || "";
  const looks = [game.key, game.layout, game.pictures.some(Boolean)];

  refill(find("#ball"), [looks, ball, clue], () => {
    if (clue) return [makeClue(game, clue)];
    return [ball ? makeBall(game, ball) : h("div", { class: "symbol empty" })];
  });
  refill(find("#caption"), caption, () => (caption ? [makeText(game, caption)] : []));
  refill(find("#recent"), [looks, earlier], () =>
    earlier.map((each) => makeSymbol(game, each, "li")),
  );
}
