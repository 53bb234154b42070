// How the game and the night stand. The server sends all of it at each change.

import { Refusal, ask, carryOut, get, pause, succeeded } from "./api.js";

/**
 * @typedef {object} Verdict
 * @property {number} id
 * @property {number} card
 * @property {boolean} won
 * @property {boolean} by_phone
 * @property {string} sentence
 * @property {string} [holder]
 * @property {string} [run]
 * @property {number[]} places The cell in each printed place; -1 is a blank.
 * @property {number[]} [cells]
 * @property {number} [mask]
 *
 * @typedef {object} Win
 * @property {string} heading
 * @property {{card: number, who: string, share?: string, kind?: string, player?: string}[]} winners
 * @property {number} total
 * @property {boolean} fresh
 * @property {boolean} gift_tied
 *
 * @typedef {object} Game
 * @property {number} session
 * @property {number} seq
 * @property {string} name
 * @property {"open" | "finished" | "closed"} state
 * @property {number[]} called
 * @property {number} balls
 * @property {number} cards
 * @property {number} sold
 * @property {number} rows
 * @property {number} columns
 * @property {number} card_width
 * @property {number} board_width
 * @property {{name: string, last: number, color?: string}[]} heads
 * @property {string[]} [symbols]
 * @property {string} [language]
 * @property {string} center
 * @property {{title: string, mask: number, ways: number}[]} patterns
 * @property {number} stage From 1.
 * @property {boolean} stage_due
 * @property {boolean} manual
 * @property {boolean} practice
 * @property {number} auto_ms
 * @property {string} status
 * @property {string} nickname
 * @property {string} spoken
 * @property {string} [clue]
 * @property {number} answer
 * @property {Win[]} wins
 * @property {Verdict} [verdict]
 * @property {{labels: string[], total: number}} [unclaimed]
 *
 * @typedef {object} Item
 * @property {string} heading
 * @property {"to_come" | "now" | "done" | "skipped" | "void"} state
 * @property {boolean} is_break
 * @property {boolean} paper
 * @property {boolean} begun
 * @property {boolean} over
 * @property {number} stage From 0.
 * @property {number} auto_ms
 * @property {string[]} prizes
 * @property {string} summary
 * @property {string} jackpot
 *
 * @typedef {object} Night
 * @property {number} night
 * @property {string} title
 * @property {"welcome" | "game" | "break" | "end"} phase
 * @property {boolean} practice
 * @property {number} turn
 * @property {Item[]} items
 * @property {number} books_sold
 * @property {number} changes Rises whenever its ledger does.
 * @property {import("../../shared/money.js").Money} money
 * @property {string} [break_ends]
 * @property {string} [message]
 *
 * @typedef {object} State A device at the door gets only some of it.
 * @property {"" | "host" | "door" | "locked"} role
 * @property {number} [version]
 * @property {boolean} [lost] The desk does not answer.
 * @property {boolean} [connected] To the daemon.
 * @property {string} [trouble]
 * @property {?Game} [game]
 * @property {?Night} [night]
 * @property {{session: number, name: string, calls: number, open: boolean, touched: string}[]} [sessions]
 * @property {string} [display_url]
 * @property {string} [display_query] Gives the projector its key, and so is for no other link.
 * @property {string} [expired] Says that the last game has.
 * @property {string} [display_trouble]
 * @property {string} [door_url]
 * @property {boolean} [shared]
 * @property {boolean} [display_ready]
 * @property {string} [folder]
 */

const SILENCE_MS = 6000;
const RETRY_MS = 1000;

/** @type {State} */
export let state = { role: "" };
let onChange = () => {};

/** @param {State} next */
function become(next) {
  state = next;
  onChange();
}

/** Reads the host's stream to its end, or until its heartbeats stop. */
async function listen() {
  const abort = new AbortController();
  const response = await ask("events", { signal: abort.signal });
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  for (let rest = ""; ;) {
    const timer = setTimeout(() => abort.abort(), SILENCE_MS);
    const part = await reader.read().finally(() => clearTimeout(timer));
    if (part.done) throw new Refusal("", 0);
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    const last = lines.filter((line) => line.startsWith("data:")).pop();
    if (last) take(JSON.parse(last.slice("data:".length)));
  }
}

/** @param {State} next It may have been overtaken on its way. */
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
    await pause(RETRY_MS);
  }
}

/**
 * Acts on the game as this page shows it, and returns what the host should be told. The server
 * refuses if that is no longer how the game stands.
 * @param {"draw" | "undo" | "reveal" | "stop" | "verify" | "auto" | "next" | "follow"} action
 * @param {string} [value]
 * @param {{session?: number, seq?: number, turn?: number}} [seen]
 */
export async function act(action, value = "", seen = position()) {
  const result = await carryOut("act", { action, value, ...seen });
  await refresh();
  return succeeded(result).notes ?? [];
}

export function position() {
  return { session: state.game?.session, seq: state.game?.seq, turn: state.night?.turn };
}
