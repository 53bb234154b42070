// Songs at the desk. They go on whatever screen is shown, so that a timer skips none while the host
// looks at the door.

import { h } from "../../shared/dom.js";
import { isSongOpen } from "../../shared/game.js";
import { fetchClip, makeClipPlayer } from "../../shared/sound/clips.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { act, state } from "../core/state.js";
import { openDialog } from "../parts/dialog.js";
import { button, checkField, choiceField, errorSlot, setError } from "../parts/form.js";
import { toast } from "../parts/page.js";

/** @typedef {import("../core/state.js").Game} Game */

/** The session that has been given the host's last choices. */
let chosenFor = 0;

const player = makeClipPlayer(async () => {
  const { game } = state;
  if (game?.state !== "open") return;
  if (game.view.clue || game.auto_ms)
    toast(_("The song is paused. Press “Play the song” to hear it."));
  await act("sound", "pause").catch(() => {});
});

/** @param {Game} game */
async function repeatChoices(game) {
  chosenFor = game.session;
  if (recall("desk-sound-place") === "projector") await act("sound", "projector");
  if (recall("desk-sound-phones")) await act("sound", "phones");
}

/** Call it whenever the state has changed. */
export function followMusic() {
  const { game } = state;
  const sound = game?.view.sound;
  const isHere = sound?.place === "host";

  player.follow(game && sound ? { game: String(game.session), sound, isHere } : null);
  if (!game || !sound) return;
  if (isHere && game.next_clip) fetchClip(game.next_clip).catch(() => {});
  if (!game.is_sound_chosen && !sound.take && chosenFor !== game.session)
    repeatChoices(game).catch(() => {});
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
    choiceField(_("The songs play on"), place, places, (chosen) => {
      remember("desk-sound-place", chosen);
      cue(chosen);
    }),
    checkField(_("Players may listen on their phones"), phones, (on) => {
      remember("desk-sound-phones", on);
      cue(on ? "phones" : "no-phones");
    }),
    slot,
  );
}

/**
 * The buttons of a game of songs: one for the heading, and a row below the large button.
 * @param {Element} slot For their errors.
 */
export function makeMusicControls(slot) {
  const where = h("button", { type: "button", onclick: chooseSound });
  const isPaused = () => Boolean(state.game?.view.sound?.paused);
  const pause = button("", "", () => act("sound", isPaused() ? "play" : "pause"), slot);
  const again = button(_("Again"), "", () => act("sound", "again"), slot);
  const reveal = button(_("Show the title"), "", () => act("reveal"), slot);
  const row = h("div", { class: "music" }, pause, again, reveal);

  function update() {
    const { game } = state;
    const sound = game?.view.sound;
    where.hidden = row.hidden = !sound;
    if (!game || !sound) return;
    where.textContent = sound.place === "host" ? _("Sound: this desk") : _("Sound: the projector");
    pause.textContent = sound.paused && sound.clip ? _("Play the song") : _("Pause the song");
    pause.disabled = again.disabled = !sound.clip;
    reveal.disabled = !isSongOpen(game);
  }
  return { where, row, update };
}
