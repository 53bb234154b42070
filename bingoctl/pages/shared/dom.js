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

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} content
 */
export function make(tag, className, ...content) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...content);
  return element;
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
