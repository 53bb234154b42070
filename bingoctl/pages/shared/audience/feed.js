// The server's events, for as long as the page is open.

import { applyNews } from "../game.js";
import { readStream } from "../stream.js";
import { loadSetup } from "./setup.js";

/**
 * @typedef {import("../game.js").News} News
 * @typedef {import("../night.js").Scene} Scene
 */

const SILENCE_MS = 4000;
const RETRY_MS = 1000;

let startOver = () => {};

/** Opens a new stream. Call it after a cookie has changed, since those decide what a stream gets. */
export function listenAgain() {
  startOver();
}

/**
 * Reads one stream to its end.
 * @param {AbortController} abort
 * @param {(news: News) => void} onNews
 * @param {() => void} onStart Before the stream's first news.
 */
async function listen(abort, onNews, onStart) {
  let hasStarted = false;
  // A stream begins with the game's state, if there is a game, and else with the night, if there is
  // one. So its first event also tells which of them have gone.
  const start = (/** @type {{event?: string, night?: ?number}} */ first = {}) => {
    hasStarted = true;
    onStart();
    if (!first.night) onNews({ event: "night", night: null });
    if (first.event !== "state") onNews({ event: "gone" });
  };
  const timer = setTimeout(() => abort.abort(), SILENCE_MS);
  await loadSetup(abort.signal);
  clearTimeout(timer);
  await readStream(
    {
      open: (signal) => fetch("events", { signal }),
      silenceMs: SILENCE_MS,
      onEvents(events) {
        if (!hasStarted) start(events[0]);
        events.forEach((news) => onNews(news));
      },
    },
    abort,
  );
}

/**
 * Calls back with each piece of news and all that is known after it. A "lost" lasts until any other
 * news, and leaves things as they were last known.
 * @param {(news: News, scene: Scene) => void} onNews
 */
export async function follow(onNews) {
  /** @type {Scene} */
  const scene = { game: null, night: null, lobby: null };
  const tell = (/** @type {News} */ news) => {
    if (news.event === "night" && news.night === null && scene.night === null) return;
    if (news.event === "night") scene.night = news.night === null ? null : news;
    if (news.event === "lobby") scene.lobby = news;
    scene.game = applyNews(scene.game, news);
    onNews(news, scene);
  };

  // A phone that wakes may hold a dead connection, and must not wait to find that out.
  const wake = () => document.hidden || startOver();
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("online", wake);

  for (;;) {
    const abort = new AbortController();
    const woken = new Promise((resolve) => (startOver = () => resolve(true)));
    // The server may have been restarted without --deal, and then sends no lobby.
    const forgetLobby = () => void (scene.lobby = null);
    const ended = listen(abort, tell, forgetLobby).catch((error) => console.warn(error));
    const isWoken = await Promise.race([woken, ended]);
    abort.abort();
    if (isWoken) continue;
    tell({ event: "lost" });
    // A hall's phones should not all come back in the same instant.
    const pause = RETRY_MS * (0.5 + Math.random());
    await Promise.race([woken, new Promise((resolve) => setTimeout(resolve, pause))]);
  }
}
