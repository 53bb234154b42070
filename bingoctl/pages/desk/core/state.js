// How the game and the night stand. The server sends all of it once, and then what changes.

import { readStream } from "../../shared/stream.js";
import { Refusal, ask, carryOut, get, nameNight, pause, succeeded } from "./api.js";

/**
 * The game and the night are as the projector gets them, with what only the host needs added.
 *
 * @typedef {object} HostVerdict
 * @property {number} id Tells one check from the next.
 * @property {boolean} by_phone
 * @property {string} [holder]
 * @property {string} [held_by] The seller in whose pile an unsold book is.
 *
 * @typedef {import("../../shared/game.js").Verdict & HostVerdict} Verdict
 *
 * @typedef {object} Tie One that can be drawn for.
 * @property {number} stage From 0.
 * @property {boolean} must Play waits for its tie-break.
 * @property {string} gift
 * @property {string[]} drawers Those who tied, in the order in which they draw.
 *
 * @typedef {object} HostGame
 * @property {"open" | "finished" | "closed"} state
 * @property {number} cards
 * @property {number} sold
 * @property {boolean} stage_due
 * @property {boolean} can_play_on
 * @property {number} auto_ms
 * @property {number} answer The ball of the open clue, or 0.
 * @property {string} next_clip The URL of the one that the next draw plays, or "".
 * @property {boolean} bingo_called By a phone, during the open clip.
 * @property {Tie[]} ties
 * @property {number[]} barred
 * @property {Verdict} [verdict]
 * @property {{labels: string[], total: number}} [unclaimed]
 *
 * @typedef {import("../../shared/game.js").State & HostGame} Game
 *
 * @typedef {object} HostItem
 * @property {string} label "Game 3 of 8: Early bird", or a break's name.
 * @property {string} summary Each stage with its prize.
 * @property {boolean[]} gifts For each stage, whether its prize is a single gift.
 * @property {boolean} is_break
 * @property {boolean} paper
 * @property {boolean} begun
 * @property {boolean} over
 * @property {number} auto_ms
 *
 * @typedef {import("../../shared/night.js").Item & HostItem} Item
 *
 * @typedef {object} HostNight
 * @property {Item[]} items
 * @property {number} turn
 * @property {number} books_sold
 * @property {number} changes Rises with each entry in its ledger.
 * @property {import("../../shared/money.js").Money} money
 * @property {string} [break_ends]
 *
 * @typedef {Omit<import("../../shared/night.js").Night, "items"> & HostNight} Night
 *
 * @typedef {object} OpenNight
 * @property {number} night
 * @property {string} title
 * @property {string} date
 * @property {boolean} practice
 * @property {boolean} begun
 * @property {string} [folder] Of its programme, if the desk keeps that.
 *
 * @typedef {object} State A seller's device gets only some of it.
 * @property {"" | "host" | "seller" | "locked"} role
 * @property {number} [version]
 * @property {boolean} [lost] The desk does not answer.
 * @property {boolean} [connected] To the daemon.
 * @property {string} [trouble]
 * @property {?Game} [game]
 * @property {?Night} [night] The one that the desk is acting on.
 * @property {OpenNight[]} [nights] By date.
 * @property {{session: number, name: string, calls: number, open: boolean, touched: string}[]} [sessions]
 * @property {string} [display_url]
 * @property {string} [display_query] Holds the projector's key, so add it to no other link.
 * @property {string} [expired] Says that the last game has expired.
 * @property {string} [display_trouble]
 * @property {string} [hall_url] Where other devices reach the desk.
 * @property {string} [paper]
 * @property {boolean} [shared]
 * @property {number} [deck_changes] Rises whenever a deck is saved or dealt.
 * @property {boolean} [display_ready]
 */

const SILENCE_MS = 6000;
const RETRY_MS = 1000;
const SELLERS_POLL_MS = 3000;

/** @type {State} */
export let state = { role: "" };
let onChange = () => {};

/** @param {State} next */
function become(next) {
  state = next;
  nameNight(state.night?.night ?? 0);
  onChange();
}

/**
 * A value with the changes that bingoctl/desk/patch.h describes. What has not changed is shared.
 * @param {any} value
 * @param {any} patch
 */
function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, inner] of Object.entries(patch)) copy[key] = patched(copy[key], inner);
  return copy;
}

/** Reads the host's stream to its end, or until its heartbeats stop. */
async function listen() {
  /** @type {State} */
  let streamed = { role: "" };
  await readStream({
    open: (signal) => ask("events", { signal }),
    silenceMs: SILENCE_MS,
    onEvents: (patches) =>
      patches.length > 0 && take((streamed = patches.reduce(patched, streamed))),
  });
  throw new Refusal("");
}

/** @param {State} next It is ignored if a later one has already arrived. */
function take(next) {
  if ((next.version ?? 0) >= (state.version ?? 0)) become(next);
}

/** Makes sure that the state shows what has just been done. */
export async function refresh() {
  take(await get("state"));
}

/** Waits for the projector's page, which starts again when it is given other work. */
export async function awaitProjector() {
  for (let tries = 0; tries < 100; tries++, await pause(100)) {
    await refresh();
    if (state.display_ready) return;
  }
}

/** @param {() => void} listener */
export async function follow(listener) {
  onChange = listener;
  for (;;) {
    try {
      become(await get("state"));
      if (state.role === "host") await listen();
    } catch (error) {
      if (error instanceof TypeError || error instanceof DOMException || error instanceof Refusal) {
        const isLocked = error instanceof Refusal && error.status === 401;
        become(isLocked ? { role: "locked" } : { ...state, lost: true });
      } else {
        console.error(error);
      }
    }
    await pause(state.role === "seller" && !state.lost ? SELLERS_POLL_MS : RETRY_MS);
  }
}

/**
 * Acts on the game as this page shows it, and returns what the host should be told. The server
 * refuses if that is no longer how the game stands.
 * @param {"draw" | "undo" | "reveal" | "play-on" | "stop" | "verify" | "auto" | "next" | "follow"
 *   | "bar" | "tiebreak" | "hot-ball" | "sound"} action
 * @param {string} [value]
 * @param {{session?: number, seq?: number, turn?: number}} [seen]
 * @param {{stage?: number, undo?: boolean, unsettled?: boolean}} [details] The stage counts from 1.
 */
export async function act(action, value = "", seen = position(), details = {}) {
  const result = await carryOut("act", { action, value, ...seen, ...details });
  await refresh();
  return (succeeded(result).notes ?? []).map(({ text }) => text);
}

export function position() {
  return { session: state.game?.session, seq: state.game?.seq, turn: state.night?.turn };
}
