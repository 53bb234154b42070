// A soft note for each call, and a few rising ones for a win.

import { duringGestures } from "./gesture.js";

/** @typedef {import("../game.js").State} Game */

const CALL = [880]; // hertz
const WIN = [523, 659, 784, 1047];
const APART = 0.12; // seconds
const RINGS = 0.6;
const LOUDNESS = 0.25;

/** @param {Game} game */
function winsOf({ view }) {
  return view.wins.map(({ stage, total }) => `${stage} ${total}`);
}

/**
 * A song needs no chime before it, and a clue's answer is not another call.
 * @param {Game} game
 * @param {Game} before
 */
function notesFor(game, before) {
  const callsOf = (/** @type {Game} */ { called, view }) => called.length + (view.clue ? 1 : 0);
  if (game.session !== before.session || callsOf(game) < callsOf(before)) return [];
  if (game.called.length < before.called.length) return [];
  if (winsOf(game).some((win) => !winsOf(before).includes(win))) return WIN;
  return callsOf(game) > callsOf(before) && !game.view.sound?.clip ? CALL : [];
}

/**
 * Its follow is to be given the game after each change.
 * @param {() => boolean} isOn
 */
export function makeChime(isOn) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {?Game} */
  let before = null;

  function wake() {
    if (isOn()) (context = context ?? new AudioContext()).resume();
  }

  /** @param {number[]} notes */
  function ring(notes) {
    if (!isOn() || !context) return;
    for (const [i, frequency] of notes.entries()) {
      const start = context.currentTime + i * APART;
      const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
      volume.gain.setValueAtTime(LOUDNESS, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + RINGS);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + RINGS);
    }
  }

  duringGestures(wake);
  return {
    /** For the gesture that switches it on. */
    sample: () => (wake(), ring(CALL)),
    /** @param {?Game} game */
    follow(game) {
      // Notes that were kept waiting for a gesture would all sound at once.
      if (game && before && context?.state === "running") ring(notesFor(game, before));
      before = game;
    },
  };
}
