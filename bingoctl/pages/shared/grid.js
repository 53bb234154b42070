// A card as it is printed.

import { h, setVariables } from "./dom.js";
import { makeHead, makeSymbol } from "./symbol.js";

/**
 * The card's element, and that of each of its cells.
 * @param {import("./game.js").Game} game
 * @param {import("./game.js").PrintedCard} card
 * @param {"div" | "button"} tag Of a cell.
 */
export function makeGrid(game, { cells: balls, places }, tag) {
  const { heads, card_width: columns } = game.layout;
  const cells = balls.map((ball) => makeSymbol(game, ball, tag));
  const printed = places.flatMap((cell, place) => {
    const each = cells[cell] ?? h("div", { class: "blank" });
    setVariables(each, { row: Math.floor(place / columns), column: place % columns });
    return place > 0 && place % columns === 0 ? [h("hr", {}), each] : [each];
  });
  const element = h(
    "div",
    { class: "grid fit" },
    ...heads.map((_, i) => makeHead(game, i)),
    ...printed,
  );
  element.classList.toggle("headed", heads.length > 0);
  element.dataset.modes = "even loose listed";
  setVariables(element, { rows: game.rows, columns });
  return { element, cells };
}
