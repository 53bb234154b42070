// What screens are made of.

import { fill, find, h } from "../../shared/dom.js";
import { icon } from "./icon.js";

/**
 * @typedef {import("../../shared/dom.js").Child} Child
 *
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {HTMLElement} [focus]
 * @property {boolean} [isOfNight] It is made again when the desk turns to another night, or to none.
 * @property {() => void} [update] Called at first, and whenever the state has changed.
 * @property {(event: KeyboardEvent) => void} [press]
 * @property {(files: File[]) => void} [takeFiles] Those that are dropped on the page.
 * @property {() => Promise<void>} [leave]
 */

const TOAST_MS = 6000;
let toastTimer = 0;

/**
 * @param {string} title
 * @param {Child[]} content
 * @returns {Screen}
 */
export function page(title, ...content) {
  return { element: h("div", { class: "page" }, title && heading(title), ...content) };
}

/**
 * @param {string} title
 * @param {Child[]} tools
 */
export function heading(title, ...tools) {
  return h(
    "div",
    { class: "heading" },
    h("h1", {}, title),
    h("div", { class: "buttons" }, ...tools),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(title, ...content) {
  return h("section", { class: "panel" }, title && h("h2", {}, title), ...content);
}

/**
 * Says why there is nothing here, and what to do about it.
 * @param {import("./icon.js").IconName} drawing
 * @param {string} title
 * @param {string} detail
 * @param {Child[]} [buttons]
 * @param {"h1" | "h2"} [level]
 */
export function empty(drawing, title, detail, buttons = [], level = "h2") {
  const actions = h("div", { class: "buttons" }, ...buttons);
  return h(
    "div",
    { class: "empty" },
    icon(drawing),
    h(level, {}, title),
    h("p", {}, detail),
    actions,
  );
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [look]
 */
export function link(label, href, look = "") {
  return h("a", { class: `button ${look}`, href }, label);
}

/**
 * A line of a list, with its buttons.
 * @param {string} title
 * @param {string} detail
 * @param {Child[]} tools
 */
export function row(title, detail, ...tools) {
  const words = h("div", {}, h("strong", {}, title), detail && h("small", {}, detail));
  return h("li", {}, words, h("div", { class: "buttons" }, ...tools));
}

/** @param {HTMLElement[]} items */
export function rows(items) {
  return h("ul", { class: "rows" }, ...items);
}

/** @param {[string, string | number][]} pairs */
export function figures(pairs) {
  const each = pairs.map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value))),
  );
  return h("dl", { class: "figures" }, ...each);
}

/**
 * @param {"good" | "warning" | "bad"} kind
 * @param {Child[]} content
 */
export function notice(kind, ...content) {
  return h(
    "p",
    { class: `notice ${kind}` },
    icon(kind === "good" ? "check" : "alert"),
    h("span", {}, ...content),
  );
}

/** @param {string} message */
export function toast(message) {
  fill(find("#toast"), h("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(find("#toast")), TOAST_MS);
}

/**
 * @param {string[]} heads The last is of money.
 * @param {Child[][]} lines
 */
export function table(heads, lines) {
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  return h(
    "table",
    {},
    h("thead", {}, head),
    h("tbody", {}, ...lines.map((line) => h("tr", {}, ...line.map((text) => h("td", {}, text))))),
  );
}
