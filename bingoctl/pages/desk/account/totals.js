// The totals of a night or a season.

import { money } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { figures } from "../parts/page.js";

/** @typedef {Record<"sales" | "refunds" | "prizes" | "income" | "expenses" | "net" | "attendance", number>} Totals */

/** @param {Totals & {money: import("../../shared/money.js").Money}} account */
export function totalsOf(account) {
  const sum = (/** @type {number} */ amount) => money(amount, account.money);
  const totals = figures([
    [_("Sales"), sum(account.sales)],
    [_("Refunds"), sum(-account.refunds)],
    [_("Prizes"), sum(-account.prizes)],
    [_("Other money"), sum(account.income - account.expenses)],
    [_("Net"), sum(account.net)],
  ]);
  totals.classList.add("sum");
  return totals;
}
