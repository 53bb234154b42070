// The server's events, for as long as the page is open.

import { applyNews } from "../game.js";
import { loadSetup } from "./setup.js";

/**
 * @typedef {import("../game.js").News} News
 * @typedef {import("../night.js").Scene} Scene
 */

const SILENCE_MS = 4000;
const RETRY_MS = 1000;

let startOver = () => {};

/** What a stream may see is settled by the cookies with which it begins. */
export function listenAgain() {
  startOver();
}

/**
 * Reads one stream to its end. EventSource would hide the heartbeats, and so a dead connection.
 * @param {AbortController} abort
 * @param {(news: News) => void} onNews
 * @param {() => void} onStart Before the stream's first news.
 */
async function listen(abort, onNews, onStart) {
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), SILENCE_MS);
  };
  heard();
  await loadSetup(abort.signal);
  heard();
  const response = await fetch("events", { signal: abort.signal });
  if (!response.ok || !response.body) return;

  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  let isFirst = true;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    heard();
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const news = line.startsWith("data:") ? JSON.parse(line.slice("data:".length)) : null;
      if (isFirst) onStart();
      // If there is a game, a stream begins with its state. Either names the night, if any.
      if (isFirst && !news?.night) onNews({ event: "night", night: null });
      if (isFirst && news?.event !== "state") onNews({ event: "gone" });
      if (news) onNews(news);
      isFirst = false;
    }
  }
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
    // The server may be another by now, which deals no cards.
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
