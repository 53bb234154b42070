// What `bingo web` says about itself: its language, and where and how phones join.

import { useTexts } from "../texts.js";

export let setup = {
  language: "en",
  /** @type {?string} */
  join_url: null,
  /** @type {?string} */
  display_url: null,
  names: false,
  invited: false,
};

/** @type {(value?: unknown) => void} */
let onLoad = () => {};

/** Resolves when the setup first arrives. Until then, sentences would come out in English. */
export const hasSetup = new Promise((resolve) => (onLoad = resolve));

/** @param {AbortSignal} [signal] */
export async function loadSetup(signal) {
  const sent = await (await fetch("setup", { signal })).json();
  setup = sent;
  useTexts(sent);
  onLoad();
}
