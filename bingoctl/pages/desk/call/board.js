// Balls: the last one, those before it, and the board.

import { makeBoardCells, markBoard } from "../../shared/board.js";
import { findAll, h, setVariables } from "../../shared/dom.js";
import { clueText, earlierBalls, headOf, symbolPicture, symbolText } from "../../shared/game.js";
import { ballHue, makePicture, makeSymbol } from "../../shared/symbol.js";
import { _ } from "../../shared/texts.js";

/** @typedef {import("../core/state.js").Game} Game */

/**
 * The last ball, or the open clue.
 * @param {Game} game
 */
export function currentBall(game) {
  const { ball, clue, clue_picture: cluePicture } = game.view;
  if (cluePicture)
    return h("div", { class: "ball word clue pictured" }, makePicture(cluePicture, clue));
  if (clue) return h("div", { class: "ball word clue" }, h("bdi", {}, clueText(game)));
  if (!ball)
    return h("div", { class: "ball none" }, game.view.sound ? _("No song yet") : _("No ball yet"));
  const text = symbolText(game, ball);
  const head = game.layout.heads[headOf(game, ball)];
  const picture = symbolPicture(game, ball);
  const element = h(
    "div",
    {
      class: `ball ${ballHue(game, ball)} ${game.symbols ? "word" : ""} ${picture ? "pictured" : ""}`,
    },
    head && h("small", {}, `${head.name} `),
    picture && makePicture(picture),
    h("bdi", {}, text),
  );
  setVariables(element, {
    letters: Math.max(text.length / 2.2, ...text.split(" ").map(({ length }) => length)),
  });
  return element;
}

/** @param {Game} game */
export function recentBalls(game) {
  return earlierBalls(game).map((ball) => {
    const item = makeSymbol(game, ball, "li");
    item.classList.toggle("word", Boolean(game.symbols));
    return item;
  });
}

/**
 * @param {Game} game
 * @param {?(ball: string) => void} onTap For a game whose balls come from a cage.
 */
export function board(game, onTap) {
  const isHeaded = !game.symbols && game.layout.heads.length > 0;
  const element = h(
    "div",
    {
      class: `board ${game.symbols ? "words" : ""} ${game.pictures.some(Boolean) ? "pictures" : ""} ${isHeaded ? "headed" : ""}`,
      role: "group",
      "aria-label": _("The board"),
      tabindex: game.symbols && !onTap && 0,
    },
    ...makeBoardCells(game, isHeaded, onTap ? "button" : "div"),
  );
  setVariables(element, { columns: game.layout.board_width });
  markBoard(element, game);
  findAll("button", element).forEach((button, index) => {
    // A winner's banner moves the board, so a second click could fall on another ball.
    button.onclick = ({ detail }) => detail < 2 && onTap?.(symbolText(game, index + 1));
  });
  return element;
}
