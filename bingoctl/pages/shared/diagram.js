// A card's cells as dots, some of which are lit.

const SVG = "http://www.w3.org/2000/svg";
const PITCH = 10;
const DOT = 8.4;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function makeShape(tag, attributes) {
  const shape = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** @param {{rows: number, columns: number}} card */
export function makeDiagram({ rows, columns }) {
  const viewBox = `0 0 ${(columns - 1) * PITCH + DOT} ${(rows - 1) * PITCH + DOT}`;
  const diagram = makeShape("svg", { viewBox, class: "diagram", "aria-hidden": "true" });
  for (let cell = 0; cell < rows * columns; cell++) {
    const [x, y] = [(cell % columns) * PITCH, Math.floor(cell / columns) * PITCH];
    diagram.append(makeShape("rect", { x, y, width: DOT, height: DOT, rx: DOT / 4 }));
  }
  return diagram;
}

/**
 * @param {Element} within The diagram, or what holds it.
 * @param {(cell: number) => boolean} isLit
 */
export function lightDiagram(within, isLit) {
  within.querySelectorAll("rect").forEach((dot, cell) => dot.classList.toggle("on", isLit(cell)));
}
