// The timer's switch, its pace, and the time until its next step.

import { makeCountdown } from "../../shared/countdown.js";
import { h, refill } from "../../shared/dom.js";
import { timerText } from "../../shared/game.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { act, state } from "../core/state.js";
import { button } from "../parts/form.js";

/** In seconds. */
const BALLS = { key: "desk-pace", usual: "8", paces: [3, 5, 8, 12, 20, 30] };
const SONGS = { key: "desk-song-pace", usual: "30", paces: [10, 15, 20, 30, 45, 60] };

export function makeTimer() {
  const pace = h("select", {});
  const timer = button(_("Timer"), "", () => act("auto", state.game?.auto_ms ? "" : pace.value));
  const element = h("span", { class: "joined" }, timer, pace);
  const countdown = h("small", { class: "countdown", role: "timer" });
  const countDown = makeCountdown((seconds) => {
    countdown.textContent = state.game && seconds > 0 ? timerText(state.game, seconds) : "";
  });
  const kind = () => (state.game?.view.sound ? SONGS : BALLS);

  function update() {
    const { key, usual, paces } = kind();
    const chosen = recall(key) ?? usual;
    refill(pace, key, () =>
      paces.map((seconds) =>
        h("option", { value: seconds, selected: String(seconds) === chosen }, _("{1} s", seconds)),
      ),
    );
    pace.setAttribute(
      "aria-label",
      kind() === SONGS ? _("Seconds of each song") : _("Seconds between balls"),
    );
    timer.setAttribute("aria-pressed", String(Boolean(state.game?.auto_ms)));
    countDown(state.game?.view.timer_ms ?? 0);
  }

  pace.addEventListener("change", () => {
    remember(kind().key, pace.value);
    if (state.game?.auto_ms) act("auto", pace.value);
  });
  return { element, countdown, update };
}
