// What `night check` says of a programme: its mistakes, each with a way to its control, and what to
// expect of the night.

import { findAll, h } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { sentence } from "../core/sentence.js";
import { figures, notice } from "../parts/page.js";
import { slotName } from "./fields.js";

/**
 * As `bingo night check --json` gives it. All but the first three are there only if it is ok.
 * @typedef {{line?: number, code: string, field?: string, text: string}} Finding
 * @typedef {{name: string, section: import("./draft.js").Section}} Place A slot, and its section.
 * @typedef {object} Forecast
 * @property {boolean} ok
 * @property {Finding[]} mistakes
 * @property {Finding[]} warnings
 * @property {number} minutes
 * @property {number} sales
 * @property {number} prizes
 * @property {import("../../shared/money.js").Money} money
 * @property {?{books: number}} cover
 * @property {{name: string, minutes: number, deck?: string, stages?: {gift?: string}[]}[]} items
 * @property {{name: string, amount: number, within: number, chance: number}[]} jackpots
 */

/** @param {Forecast} forecast */
function outlook({ minutes, sales, prizes, money: style, cover, items, jackpots }) {
  const gifts = items.flatMap(({ stages = [] }) => stages.flatMap(({ gift }) => gift ?? []));
  const lines = [
    cover && _("Books to sell to cover the prizes: {1}", cover.books),
    gifts.length > 0 && _("Gifts: {1}", gifts.join(" · ")),
    ...jackpots.flatMap(({ name, amount, within, chance }) => [
      _("The jackpot {1} stands at {2}, within {3} calls.", name, money(amount, style), within),
      _("Chance that {1} is won: {2}", name, `${(chance * 100).toFixed(1)}%`),
    ]),
  ];
  const length = (/** @type {number} */ count) => _("{1} min", Math.round(count));
  return [
    figures([
      [_("Length"), length(minutes)],
      [_("If all sell"), money(sales, style)],
      [_("Prizes"), money(prizes, style)],
    ]),
    h(
      "ul",
      { class: "plain" },
      ...items.map((item) =>
        h(
          "li",
          {},
          h("span", {}, item.name || _("Break")),
          " ",
          h("span", {}, length(item.minutes)),
        ),
      ),
    ),
    ...lines.map((line) => line && h("p", { class: "dim" }, line)),
  ];
}

/**
 * Where the control that cures a finding is; null if only the programme's text shows its line.
 * @param {import("./draft.js").Draft} draft
 * @param {HTMLElement} forms
 * @param {Finding} finding
 * @returns {?Place}
 */
export function placeOf(draft, forms, { line, field = "" }) {
  const found = line ? draft.locate(line) : null;
  if (!found) return null;
  const { section, key } = found;
  const slots = findAll("[data-error]", forms).map(({ dataset }) => dataset.error);
  const name = [field || key, key]
    .map((each) => slotName(section, each))
    .find((each) => slots.includes(each));
  return name ? { name, section } : null;
}

/**
 * The mistakes as errors of the forms' fields, by slot.
 * @param {Finding[]} mistakes
 * @param {(finding: Finding) => ?Place} find
 */
export function errorsOf(mistakes, find) {
  /** @type {Record<string, string>} */
  const errors = {};
  for (const mistake of mistakes) {
    const name = find(mistake)?.name;
    if (name) errors[name] = [errors[name], sentence(mistake.text)].filter(Boolean).join("\n");
  }
  return errors;
}

/**
 * @param {Forecast} forecast
 * @param {(finding: Finding) => ?Place} find
 * @param {(finding: Finding) => unknown} goTo
 */
export function verdictOn(forecast, find, goTo) {
  const remark = (/** @type {"bad" | "warning"} */ kind, /** @type {Finding} */ finding) => {
    const section = find(finding)?.section;
    const unnamed = {
      night: _("The night"),
      break: _("Break"),
      game: _("Game"),
      book: _("Book"),
      jackpot: _("Jackpot"),
    }[section?.kind ?? ""];
    const where = section?.name || unnamed || (finding.line && _("Line {1}", finding.line));
    if (!where) return notice(kind, sentence(finding.text));
    const way = h("button", { type: "button", class: "link", onclick: () => goTo(finding) }, where);
    return notice(kind, way, ": ", finding.text);
  };
  return [
    ...forecast.mistakes.map((each) => remark("bad", each)),
    ...forecast.warnings.map((each) => remark("warning", each)),
    ...(forecast.ok ? outlook(forecast) : []),
  ];
}
