// What stands in a game's place: the wait for one, or a night's welcome, break or end.

import { find, h, refill } from "../dom.js";
import { _ } from "../texts.js";
import { makeCountdown } from "../countdown.js";
import { makePrizesRow, makeWinnersRow } from "./programme.js";

/** @typedef {import("../night.js").Night} Night */

const countDown = makeCountdown((seconds) => {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  find("#countdown").textContent = seconds ? time : _("We start again soon");
  find("#countdown").classList.toggle("over", seconds === 0);
});

/** @param {Night} night */
function headline({ phase, items }) {
  if (phase === "break") return items.find(({ state }) => state === "now")?.name ?? "";
  if (phase === "welcome") return _("Welcome");
  return phase === "game" ? _("Programme") : _("Thank you for playing");
}

/** @param {Night} night */
function makeList({ phase, items }) {
  const isOver = phase === "end" || phase === "closed";
  const rows = isOver
    ? items
        .filter(({ number, stages }) => number && stages.some((stage) => stage.winner_count))
        .map(makeWinnersRow)
    : items
        .filter(({ state, number }) => state === "to_come" || (state === "now" && number))
        .map(makePrizesRow);
  const ahead = phase === "welcome" ? _("Programme") : _("Coming next");
  const heading = phase === "game" ? [] : [h("h2", {}, isOver ? _("Tonight's winners") : ahead)];
  return rows.length > 0 ? [...heading, h("ol", { class: "fit" }, ...rows)] : [];
}

/**
 * @param {import("../game.js").News} news
 * @param {?Night} night
 */
export function showInterval(news, night) {
  find("#waiting").classList.toggle("of-night", night !== null);
  find("#waiting h1").textContent = night ? headline(night) : _("Waiting for a game to start");
  find("#title").textContent = night?.title ?? "";
  find("#rehearsal").hidden = !night?.practice;
  find("#countdown").hidden = night?.phase !== "break" || night.break_ms === undefined;
  if (news.event === "night") countDown(night?.break_ms ?? 0);
  refill(find("#programme"), [night?.phase, night?.items], () => (night ? makeList(night) : []));
}
