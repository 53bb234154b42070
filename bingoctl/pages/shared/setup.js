// What the server says about itself: its language, its sentences, and where phones join.

import { findAll } from "./dom.js";

export let setup = {
  language: "en",
  /** @type {Record<string, string>} */
  texts: {},
  /** @type {?string} */
  join_url: null,
  /** @type {?string} */
  display_url: null,
  names: false,
  invited: false,
};

/**
 * One of the server's sentences.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function text(key, ...values) {
  return (setup.texts[key] ?? "").replace(/\{(\d)\}/g, (_, n) => String(values[n - 1] ?? ""));
}

/** @param {AbortSignal} [signal] */
export async function loadSetup(signal) {
  setup = await (await fetch("setup", { signal })).json();
  document.documentElement.lang = setup.language;
  for (const each of findAll("[data-text]")) each.textContent = text(each.dataset.text ?? "");
  for (const each of findAll("[data-label]")) {
    each.setAttribute("aria-label", text(each.dataset.label ?? ""));
  }
}
