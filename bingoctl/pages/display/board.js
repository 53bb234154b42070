// The board of all the balls. Where that would be too small to read, the latest calls.

import { makeCall } from "../shared/audience/calls.js";
import { find, findAll, refill, setVariables } from "../shared/dom.js";
import { allBalls, ballName, headOf, longestName, symbolKind } from "../shared/game.js";
import { makeHead, makeSymbol } from "../shared/symbol.js";
import { _ } from "../shared/texts.js";

/** @typedef {import("../shared/game.js").Game} Game */

const MOST_CELLS = 120;
const MOST_LATEST = 20;
const LETTERS_IN_SQUARE = 3; // about so many fill a cell that is as wide as it is high
const WIDEST_SHAPE = 3; // longer words take a second line

const board = find("#board");

/**
 * How many balls make a line of the board. Words stand in columns, and all else in rows.
 * @param {Game} game
 */
function lineLength(game) {
  const { layout, balls } = game;
  const kind = symbolKind(game);
  if (layout.heads.length > 0 || kind === "numbers") return layout.board_width;
  const squares = kind === "words" ? longestName(game) / LETTERS_IN_SQUARE : 1;
  const shape = Math.max(1, Math.min(WIDEST_SHAPE, squares));
  return Math.ceil(balls / Math.round(Math.sqrt(balls / shape)));
}

/** @param {Game} game */
function buildBoard(game) {
  const kind = symbolKind(game);
  const isHeaded = game.layout.heads.length > 0;
  const balls = game.balls <= MOST_CELLS ? allBalls(game) : [];
  const length = lineLength(game);
  const lines = Math.ceil(game.balls / length);

  setVariables(board, { length, lines });
  board.classList.toggle("headed", isHeaded);
  board.dataset.modes = balls.length > 0 ? "even loose none" : "none";
  // A board that is much wider than high goes below the ball, and any other beside it.
  document.body.classList.toggle("beside", kind === "words" || !balls.length || length < 2 * lines);
  return balls.flatMap((ball) => {
    const head = isHeaded && ball % length === 1 ? [makeHead(game, headOf(game, ball))] : [];
    return [...head, makeSymbol(game, ball)];
  });
}

/** @param {Game} game */
export function showBoard(game) {
  const { called } = game;
  const looks = [game.key, game.layout, game.pictures];
  const latest = called.slice(-MOST_LATEST).reverse();

  refill(board, looks, () => buildBoard(game));
  findAll(".symbol", board).forEach((cell, index) => {
    const name = ballName(game, index + 1);
    const isCalled = called.includes(index + 1);
    cell.classList.toggle("marked", isCalled);
    cell.classList.toggle("current", latest[0] === index + 1);
    cell.setAttribute("role", "img");
    cell.setAttribute("aria-label", isCalled ? _("{1}, called", name) : name);
  });
  refill(find("#latest"), [looks, called], () => latest.map((ball) => makeCall(game, ball)));
}

/** Whether fitting the board has left the latest calls in its place. */
export function isBoardless() {
  return board.dataset.mode === "none";
}
