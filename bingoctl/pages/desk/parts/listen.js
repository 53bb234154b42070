// A button that plays a clip to the host alone, while cards or a night are being made.

import { fill, h } from "../../shared/dom.js";
import { fetchClip } from "../../shared/sound/clips.js";
import { loadInto, makeAudio, wasCutShort } from "../../shared/sound/gesture.js";
import { _ } from "../../shared/texts.js";
import { icon } from "./icon.js";

const audio = makeAudio("sample");
/** @type {?HTMLElement} The button whose clip is on its way, or playing. */
let pressed = null;

/** @param {?HTMLElement} button */
function press(button) {
  audio.pause();
  for (const each of [pressed, button]) {
    each?.setAttribute("aria-pressed", String(each === button));
    if (each) fill(each, icon(each === button ? "stop" : "play"));
  }
  pressed = button;
}

audio.addEventListener("ended", () => press(null));
audio.addEventListener("timeupdate", () => pressed?.isConnected || press(null));

/**
 * @param {string} name Of the song.
 * @param {() => Promise<string>} findUrl
 * @param {(error: Error) => void} onFailure
 */
export function listenButton(name, findUrl, onFailure) {
  const label = _("Listen to {1}", name);
  const looks = {
    class: "quiet square",
    "aria-label": label,
    title: label,
    "aria-pressed": "false",
  };
  const element = h("button", { type: "button", ...looks }, icon("play"));

  async function play() {
    press(element);
    try {
      const clip = await fetchClip(await findUrl());
      if (pressed !== element) return;
      loadInto(audio, clip);
      await audio.play();
    } catch (error) {
      if (wasCutShort(error)) return;
      press(null);
      onFailure(/** @type {Error} */ (error));
    }
  }
  element.addEventListener("click", () => (pressed === element ? press(null) : play()));
  return { element, play };
}
