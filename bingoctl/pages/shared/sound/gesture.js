// A browser lets a page make sound only once it has been touched, and Safari only through things
// that were first used during a touch.

import { h } from "../dom.js";

/** @param {() => void} work Is done during each click, touch and key, before the page hears of it. */
export function duringGestures(work) {
  for (const name of ["click", "touchend", "keydown"]) addEventListener(name, work, true);
}

/**
 * An element that may play at any time after the first gesture.
 * @param {string} id
 */
export function makeAudio(id) {
  const audio = document.body.appendChild(h("audio", { id }));
  duringGestures(() => audio.src || audio.load());
  return audio;
}

/**
 * Gives an element its sound as a whole, since Safari would ask a server for parts of a file.
 * @param {HTMLAudioElement} audio
 * @param {Blob} sound
 */
export function loadInto(audio, sound) {
  URL.revokeObjectURL(audio.src);
  audio.src = URL.createObjectURL(sound);
}

/**
 * Whether playing failed only because the page itself paused, or went on to another sound.
 * @param {unknown} error
 */
export function wasCutShort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
