// Sentences and dates in the server's language.
//
// A script marks a sentence by passing it to the function _ as one string in double quotes. HTML
// marks one with the attribute data-text, or data-label for an aria-label. The build extracts both
// kinds, and the server sends their translations.

import { findAll } from "./dom.js";

/** @type {Map<string, string>} */
let translations = new Map();

/**
 * Takes the translations that the server has sent, and applies them to the page's HTML.
 * @param {{language: string, texts: Record<string, string>}} sent
 */
export function useTexts({ language, texts }) {
  translations = new Map(Object.entries(texts));
  document.documentElement.lang = language;
  for (const each of findAll("[data-text], [data-label]")) {
    const { text, label } = each.dataset;
    if (text) each.textContent = _(text);
    if (label) each.setAttribute("aria-label", _(label));
  }
}

/**
 * Translates a sentence, and puts values in place of {1}, {2} and so on.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function _(english, ...values) {
  const translated = translations.get(english) ?? english;
  return translated.replace(/\{(\d)\}/g, (whole, n) => String(values[n - 1] ?? whole));
}

/**
 * Marks a sentence for the build, where it is kept in English and translated when it is shown.
 * @param {string} english
 */
export function N_(english) {
  return english;
}

/** @param {string} date Such as "2027-03-06", or "". */
export function day(date) {
  const { lang } = document.documentElement;
  return date && new Date(date).toLocaleDateString(lang, { dateStyle: "medium", timeZone: "UTC" });
}

/** @param {string | number} time */
export function when(time) {
  const { lang } = document.documentElement;
  return new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
}
