// The pattern in play, going through the ways to make it.

import { lightDiagram, makeDiagram } from "../diagram.js";
import { find, h, refill, setVariables } from "../dom.js";
import { maskHas } from "../game.js";
import { _ } from "../texts.js";

const VARIANT_MS = 1500;

const figure = find("#pattern");
/** @type {number[]} */
let masks = [];
let variant = 0;

function showVariant() {
  lightDiagram(figure, (cell) => maskHas(masks[variant % masks.length] ?? 0, cell));
}

// With reduced motion the variants change more slowly, and without fading.
function nextVariant() {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  variant++;
  showVariant();
  setTimeout(nextVariant, calm ? 3 * VARIANT_MS : VARIANT_MS);
}

nextVariant();

/** @param {import("../game.js").Game} game */
export function showPattern(game) {
  const pattern = game.patterns[game.view.stage];
  figure.hidden = !pattern;
  masks = pattern?.masks ?? [];
  if (!pattern) return;
  setVariables(figure, { rows: game.rows, columns: game.columns });
  refill(figure, [game.key, game.view.stage, pattern.title], () => {
    const need = pattern.need ? [h("small", {}, _("Any {1} of these", String(pattern.need)))] : [];
    variant = 0;
    return [
      h("div", {}, makeDiagram(game)),
      h("figcaption", { class: "fit" }, pattern.title, ...need),
    ];
  });
  showVariant();
}
