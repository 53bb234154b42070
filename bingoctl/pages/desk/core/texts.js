// Sentences, money and dates as the user reads them.

/** @type {{language: string, texts: Record<string, string>}} */
let known = { language: "en", texts: {} };

export async function loadTexts() {
  known = await (await fetch("texts")).json();
  document.documentElement.lang = known.language;
}

/**
 * A sentence in the user's language, with values in place of {1}, {2} and so on. The build finds
 * those that are one string in double quotes, straight after the parenthesis.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function _(english, ...values) {
  const own = Object.prototype.hasOwnProperty.call(known.texts, english)
    ? known.texts[english]
    : english;
  return own.replace(/\{(\d)\}/g, (whole, n) => String(values[n - 1] ?? whole));
}

/**
 * How the command line writes a currency.
 * @typedef {object} Money
 * @property {string} zero No money, with the currency's sign or code.
 * @property {string} number The number within that.
 * @property {number} digits
 * @property {string} [locale] Whose marks its numbers have.
 */

/**
 * An amount as it can be typed.
 * @param {number} hundredths
 * @param {Money} [style]
 */
export function plainMoney(hundredths, style) {
  return (hundredths / 100).toFixed(style?.digits === 0 && hundredths % 100 === 0 ? 0 : 2);
}

/**
 * @param {number} hundredths
 * @param {Money} [style]
 */
export function money(hundredths, style = { zero: "0", number: "0", digits: 2 }) {
  const { zero, number, digits, locale } = style;
  const size = Math.abs(hundredths);
  const written = locale
    ? (size / 100).toLocaleString(`${locale}-u-nu-latn`, { minimumFractionDigits: digits })
    : plainMoney(size);
  return (hundredths < 0 ? "−" : "") + zero.replace(number, written);
}

/** @param {string | number} time */
export function when(time) {
  return new Date(time).toLocaleString(known.language, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * The command line's messages begin in lower case, unless with a file's name.
 * @param {string} message
 */
export function sentence(message) {
  const start = /^(\S+\.\w|--)/.test(message)
    ? message
    : message.charAt(0).toUpperCase() + message.slice(1);
  return /[.!?]$/.test(start) ? start : `${start}.`;
}
