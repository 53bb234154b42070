// Typed work: kept in the browser at each key, and in the desk's folder a moment later.

import { recall, remember } from "../../shared/storage.js";
import { get, read, upload } from "./api.js";

const QUIET_MS = 350;

/** @typedef {{name: string, time: number, files: {name: string, time: number}[]}} Folder */

/**
 * The folders of a shelf, the latest first.
 * @param {"decks" | "nights"} shelf
 * @returns {Promise<Folder[]>}
 */
export async function listShelf(shelf) {
  /** @type {Folder[]} */
  const folders = await get(`files/${shelf}`);
  return folders.filter(({ name }) => /^[\w-]+$/.test(name)).sort((a, b) => b.time - a.time);
}

/** A name for a new folder, which begins with the day. */
export function newName() {
  return `${new Date().toISOString().slice(0, 10)}-${Math.random().toString(36).slice(2, 7)}`;
}

/**
 * A file's text, or what was typed into it and never reached the desk.
 * @param {string} folder
 * @param {string} name
 * @returns {Promise<?string>}
 */
export async function readDraft(folder, name) {
  return recall(`draft-${folder}/${name}`) ?? read(folder, name);
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {string} text
 */
export function keepDraft(folder, name, text) {
  remember(`draft-${folder}/${name}`, text);
}

/**
 * Writes a draft to its file, if there is one.
 * @param {string} folder
 * @param {string} name
 */
export async function storeDraft(folder, name) {
  const key = `draft-${folder}/${name}`;
  const text = recall(key);
  if (text === null) return;
  await upload(folder, name, text);
  if (recall(key) === text) remember(key, null);
}

/**
 * Work that follows typing, one round at a time. `soon` waits for a lull; `now` does not.
 * @param {() => Promise<void>} work
 * @param {(error: Error) => void} onError
 */
export function afterTyping(work, onError) {
  let timer = 0;
  let last = Promise.resolve();
  let isQueued = false;
  const round = () => ((isQueued = false), work().catch(onError));
  const now = () => {
    clearTimeout(timer);
    timer = 0;
    if (!isQueued) last = last.then(round);
    isQueued = true;
    return last;
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(now, QUIET_MS);
  };
  return { now, soon, settled: () => (timer ? now() : last) };
}
