// The desk's own voice and chime, with their switches.

import { h } from "../../shared/dom.js";
import { isSongOpen, lastCall } from "../../shared/game.js";
import { makeChime } from "../../shared/sound/chime.js";
import { makeVoice } from "../../shared/sound/speech.js";
import { makeSwitch, recall } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { ask } from "../core/api.js";
import { toast } from "../parts/page.js";

/** @typedef {import("../core/state.js").Game} Game */

const isOn = (/** @type {string} */ key) => recall(key) === true;
let wasMute = false;

const voice = makeVoice({
  isOn: () => isOn("desk-voice"),
  ask,
  onTried(isMute) {
    if (isMute && !wasMute)
      toast(
        _(
          "No voice: this browser has none for the language, and the host's computer needs espeak-ng.",
        ),
      );
    wasMute = isMute;
  },
});
export const chime = makeChime(() => isOn("desk-chime"));

/**
 * Says a change in the game, unless that would talk over the start of a song.
 * @param {Game} game
 * @param {Game | null | undefined} before
 * @param {string} words
 */
export function speak(game, before, words) {
  const isDecks = words === lastCall(game) || words === game.view.clue;
  voice.hush();
  if (!isSongOpen(game) || game.view.sound?.take === before?.view.sound?.take)
    voice.say([{ words, lang: (isDecks && game.language) || document.documentElement.lang }]);
}

export function voiceSwitches() {
  const tryVoice = () => {
    wasMute = false;
    voice.hush();
    voice.say([{ words: _("Voice"), lang: document.documentElement.lang }]);
  };
  const speaks = h("button", { type: "button" }, _("Voice"));
  const chimes = h("button", { type: "button" }, _("Chime"));
  makeSwitch(speaks, tryVoice, { key: "desk-voice" });
  makeSwitch(chimes, chime.sample, { key: "desk-chime" });
  return [speaks, chimes];
}
