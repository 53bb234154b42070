// What a browser keeps over reloads, and shares among its tabs.

/**
 * What the browser refused to store. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(`bingo-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`bingo-${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

/**
 * Makes a button a switch that keeps its position, and returns a function that reads it.
 * @param {HTMLElement} button
 * @param {() => void} onPress
 * @param {object} [how]
 * @param {string} [how.key] Under which it is kept.
 * @param {boolean} [how.usual] Its position until it is first pressed.
 */
export function makeSwitch(
  button,
  onPress,
  { key = `${button.id}-${location.pathname}`, usual = false } = {},
) {
  const isOn = () => (recall(key) ?? usual) === true;
  const show = () => button.setAttribute("aria-pressed", String(isOn()));
  button.addEventListener("click", () => {
    remember(key, !isOn());
    show();
    onPress();
  });
  addEventListener("storage", show);
  show();
  return isOn;
}
