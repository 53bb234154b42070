// Finding and making elements. Text reaches a page as text nodes alone, never as markup.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function findAll(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
export function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * Makes an element. A child that is false, null or empty is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes A function is a listener; false and null are left out.
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/**
 * An SVG as a picture, in which it has no origin, runs no script and loads nothing.
 * @param {string} svg
 * @param {string} alt
 */
export function picture(svg, alt) {
  return h("img", { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`, alt });
}

/**
 * Gives the style sheets numbers to lay an element out by.
 * @param {HTMLElement} element
 * @param {Record<string, number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Replaces an element's content, unless it was made from the same facts. So an animation does not
 * start over, and a screen reader does not repeat itself.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => (Node | string)[]} makeContent
 */
export function refill(element, facts, makeContent) {
  const key = JSON.stringify(facts);
  if (filledFrom.get(element) === key) return;
  filledFrom.set(element, key);
  element.replaceChildren(...makeContent());
}
