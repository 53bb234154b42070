// Line drawings, 24 units square.

const SVG = "http://www.w3.org/2000/svg";

const paths = {
  alert: "M12 3 2 21h20zM12 10v5M12 18v.1",
  book: "M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4zM15 7v10",
  cards: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  check: "M4 13l5 5L20 7",
  close: "M6 6l12 12M18 6 6 18",
  down: "M6 9l6 6 6-6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  money: "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zM9 8h6M9 12h6",
  picture: "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M16 9v.1",
  plan: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M8 14h3M8 17h7",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  stop: "M6 6h12v12H6z",
  up: "M6 15l6-6 6 6",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export function icon(name) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", paths[name]);
  return drawing;
}
