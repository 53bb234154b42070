// The account of a season.

import { fill, h } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _, day } from "../../shared/texts.js";
import { chart } from "../account/chart.js";
import { totalsOf } from "../account/totals.js";
import { run, runAndSave } from "../core/api.js";
import { afterTyping } from "../core/drafts.js";
import { chosenPaper } from "../core/paper.js";
import { across, button, errorSlot, field, setError } from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { empty, heading, page, panel, table } from "../parts/page.js";

/**
 * As `bingo night account --from DATE --json` gives them.
 * @typedef {import("../account/totals.js").Totals & {currency: string, owed: number}} Sums
 * @typedef {{name: string, amount: number, paid: number, next_amount: number}} Pot
 * @typedef {Sums & {night: number, date: string, title: string, jackpots: Pot[]}} Night
 * @typedef {Sums & {money: import("../../shared/money.js").Money}} Currency
 */

const YEAR_MS = 365 * 24 * 3600 * 1000;
const FIRST_DAY = "1000-01-01";

/**
 * Money of two currencies is never added up, so each has panels of its own.
 * @param {Currency} currency
 * @param {Night[]} all
 */
function panelsOf(currency, all) {
  const nights = all.filter((night) => night.currency === currency.currency);
  const sum = (/** @type {number} */ amount) => money(amount, currency.money);
  const lines = nights.map((night) => [
    day(night.date),
    h("a", { href: `#account/${night.night}` }, night.title || _("Night {1}", night.night)),
    String(night.attendance),
    ...[night.sales - night.refunds, -night.prizes, night.income - night.expenses, night.net].map(
      sum,
    ),
  ]);
  const pots = nights.flatMap(({ date, jackpots }) =>
    jackpots.map((pot) => [
      day(date),
      pot.name,
      ...[pot.amount, pot.paid, pot.next_amount].map(sum),
    ]),
  );
  const heads = [
    _("Date"),
    _("Night"),
    _("Attendance"),
    _("Takings"),
    _("Prizes"),
    _("Other money"),
    _("Net"),
  ];
  return [
    panel(
      nights.length === all.length ? "" : currency.currency || _("Nights without a currency"),
      totalsOf(currency),
      currency.owed > 0 && h("p", {}, _("Sellers have still to hand in {1}.", sum(currency.owed))),
      chart(nights, currency.money),
    ),
    panel(_("Nights"), table(heads, lines)),
    pots.length > 0 &&
      panel(
        _("Jackpots"),
        table([_("Date"), _("Jackpot"), _("Before"), _("Paid out"), _("After")], pots),
      ),
  ];
}

export async function showSeason() {
  const from = h("input", {
    type: "date",
    value: new Date(Date.now() - YEAR_MS).toISOString().slice(0, 10),
  });
  const to = h("input", { type: "date" });
  const days = () => ({ from: from.value || FIRST_DAY, to: to.value });
  const slot = errorSlot();
  const body = h("div", { class: "stack season" });

  const load = afterTyping(
    async () => {
      /** @type {{nights: Night[], currencies: Currency[]}} */
      const { nights, currencies } = await run("night account", { options: days() });
      setError(slot, "");
      fill(
        body,
        ...currencies.flatMap((currency) => panelsOf(currency, nights)),
        nights.length === 0 &&
          empty(
            "money",
            _("No closed night in those days"),
            _("A night counts once it is closed, unless it was a practice."),
          ),
      );
    },
    ({ message }) => (fill(body), setError(slot, message)),
  );
  /** @type {(type: "pdf" | "xlsx", label: string, options?: object) => HTMLElement} */
  const saver = (type, label, options = {}) =>
    button(
      [icon("save"), label],
      "",
      () =>
        runAndSave("night account", type, "season", {
          folder: "accounts/season",
          options: { ...days(), ...options },
        }),
      slot,
    );

  for (const input of [from, to]) input.addEventListener("input", load.soon);
  await load.now();
  return page(
    "",
    heading(
      _("Account of a season"),
      saver("pdf", "PDF", { paper: chosenPaper() }),
      saver("xlsx", "Excel"),
    ),
    panel("", across(field(_("From"), from, {}), field(_("To"), to, {})), slot),
    body,
  );
}
