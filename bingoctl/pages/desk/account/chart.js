// A chart of a season: each night's takings beside its net.

import { h, setVariables } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _, day } from "../../shared/texts.js";

const MOST_LABELS = 7;

/**
 * The table below it has the same figures, for those who cannot see it.
 * @param {{date: string, title: string, sales: number, refunds: number, net: number}[]} nights
 * @param {import("../../shared/money.js").Money} style
 */
export function chart(nights, style) {
  const values = nights.map(({ sales, refunds, net }) => [sales - refunds, net]);
  const top = Math.max(0, ...values.flat());
  const bottom = Math.min(0, ...values.flat());
  const share = (/** @type {number} */ value) => (value - bottom) / (top - bottom || 1);
  const every = Math.ceil(nights.length / MOST_LABELS);

  /** @type {(name: string, low: number, high: number, text?: string) => HTMLElement} */
  const placed = (name, low, high, text = "") => {
    const element = h("span", { class: name }, text);
    setVariables(element, { low: share(low), high: share(high) });
    return element;
  };
  const columns = nights.map(({ date, title }, i) =>
    h(
      "div",
      {
        title: `${day(date)} · ${title}\n${_("Takings")}: ${money(values[i][0], style)}\n${_("Net")}: ${money(values[i][1], style)}`,
      },
      ...values[i].map((value, nth) =>
        placed(nth ? "net" : "takings", Math.min(0, value), Math.max(0, value)),
      ),
      i % every === 0 && h("small", {}, day(date)),
    ),
  );
  const levels = [...new Set([top, 0, bottom])].filter(
    (level) => level === 0 || Math.abs(share(level) - share(0)) > 0.1,
  );
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": _("Each night's takings and net") },
    h(
      "div",
      { class: "legend" },
      h("span", { class: "takings" }),
      _("Takings"),
      h("span", { class: "net" }),
      _("Net"),
    ),
    h(
      "div",
      { class: "plot" },
      ...levels.map((level) => placed("level", level, level, money(level, style))),
      ...columns,
    ),
  );
}
