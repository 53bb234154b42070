// Amounts of money, written as the command line writes them.

/**
 * How a currency is written.
 * @typedef {object} Money
 * @property {string} zero An amount of 0, with the currency's sign or code.
 * @property {string} number The digits of that amount alone.
 * @property {number} digits
 * @property {string} [locale] Gives the decimal mark and the grouping.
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
