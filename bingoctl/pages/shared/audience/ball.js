// The current ball or clue, and the calls before it.

import { find, h, refill } from "../dom.js";
import { clueText, earlierBalls, headOf, isSongOpen, symbolPicture, symbolText } from "../game.js";
import { makeHead, makePicture, makeSymbol, makeText } from "../symbol.js";
import { _ } from "../texts.js";

/** @typedef {import("../game.js").Game} Game */

/**
 * @param {Game} game
 * @param {number} ball
 */
function makeBall(game, ball) {
  const element = makeSymbol(
    game,
    ball,
    "div",
    symbolPicture(game, ball) || (game.answeredPicture ?? ""),
  );
  const head = headOf(game, ball);
  if (game.layout.heads[head]?.name) element.prepend(makeHead(game, head));
  element.append(h("div", { class: "lettering fit" }, ...element.children));
  return element;
}

/** @param {Game} game */
function makeClue(game) {
  const [clue, picture] = [clueText(game), game.view.clue_picture];
  const shown = picture ? makePicture(picture, clue) : makeText(game, clue);
  return h(
    "div",
    { class: `symbol clue ${picture ? "pictured" : ""}` },
    h("div", { class: "lettering fit" }, shown),
  );
}

/**
 * The large button reveals one song as it starts the next, so that title must not be lost.
 * @param {Game} game
 */
function captionOf(game) {
  const { clue, ball, nickname } = game.view;
  if (!ball) return "";
  if (isSongOpen(game)) return _("That was {1}", symbolText(game, ball));
  return clue ? "" : (nickname ?? game.answered);
}

/** @param {Game} game */
export function showBall(game) {
  const [clue, cluePicture] = [clueText(game), game.view.clue_picture];
  const ball = clue ? 0 : game.view.ball;
  const earlier = earlierBalls(game);
  const caption = captionOf(game);
  const looks = [game.key, game.layout, game.pictures.some(Boolean)];

  refill(find("#ball"), [looks, ball, clue, cluePicture], () => {
    if (clue) return [makeClue(game)];
    return [ball ? makeBall(game, ball) : h("div", { class: "symbol empty" })];
  });
  refill(find("#caption"), caption, () => (caption ? [makeText(game, caption)] : []));
  refill(find("#recent"), [looks, earlier], () =>
    earlier.map((each) => makeSymbol(game, each, "li")),
  );
}
