// Plays a game's clips as its host cues them. A page never starts a clip that began before it was
// loaded, and of several tabs only the one that was touched last plays.

import { recall, remember } from "../storage.js";
import { duringGestures, loadInto, makeAudio, wasCutShort } from "./gesture.js";

/**
 * @typedef {object} Cue
 * @property {string} game Tells one game from the next.
 * @property {import("../game.js").Sound} sound
 * @property {boolean} isHere This page is one that should be heard.
 */

const SPEAKER = `speaker-${location.pathname}`;
/** What a tab last began to play, and which tab that was. */
const BEGUN = `begun-${location.pathname}`;
const SPEAKER_PATIENCE_MS = 1500;
const TAB = Math.random();
/** The clip that is playing, and the next. */
const KEPT = 2;

function isSpeaker() {
  if (!recall(SPEAKER)) remember(SPEAKER, TAB);
  return recall(SPEAKER) === TAB;
}

/** @type {Map<string, Promise<Blob>>} */
const fetched = new Map();

/**
 * Fetches a clip, unless that has been done.
 * @param {string} url
 */
export function fetchClip(url) {
  const clip =
    fetched.get(url) ??
    fetch(url).then((response) => (response.ok ? response.blob() : Promise.reject(new Error(url))));
  fetched.delete(url);
  fetched.set(url, clip);
  for (const old of [...fetched.keys()].slice(0, -KEPT)) fetched.delete(old);
  clip.catch(() => fetched.delete(url));
  return clip;
}

/** @param {() => void} onSilent Called when this page should be heard, but is silent or closing. */
export function makeClipPlayer(onSilent) {
  const audio = makeAudio("clip");
  /** @type {?Cue} */
  let cue = null;
  let loaded = "";

  /** Names what should be heard now; "" for silence. */
  const due = () =>
    cue?.isHere && cue.sound.clip && !cue.sound.paused ? `${cue.game} ${cue.sound.take}` : "";

  /** Plays what is due, from where it was paused if this page has begun it. */
  async function play() {
    const take = due();
    try {
      if (!cue || !take) return;
      remember(BEGUN, { take, tab: TAB });
      if (loaded !== take) {
        const clip = await fetchClip(cue.sound.clip);
        if (due() !== take) return;
        loadInto(audio, clip);
        loaded = take;
      }
      await audio.play();
    } catch (error) {
      if (!wasCutShort(error) && due() === take) onSilent();
    }
  }

  /** @param {?Cue} next Null without a game of songs. */
  function follow(next) {
    const [before, isSameGame] = [due(), cue?.game === next?.game];
    cue = next;
    if (due() === before) return;
    audio.pause();
    const take = due();
    const begin = () => {
      remember(SPEAKER, TAB);
      if (isSameGame) play();
      else onSilent();
    };
    if (!take) return;
    if (isSpeaker()) begin();
    // A tab that has crashed is still named as the speaker.
    else
      setTimeout(
        () => due() === take && recall(BEGUN)?.take !== take && begin(),
        SPEAKER_PATIENCE_MS,
      );
  }

  duringGestures(() => remember(SPEAKER, TAB));
  addEventListener("storage", () => recall(BEGUN)?.tab === TAB || audio.pause());
  addEventListener("pagehide", () => {
    if (recall(SPEAKER) !== TAB) return;
    remember(SPEAKER, null);
    if (cue?.isHere) onSilent();
  });
  return { audio, follow, play };
}
