// Songs at the desk. They go on whatever screen is shown, so that a timer skips none while the host
// looks at the door.

import { h, refill } from "../../shared/dom.js";
import { isSongOpen } from "../../shared/game.js";
import { fetchClip, makeClipPlayer } from "../../shared/sound/clips.js";
import { _ } from "../../shared/texts.js";
import { act, state } from "../core/state.js";
import { openDialog } from "../parts/dialog.js";
import { button, checkField, choiceField, errorSlot, setError } from "../parts/form.js";
import { toast } from "../parts/page.js";

const player = makeClipPlayer(async () => {
  const { game } = state;
  if (game?.state !== "open") return;
  if (game.view.clue || game.auto_ms)
    toast(_("The song is paused. Press “Play the song” to hear it."));
  await act("sound", "pause").catch(() => {});
});

/** Call it whenever the state has changed. */
export function followMusic() {
  const { game } = state;
  const sound = game?.view.sound;
  const isHere = sound?.place === "host";

  player.follow(game && sound ? { game: String(game.session), sound, isHere } : null);
  if (game?.next_clip) fetchClip(game.next_clip).catch(() => {});
}

function chooseSound() {
  const { place = "host", phones = false } = state.game?.view.sound ?? {};
  const slot = errorSlot();
  const cue = (/** @type {string} */ word) =>
    act("sound", word).then(
      () => setError(slot, ""),
      (error) => setError(slot, error.message),
    );
  const places = [
    ["host", _("This desk")],
    ["projector", _("The projector"), _("Click once on its page")],
  ];
  openDialog(
    _("Sound"),
    choiceField(_("The songs play on"), place, places, cue),
    checkField(_("Players may listen on their phones"), phones, (on) =>
      cue(on ? "phones" : "no-phones"),
    ),
    slot,
  );
}

/**
 * The buttons of a game of songs: one for the heading, and a row below the large button. A notice
 * says why the songs wait.
 * @param {Element} slot For their errors.
 */
export function makeMusicControls(slot) {
  const where = h("button", { type: "button", onclick: chooseSound });
  const isPaused = () => Boolean(state.game?.view.sound?.paused);
  const pause = button("", "", () => act("sound", isPaused() ? "play" : "pause"), slot);
  const again = button(_("Again"), "", () => act("sound", "again"), slot);
  const reveal = button(_("Show the title"), "", () => act("reveal"), slot);
  const row = h("div", { class: "music" }, pause, again, reveal);
  const notice = h("p", { class: "waiting", role: "alert", hidden: true });

  function update() {
    const { game } = state;
    const sound = game?.view.sound;
    const said = game?.bingo_called
      ? _("A phone is calling bingo. Show the title, and its card is checked.")
      : sound?.unheard &&
        _("The projector is not playing, so the songs are paused. Click once on its page.");
    where.hidden = row.hidden = !sound;
    notice.hidden = !said;
    refill(notice, said, () => [said || ""]);
    if (!game || !sound) return;
    where.textContent = sound.place === "host" ? _("Sound: this desk") : _("Sound: the projector");
    pause.textContent = sound.paused && sound.clip ? _("Play the song") : _("Pause the song");
    pause.disabled = again.disabled = !sound.clip;
    reveal.disabled = !isSongOpen(game);
  }
  return { where, row, notice, update };
}
