// The board of all the balls. Each page's style sheet lays it out.

import { findAll } from "./dom.js";
import { allBalls, headOf, lastBall } from "./game.js";
import { makeHead, makeSymbol, markSymbol } from "./symbol.js";

/** @typedef {import("./game.js").State} State */

/**
 * What goes inside a board: a symbol for each ball.
 * @param {State} game
 * @param {boolean} isHeaded Whether each column's balls come after its letter or colour.
 * @param {"div" | "button"} [tag] Of a symbol.
 */
export function makeBoardCells(game, isHeaded, tag = "div") {
  return allBalls(game).flatMap((ball) => {
    const startsLine = isHeaded && (ball - 1) % game.layout.board_width === 0;
    const head = startsLine ? [makeHead(game, headOf(game, ball))] : [];
    return [...head, makeSymbol(game, ball, tag)];
  });
}

/**
 * Marks the balls that have been called, and the last of them.
 * @param {Element} board
 * @param {State} game
 */
export function markBoard(board, game) {
  findAll(".symbol", board).forEach((symbol, index) => {
    markSymbol(symbol, game, index + 1);
    symbol.classList.toggle("last", lastBall(game) === index + 1);
  });
}
