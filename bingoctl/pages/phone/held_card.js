// One card on a phone, for one game: its cells, its daubs, and how near those are to winning.

import { lightDiagram, makeDiagram } from "../shared/diagram.js";
import { h, setVariables } from "../shared/dom.js";
import { cardNumber, cellsToGo } from "../shared/game.js";
import { makeGrid } from "../shared/grid.js";
import { N_, _ } from "../shared/texts.js";

/**
 * @typedef {import("../shared/game.js").Game} Game
 * @typedef {ReturnType<typeof makeHeldCard>} HeldCard
 */

/** By the cells that a card needs. One that needs more says nothing. */
const NEARNESS = [N_("BINGO!"), N_("needs 1"), N_("needs 2")];

/**
 * @param {Game} game
 * @param {import("./seat.js").Dealt} dealt
 * @param {boolean} isOneOfSeveral
 */
export function makeHeldCard(game, dealt, isOneOfSeveral) {
  const { element: grid, cells } = makeGrid(game, dealt, "button");
  const label = _("Card # {1}", cardNumber(dealt));
  const nearness = h("b", {});
  // Where the cells are listed, this shows the lines that they make.
  const map = makeDiagram(game);
  const title = h("h2", {}, h("span", {}, label), nearness, map);
  const element = h("section", { class: "held" }, grid, title);

  element.setAttribute("aria-label", label);
  setVariables(element, { rows: game.rows, columns: game.layout.card_width });

  const held = {
    element,
    /** Counted from the daubs, so that the phone does not point out what its player has missed. */
    toGo: Infinity,
    /**
     * @param {Game} current The same game, as it stands now.
     * @param {number[]} daubs
     */
    show(current, daubs) {
      const daubed = dealt.cells.map((ball) => ball === 0 || daubs.includes(ball));
      const marked = dealt.cells.map(
        (ball, cell) => daubed[cell] && (ball === 0 || current.called.includes(ball)),
      );
      cells.forEach((each, cell) => {
        each.classList.toggle("marked", marked[cell]);
        each.classList.toggle("pencilled", daubed[cell] && !marked[cell]);
        each.setAttribute("aria-pressed", String(daubed[cell]));
      });
      lightDiagram(map, (cell) => daubed[cell]);
      held.toGo = cellsToGo(current, marked);
      nearness.hidden = !isOneOfSeveral || held.toGo >= NEARNESS.length;
      nearness.className = `to-go-${held.toGo}`;
      nearness.textContent = nearness.hidden ? "" : _(NEARNESS[held.toGo]);
    },
  };
  return held;
}
