// What a night adds to a game: which it is, its prize and its jackpot, and the host's word.

import { find, findAll, make, refill } from "../dom.js";
import { itemInPlay } from "../night.js";
import { text } from "../setup.js";
import { makeSwatch } from "./programme.js";

/** @typedef {import("../night.js").Scene} Scene */

/**
 * The host's message or, until its first ball, why this game is a replay.
 * @param {Scene} scene
 */
function noticeFor(scene) {
  const { game, night } = scene;
  const item = itemInPlay(scene);
  const before = item && night?.items[night.items.indexOf(item) - 1];
  const isReplay = before?.state === "void" && game?.called.length === 0;
  return night?.message ?? (isReplay ? text("void", before.reason) : "");
}

/** @param {Scene} scene */
export function showNightBar(scene) {
  const item = itemInPlay(scene);
  const notice = noticeFor(scene);

  for (const banner of findAll(".notice")) {
    banner.hidden = !notice;
    refill(banner, notice, () => [make("p", "fit", make("bdi", "", notice))]);
  }
  document.body.classList.toggle("nightly", Boolean(item));
  find("#night").hidden = !item;
  if (!item || !scene.game) return;

  const { stage, jackpot } = scene.game.view;
  const { title, prize } = item.stages[stage] ?? item.stages[0];
  const color = make("span", "color", item.color_name && ` · ${item.color_name}`);
  const which = make("small", "", item.heading, color);
  find("#night").classList.toggle("with-jackpot", Boolean(jackpot));
  refill(find("#night"), [which.textContent, item.name, item.color, title, prize, jackpot], () => [
    makeSwatch(item),
    make("span", "which fit", which, " ", make("bdi", "", item.name)),
    ...(jackpot ? [make("span", "jackpot fit", jackpot)] : []),
    make("span", "worth fit", make("small", "", title), " ", make("bdi", "", prize)),
  ]);
}
