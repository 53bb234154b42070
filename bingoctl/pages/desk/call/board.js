// Balls: the last one, those before it, the board, and a card that is checked.

import { h, setVariables } from "../../shared/dom.js";
import { maskHas } from "../../shared/game.js";
import { _ } from "../../shared/texts.js";

/** @typedef {import("../core/state.js").Game} Game */

const RECENT = 5;

/**
 * @param {Game} game
 * @param {number} ball 0 is the free centre.
 */
export function describe(game, ball) {
  const at = game.heads.findIndex(({ last }) => ball <= last);
  const head = game.heads[at];
  const text = ball ? (game.symbols?.[ball - 1] ?? String(ball)) : game.center;
  const hue = `hue-${head?.color ?? (at >= 0 ? at : game.symbols ? 0 : Math.min(8, Math.floor(ball / 10)) % 5)}`;
  return {
    text,
    hue,
    head: head?.name ?? "",
    name: head && !game.symbols ? `${head.name} ${text}` : text,
  };
}

/** @param {Game} game */
export function lastBall(game) {
  const ball = game.called[game.called.length - 1];
  if (game.clue) return h("div", { class: "ball word clue" }, h("bdi", {}, game.clue));
  if (!ball) return h("div", { class: "ball none" }, _("No ball yet"));
  const { text, hue, head } = describe(game, ball);
  const element = h(
    "div",
    { class: `ball ${hue} ${game.symbols ? "word" : ""}` },
    head && h("small", {}, `${head} `),
    h("bdi", {}, text),
  );
  setVariables(element, {
    letters: Math.max(text.length / 2.2, ...text.split(" ").map(({ length }) => length)),
  });
  return element;
}

/** @param {Game} game */
export function recentBalls(game) {
  const before = game.clue ? game.called : game.called.slice(0, -1);
  return before
    .slice(-RECENT)
    .reverse()
    .map((ball) => {
      const { text, hue } = describe(game, ball);
      return h("li", { class: `${hue} ${game.symbols ? "word" : ""}` }, text);
    });
}

/**
 * @param {Game} game
 * @param {?(ball: string) => void} onTap For a game whose balls come from a cage.
 */
export function board(game, onTap) {
  const last = game.called[game.called.length - 1];
  const isHeaded = !game.symbols && game.heads.length * game.board_width === game.balls;
  const cells = Array.from({ length: game.balls }, (none, i) => i + 1).flatMap((ball) => {
    const { text, hue, head, name } = describe(game, ball);
    const isCalled = game.called.includes(ball);
    const look = `cell ${hue} ${isCalled ? "marked" : ""} ${ball === last ? "last" : ""}`;
    // A winner's banner moves the board, so a second click could fall on another ball.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && onTap?.(text);
    const cell = onTap
      ? h(
          "button",
          {
            type: "button",
            class: look,
            "aria-label": name,
            "aria-pressed": String(isCalled),
            onclick,
          },
          text,
        )
      : h(
          "span",
          { class: look },
          text,
          isCalled && h("span", { class: "unseen" }, _("{1}, called", "")),
        );
    return isHeaded && (ball - 1) % game.board_width === 0
      ? [h("b", { class: `head ${hue}` }, head), cell]
      : [cell];
  });
  const look = `board ${game.symbols ? "words" : ""} ${isHeaded ? "headed" : ""}`;
  const element = h(
    "div",
    {
      class: look,
      role: "group",
      "aria-label": _("The board"),
      tabindex: game.symbols && !onTap && 0,
    },
    ...cells,
  );
  setVariables(element, { columns: game.board_width });
  return element;
}

/**
 * @param {Game} game
 * @param {import("../core/state.js").Verdict} verdict
 */
export function markedCard(game, { places, cells = [], mask = 0 }) {
  const heads = game.heads.map(({ name, last }) =>
    h("b", { class: `head ${describe(game, last).hue}` }, name),
  );
  const printed = places.map((cell) => {
    if (cell < 0) return h("span", { class: "cell blank" });
    const isMarked = cells[cell] === 0 || game.called.includes(cells[cell]);
    const part = maskHas(mask, cell) ? (isMarked ? "counts" : "lacks") : "";
    const said = isMarked && h("span", { class: "unseen" }, _("{1}, called", ""));
    return h(
      "span",
      { class: `cell ${isMarked ? "marked" : ""} ${part}` },
      describe(game, cells[cell]).text,
      said,
    );
  });
  const element = h("div", { class: `card ${game.symbols ? "words" : ""}` }, ...heads, ...printed);
  setVariables(element, { columns: game.card_width });
  return element;
}
