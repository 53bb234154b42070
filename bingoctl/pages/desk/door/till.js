// The form with which a seller records a sale.

import { fill, h, refill } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { attempt, succeeded } from "../core/api.js";
import { state } from "../core/state.js";
import { shareWithHall, showLink } from "../parts/devices.js";
import {
  across,
  button,
  buttons,
  checkField,
  choiceField,
  field,
  form,
  setError,
} from "../parts/form.js";
import { notice } from "../parts/page.js";

/**
 * @typedef {{first: number, last: number, buyer?: string, price?: number, paid?: number, since?: number}} Run
 * @typedef {{name: string, price: number, copies: number, plays: boolean, sold: Run[]}} Kind
 */

/** @param {Run} run */
export function rangeOf({ first, last }) {
  return first === last ? String(first) : `${first}-${last}`;
}

/**
 * So many unsold books after the highest that is sold, and then from the gaps.
 * @param {Kind} kind
 * @param {number} count
 */
function nextBooks({ sold, copies }, count) {
  const highest = sold[sold.length - 1]?.last ?? 0;
  /** @type {Run[]} */
  const runs = [];
  for (let step = 0, left = count; step < copies && left > 0; step++) {
    const book = ((highest + step) % copies) + 1;
    if (book <= highest && sold.some(({ first, last }) => first <= book && book <= last)) continue;
    if (runs[runs.length - 1]?.last === book - 1) runs[runs.length - 1].last = book;
    else runs.push({ first: book, last: book });
    left--;
  }
  return runs.map(rangeOf).join(",");
}

/**
 * @param {string} range Such as "17-19,25".
 * @returns {Run[]}
 */
function runsOf(range) {
  const parts = range.split(",").map((part) => part.split("-").map(Number));
  return parts.map(([first, last = first]) => ({ first, last }));
}

/**
 * How many books a range names, to show a total before it is sent.
 * @param {string} range
 */
function countOf(range) {
  return runsOf(range).reduce(
    (sum, { first, last }) => sum + (first && last >= first ? last - first + 1 : NaN),
    0,
  );
}

/**
 * Whether any book of a range that the till has suggested is sold.
 * @param {Kind} kind
 * @param {string} range
 */
function isTaken({ sold }, range) {
  return runsOf(range).some((run) =>
    sold.some(({ first, last }) => first <= run.last && run.first <= last),
  );
}

/** @param {{path: string, books: number[]}} sale */
export function showPlayersLink({ path, books }) {
  const url =
    (state.display_url ?? "").replace(/\/$/, "") + (path.startsWith("/") ? path : `/${path}`);
  return showLink(
    _("The player's link"),
    _("The player scans this to get book {1} on their phone.", books.join(", ")),
    url,
  );
}

/**
 * @param {() => Kind[]} kinds
 * @param {() => Promise<void>} reload
 */
export function makeTill(kinds, reload) {
  const isHost = state.role === "host";
  const sale = { kind: "", count: 1, online: false, free: false, isTyped: false };
  // The seller may have that very book in their hand, so only they can change a suggestion.
  let suggestedFor = "";
  let isSelling = false;
  const kind = () => kinds().find(({ name }) => name === sale.kind) ?? kinds()[0];
  const cost = (/** @type {number} */ amount) => money(amount, state.night?.money);
  const books = h("input", {
    autocomplete: "off",
    oninput: () => ((sale.isTyped = true), update()),
  });
  const buyer = h("input", {
    autocomplete: "off",
    value: recall("desk-buyer"),
    oninput: () => remember("desk-buyer", buyer.value),
  });
  const booksField = field(_("Book numbers"), books, { hint: _("Such as 17, or 17-19,25") });
  const slot = /** @type {Element} */ (booksField.querySelector(".error"));
  const submit = h("button", { class: "primary large" });
  const [chooser, taken, done] = [
    h("div", {}),
    h("div", { role: "status" }),
    h("div", { role: "status" }),
  ];
  const counts = [1, 2, 3, 4, 5, 6].map((count) => [String(count), String(count)]);
  const choose = (/** @type {object} */ changes) => (
    Object.assign(sale, changes),
    setError(slot, ""),
    update()
  );

  function suggest(changes = {}) {
    suggestedFor = "";
    choose({ ...changes, isTyped: false });
  }

  function showTaken() {
    const isStale = !sale.isTyped && !isSelling && books.value && isTaken(kind(), books.value);
    const next = isStale ? nextBooks(kind(), sale.count) : "";
    refill(taken, [isStale && books.value, next], () =>
      isStale
        ? [
            notice(
              "warning",
              _("Book {1} has just been sold at another till.", books.value),
              " ",
              next && button(_("Sell book {1} instead", next), "quiet", () => suggest()),
            ),
          ]
        : [],
    );
  }

  function update() {
    if (!kind()) return;
    const wanted = JSON.stringify([state.night?.night, kind().name]);
    if (!sale.isTyped && (suggestedFor !== wanted || !books.value))
      books.value = nextBooks(kind(), sale.count);
    suggestedFor = wanted;
    showTaken();
    const total = countOf(books.value) * (sale.free ? 0 : kind().price);
    submit.textContent = Number.isNaN(total)
      ? books.value || sale.isTyped
        ? _("Sell")
        : _("Sold out")
      : _("Sell for {1}", cost(total));
    const choices = kinds().map(({ name, price }) => [name, name, cost(price)]);
    const chooseKind = (/** @type {string} */ name) => suggest({ kind: name });
    refill(chooser, choices, () =>
      choices.length > 1 ? [choiceField(_("Kind of book"), kind().name, choices, chooseKind)] : [],
    );
  }

  async function sell() {
    const range = books.value;
    const { online, free } = sale;
    fill(done);
    if (online && !(await shareWithHall())) return;
    isSelling = true;
    try {
      const options = { book: kind().name, to: buyer.value, online, free };
      const sold = succeeded(await attempt("sell", { operands: [range], options })).output;
      const what = [_("Sold: book {1}", range), buyer.value, "amount" in sold && cost(sold.amount)];
      fill(
        done,
        notice("good", what.filter(Boolean).join(" · ")),
        sold.late && notice("warning", sold.late),
      );
      remember("desk-buyer", (buyer.value = ""));
      // A gift is the exception, so it does not carry over to the next in the queue.
      if (free) gift?.querySelector("input")?.click();
      await reload().finally(suggest);
      if (online) await showPlayersLink(sold);
    } finally {
      isSelling = false;
      showTaken();
    }
  }

  const gift = isHost ? checkField(_("Give it away"), false, (free) => choose({ free })) : null;
  const element = form(
    submit,
    sell,
    slot,
    chooser,
    choiceField(_("How many books"), "1", counts, (count) => suggest({ count: Number(count) })),
    across(
      booksField,
      field(_("Name"), buyer, { name: "to", hint: _("If given, a win is announced by it") }),
    ),
    taken,
    buttons(
      checkField(_("Plays on a phone"), false, (online) => choose({ online })),
      gift,
    ),
    submit,
    done,
  );
  return { element, update };
}
