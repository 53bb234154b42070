// A verified card. It covers the board until play goes on, or for as long as the hall needs.

import { find } from "../shared/dom.js";
import { maskHas } from "../shared/game.js";
import { makeGrid } from "../shared/grid.js";
import { makeSentence } from "../shared/symbol.js";
import { _ } from "../shared/texts.js";

/** @typedef {import("../shared/game.js").Game} Game */

const VERDICT_MS = 20000;
let timer = 0;

function hide() {
  clearTimeout(timer);
  find("#verdict").hidden = true;
  find("#play").classList.remove("checking");
}

/**
 * @param {Game} game
 * @param {import("../shared/game.js").PrintedCard} card
 * @param {number} mask
 */
function makeCard(game, card, mask) {
  const { element, cells } = makeGrid(game, card, "div");
  card.cells.forEach((ball, cell) => {
    const isMarked = ball === 0 || game.called.includes(ball);
    cells[cell].classList.toggle("marked", isMarked);
    if (maskHas(mask, cell)) cells[cell].classList.add(isMarked ? "winning" : "lacking");
  });
  return element;
}

/**
 * @param {import("../shared/game.js").Verdict} verdict
 * @param {Game} game
 */
function show({ cells, places, mask = 0, lacks = [], won, sentence, run }, game) {
  const card = cells && places ? [makeCard(game, { cells, places }, mask)] : [];
  find("#checked").replaceChildren(...card);
  find("#verdict h2").textContent = won ? _("BINGO!") : _("No bingo");
  find("#verdict p").replaceChildren(...makeSentence(game, sentence, lacks));
  find("#run").textContent = run ? _("Print run {1}", run) : "";
  find("#verdict").classList.toggle("won", won);
  find("#verdict").hidden = false;
  find("#play").classList.add("checking");
  clearTimeout(timer);
  timer = setTimeout(hide, VERDICT_MS);
}

/**
 * @param {import("../shared/game.js").News} news
 * @param {Game} game
 */
export function showVerdict(news, game) {
  if (news.event === "verify") show(news, game);
  if (["state", "call", "clue", "undo"].includes(news.event)) hide();
}

find("#verdict").addEventListener("click", hide);
