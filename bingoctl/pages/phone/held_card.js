// One card on a phone, for one game: its cells, its daubs, and how near those are to winning.

import { make, setVariables } from "../shared/dom.js";
import { cellsToGo } from "../shared/game.js";
import { text } from "../shared/setup.js";
import { lightDiagram, makeDiagram } from "../shared/parts/diagram.js";
import { makeGrid } from "../shared/parts/grid.js";
import { cardNumber } from "./seat.js";

/**
 * @typedef {import("../shared/game.js").Game} Game
 * @typedef {ReturnType<typeof makeHeldCard>} HeldCard
 */

const NEARNESS = ["bingo", "one_to_go", "two_to_go"]; // a card that needs more says nothing

/**
 * @param {Game} game
 * @param {import("./seat.js").Dealt} dealt
 * @param {boolean} isOneOfSeveral
 */
export function makeHeldCard(game, dealt, isOneOfSeveral) {
  const { element: grid, cells } = makeGrid(game, dealt, "button");
  const label = text("card", cardNumber(dealt));
  const nearness = make("b", "");
  // Where the cells are listed, this shows the lines that they make.
  const map = makeDiagram(game);
  const title = make("h2", "", make("span", "", label), nearness, map);
  const element = make("section", "held", grid, title);

  element.setAttribute("aria-label", label);
  setVariables(element, { rows: game.rows, columns: game.layout.card_width });

  const held = {
    element,
    /** By its daubs: the phone does not find what its player has missed. */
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
      nearness.textContent = nearness.hidden ? "" : text(NEARNESS[held.toGo]);
    },
  };
  return held;
}
