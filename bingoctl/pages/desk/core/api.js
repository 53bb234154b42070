// Asking the desk's server. Each function throws a Refusal, whose message is for the host.

import { h } from "../../shared/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { sentence } from "./sentence.js";

/**
 * @typedef {{code: string, field?: string, text: string}} Message An error or a note.
 * @typedef {{ok: boolean, error?: Message, notes?: Message[], output?: any}} Result
 * @typedef {Record<string, string | boolean | undefined>} Options Empty ones are left out.
 *
 * @typedef {object} Words
 * @property {string} [folder]
 * @property {number} [night] In place of the one that the page is acting on.
 * @property {string[]} [operands]
 * @property {Options} [options]
 */

const PIECE = 512 * 1024;
const PATIENCE_MS = 10000;
const UNDER_WAY = 202;
// A proxy or the desk could not pass the request on, or its answer back.
const NO_ANSWER = [502, 503, 504];

/**
 * The key of each task that got no answer, and so may have been done.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/** The night that the page shows. Every command names it, so that none can go to another. */
let shownNight = 0;

/** @param {number} night */
export function nameNight(night) {
  shownNight = night;
}

/** A seller's key stays in the address, so that the link can be kept or opened in another browser. */
export function sellersKey() {
  return /^#seller=(\w*)/.exec(location.hash)?.[1];
}

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {{status?: number, code?: string, field?: string}} cause The status is of HTTP, and 0
   *   if there was no answer. The code and the field are a command's.
   */
  constructor(message, { status = 0, code = "", field = "" } = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.field = field;
  }
}

/** Moves a secret from the address bar to this origin's storage. Returns whether there was one. */
export function takeSecret() {
  const secret = /^#key=(\w+)/.exec(location.hash)?.[1];
  if (!secret) return false;
  remember("desk-key", secret);
  history.replaceState(null, "", location.pathname);
  return true;
}

/** The random key by which the desk knows a task that is asked for again. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function ask(path, init = {}) {
  const headers = {
    ...init.headers,
    Authorization: `Bearer ${sellersKey() ?? recall("desk-key")}`,
  };
  const response = await fetch(`api/${path}`, { ...init, headers }).catch(() => {
    throw new Refusal(
      _("The desk does not answer. Nothing is lost: if this lasts, open Bingo again."),
    );
  });
  if (!response.ok)
    throw new Refusal(sentence((await response.text()).trim()), { status: response.status });
  return response;
}

/** @param {string} path */
export async function get(path) {
  return (await ask(path)).json();
}

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body) {
  return (await ask(path, { method: "POST", body: JSON.stringify(body) })).json();
}

/**
 * Repeats a request under one key until it has a result, so that it is carried out once. If it
 * gets none, the user's next try has that key too.
 * @param {string} path
 * @param {object} task
 * @returns {Promise<Result>}
 */
export async function carryOut(path, task) {
  const name = JSON.stringify([path, task]);
  const key = unanswered.get(name) ?? newKey();
  const body = JSON.stringify({ ...task, key });
  unanswered.delete(name);
  let heard = Date.now();
  for (let wait = 15; ; wait = Math.min(wait * 1.4, 300)) {
    try {
      const response = await ask(path, { method: "POST", body });
      if (response.status !== UNDER_WAY) return await response.json();
      heard = Date.now();
    } catch (error) {
      if (error instanceof Refusal && error.status && !NO_ANSWER.includes(error.status))
        throw error;
      if (Date.now() - heard > PATIENCE_MS) {
        unanswered.set(name, key);
        throw new Refusal(
          _(
            "The desk does not answer, so this may not have been done. Try it again later: it is never done twice.",
          ),
        );
      }
    }
    await pause(wait);
  }
}

/**
 * Runs a command of the command line, whether or not it succeeds.
 * @param {string} command
 * @param {Words} [words]
 */
export function attempt(command, { options = {}, ...rest } = {}) {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
  return carryOut("run", { command, options: given, night: shownNight, ...rest });
}

/**
 * Runs a command that writes a file, and has the browser save that.
 * @param {string} command
 * @param {"pdf" | "xlsx"} type
 * @param {string} name Without its extension.
 * @param {Words & {folder: string}} words
 */
export async function runAndSave(command, type, name, words) {
  const file = `${name}.${type}`;
  await run(command, { ...words, options: { ...words.options, [type]: file } });
  await download(words.folder, file);
}

/**
 * Why a command failed. A programme's mistakes come as notes, before the error that counts them.
 * @param {Result} result
 */
export function refusalOf({ error, notes = [] }) {
  const causes = error?.code === "bad-programme" ? notes : [];
  const lines = [...causes, ...(error ? [error] : [])].map(({ text }) => sentence(text));
  return new Refusal(lines.join("\n"), error);
}

/**
 * @template {Result} T
 * @param {T} result
 */
export function succeeded(result) {
  if (!result.ok) throw refusalOf(result);
  return result;
}

/**
 * Runs a command that must succeed, and returns its output.
 * @param {string} command
 * @param {Words} [words]
 */
export async function run(command, words) {
  return succeeded(await attempt(command, words)).output;
}

/**
 * @param {string} folder
 * @param {string} name
 */
function pathOf(folder, name) {
  return `files/${folder}/${encodeURIComponent(name)}`;
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {Blob | string} content
 */
export async function upload(folder, name, content) {
  const whole = new Blob([content]);
  let at = 0;
  do {
    const headers = { "Upload-Offset": String(at), "Upload-Length": String(whole.size) };
    const body = await whole.slice(at, at + PIECE).arrayBuffer();
    await ask(pathOf(folder, name), { method: "PUT", headers, body });
  } while ((at += PIECE) < whole.size);
}

/**
 * A file's text; null if there is no such file.
 * @param {string} folder
 * @param {string} name
 */
export async function read(folder, name) {
  try {
    return await (await ask(pathOf(folder, name))).text();
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return null;
    throw error;
  }
}

/**
 * @param {string} folder
 * @param {string} from
 * @param {string} to
 */
export async function copy(folder, from, to) {
  await upload(folder, to, await (await ask(pathOf(folder, from))).blob());
}

/**
 * Has the browser save something. Its type keeps it from being shown in the desk's origin.
 * @param {string} name
 * @param {Blob | string} content
 */
export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {string} [saveAs]
 */
export async function download(folder, name, saveAs = name) {
  save(saveAs, await (await ask(pathOf(folder, name))).blob());
}
