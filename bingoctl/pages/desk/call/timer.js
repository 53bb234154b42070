// The timer's switch, its pace, and the time until its next step.

import { makeCountdown } from "../../shared/countdown.js";
import { h, refill } from "../../shared/dom.js";
import { timerText } from "../../shared/game.js";
import { fetchClip } from "../../shared/sound/clips.js";
import { loadInto } from "../../shared/sound/gesture.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { act, state } from "../core/state.js";
import { CLIP_SECONDS, USUAL_CLIP_SECONDS } from "../deck/draft.js";
import { button } from "../parts/form.js";

const PACES = ["3", "5", "8", "12", "20", "30"];

/** The pace of one game's songs. Until the host chooses, it is that of the longest clip so far. */
let songs = { session: 0, chosen: "", longest: 0, measured: "" };

/**
 * @param {string} url
 * @returns {Promise<number>}
 */
async function secondsOf(url) {
  const audio = new Audio();
  loadInto(audio, await fetchClip(url));
  await new Promise((resolve) => (audio.onloadedmetadata = audio.onerror = resolve));
  URL.revokeObjectURL(audio.src);
  return Math.round(audio.duration) || 0;
}

/**
 * @param {import("../core/state.js").Game} game
 * @param {() => void} onChange
 */
function followSongs({ session, next_clip: url }, onChange) {
  if (songs.session !== session) songs = { session, chosen: "", longest: 0, measured: "" };
  if (!url || url === songs.measured) return;
  const own = Object.assign(songs, { measured: url });
  secondsOf(url).then(
    (seconds) => ((own.longest = Math.max(own.longest, seconds)), onChange()),
    () => {},
  );
}

export function makeTimer() {
  const pace = h("select", {});
  const timer = button(_("Timer"), "", () => act("auto", state.game?.auto_ms ? "" : pace.value));
  const element = h("span", { class: "joined" }, timer, pace);
  const countdown = h("small", { class: "countdown", role: "timer" });
  const countDown = makeCountdown((seconds) => {
    countdown.textContent = state.game && seconds > 0 ? timerText(state.game, seconds) : "";
  });

  function showPace() {
    const { auto_ms: ms = 0, view } = state.game ?? {};
    const chosen = view?.sound
      ? String(ms / 1000 || songs.chosen || songs.longest || USUAL_CLIP_SECONDS)
      : (recall("desk-pace") ?? "8");
    const paces = [...new Set([...(view?.sound ? CLIP_SECONDS : PACES), chosen])].sort(
      (a, b) => a - b,
    );
    refill(pace, [paces, chosen], () =>
      paces.map((value) => h("option", { value, selected: value === chosen }, _("{1} s", value))),
    );
    pace.setAttribute(
      "aria-label",
      view?.sound ? _("Seconds of each song") : _("Seconds between balls"),
    );
  }

  function update() {
    const { game } = state;
    if (game?.view.sound) followSongs(game, showPace);
    showPace();
    timer.setAttribute("aria-pressed", String(Boolean(game?.auto_ms)));
    countDown(game?.view.timer_ms ?? 0);
  }

  pace.addEventListener("change", () => {
    if (state.game?.view.sound) songs.chosen = pace.value;
    else remember("desk-pace", pace.value);
    if (state.game?.auto_ms) act("auto", pace.value);
  });
  return { element, countdown, update };
}
