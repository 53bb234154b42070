// The form with which a sale is recorded. The daemon says what it comes to.

import { fill, h, refill } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { attempt, run } from "../core/api.js";
import { sentence } from "../core/sentence.js";
import { state } from "../core/state.js";
import { shareWithHall } from "../parts/devices.js";
import {
  across,
  button,
  buttons,
  checkField,
  choiceField,
  field,
  folded,
  form,
  iconButton,
  selectField,
  setError,
} from "../parts/form.js";
import { notice, row, rows } from "../parts/page.js";
import { lotsText, rangesOf, shareTickets, showPlayersLink } from "./books.js";
import { scanner } from "./scanner.js";

/**
 * @typedef {import("./books.js").Door} Door
 * @typedef {import("./books.js").Lot} Lot
 */

const QUIET_MS = 120;
// After a sale, so that a second tap does not sell the next book.
const REST_MS = 800;

/**
 * @param {Lot[]} lots
 * @returns {string[]} As a command's range has them.
 */
function wordsOf(lots) {
  return lots.map(({ kind, range }) => `${kind}:${range}`);
}

/**
 * @param {() => Door} door
 * @param {(till: string) => Promise<void>} reload Once it is done, the door shows all earlier sales.
 */
export function makeTill(door, reload) {
  const isHost = state.role === "host";
  const tillKey = `desk-till-${door().night}`;
  const buyerKey = `desk-buyer-${door().night}`;
  const sale = { kind: "", count: 1, online: false, free: false, isTyped: false };
  /** @type {Lot[]} */
  let basket = [];
  let asked = { words: "", seq: 0 };
  let timer = 0;
  let isSelling = false;
  let adding = Promise.resolve();
  const kind = () => door().kinds.find(({ name }) => name === sale.kind) ?? door().kinds[0];
  const till = () => (door().tills?.includes(recall(tillKey)) ? recall(tillKey) : "");
  const cost = (/** @type {number} */ amount) => money(amount, door().money);
  const suggestion = () => rangesOf(kind().next.slice(0, sale.count));
  const books = h("input", {
    autocomplete: "off",
    oninput: () => ((sale.isTyped = true), update()),
  });
  const buyer = h("input", {
    autocomplete: "off",
    value: recall(buyerKey),
    oninput: () => remember(buyerKey, buyer.value),
  });
  const total = h("input", { autocomplete: "off", inputmode: "decimal", oninput: update });
  const booksField = field(_("Book numbers"), books, {
    name: "range",
    hint: _("Such as 17, or 17-19,25. Or scan them."),
  });
  const slot = /** @type {Element} */ (booksField.querySelector(".error"));
  const submit = h("button", { class: "primary large" }, _("Sell"));
  const [tills, chooser, contents] = [h("div", {}), h("div", {}), h("div", {})];
  const [taken, done] = [h("div", { role: "status" }), h("div", { role: "status" })];

  /** @param {string[]} parts */
  function wordsFor(parts) {
    const options = { seller: till(), free: sale.free, total: !sale.free && total.value.trim() };
    return { operands: [parts.join(",")], options };
  }
  const typed = () => (books.value.trim() ? [`${kind().name}:${books.value}`] : []);
  const whole = () => [...wordsOf(basket), ...typed()];

  /** @param {string[]} parts */
  function quote(parts) {
    const { operands, options } = wordsFor(parts);
    return { operands, options: { ...options, "dry-run": true } };
  }

  /** The seller may have that very book in their hand, so only they can change a suggestion. */
  function suggest(changes = {}) {
    Object.assign(sale, changes, { isTyped: false });
    books.value = suggestion();
    setError(slot, "");
    update();
  }

  /** @param {import("../core/api.js").Result} result */
  function showQuote({ ok, output, error }) {
    const isTaken =
      !sale.isTyped && ["book-sold", "book-held", "book-held-by-other"].includes(error?.code ?? "");
    const next = suggestion();
    if (ok) submit.textContent = _("Sell for {1}", cost(output.amount));
    else submit.textContent = _("Sell");
    fill(
      taken,
      isTaken &&
        notice(
          "warning",
          error?.code === "book-sold" && basket.length === 0
            ? _("Book {1} has just been sold at another till.", books.value)
            : sentence(error?.text ?? ""),
          " ",
          next &&
            next !== books.value &&
            button(_("Sell book {1} instead", next), "quiet", () => suggest()),
        ),
    );
  }

  function askPrice() {
    const words = quote(whole());
    const question = { words: JSON.stringify(words), seq: door().seq };
    const isSameSale = question.words === asked.words;
    if ((isSameSale && question.seq === asked.seq) || isSelling) return;
    asked = question;
    clearTimeout(timer);
    if (!isSameSale)
      submit.textContent =
        whole().length || sale.isTyped || !isHost || till() ? _("Sell") : _("Sold out");
    if (whole().length === 0) return fill(taken);
    timer = setTimeout(async () => {
      const result = await attempt("sell", words).catch(() => null);
      if (result && asked === question && !isSelling) showQuote(result);
    }, QUIET_MS);
  }

  /**
   * Puts books into the basket, once the daemon has said which they are and that they can be sold.
   * @param {() => string[]} parts
   */
  function add(parts) {
    const work = async () => {
      const words = quote([...wordsOf(basket), ...parts()]);
      basket = (await run("sell", { ...words, options: { ...words.options, total: "" } })).lots;
      Object.assign(sale, { isTyped: true });
      books.value = "";
      fill(done);
      setError(slot, "");
      update();
    };
    return (adding = adding.then(work).catch(({ message }) => (setError(slot, message), update())));
  }

  /** @param {Lot} lot */
  function lotRow(lot) {
    const name = lotsText([lot], door().kinds.length > 1);
    const remove = () => (
      (basket = basket.filter((each) => each !== lot)),
      basket.length ? update() : suggest()
    );
    return row(_("Book {1}", name), "", iconButton("close", _("Remove {1}", name), remove));
  }

  function update() {
    if (!kind()) return;
    if (!sale.isTyped && !books.value) books.value = suggestion();
    const choices = door().kinds.map(({ name, price }) => [name, name, price]);
    const chooseKind = (/** @type {string} */ name) => suggest({ kind: name });
    refill(chooser, choices, () =>
      choices.length > 1
        ? [choiceField(_("Kind of book"), kind().name, choices, chooseKind)]
        : [h("p", { class: "dim" }, _("Price: {1}", kind().price))],
    );
    const names = door().tills ?? [];
    const chooseTill = (/** @type {string} */ name) => (
      remember(tillKey, name),
      reload(name).then(() => suggest())
    );
    refill(tills, names, () =>
      names.length
        ? [
            selectField(
              _("Till"),
              till(),
              [["", _("No till")], ...names.map((name) => [name, name])],
              chooseTill,
            ),
          ]
        : [],
    );
    refill(contents, basket, () =>
      basket.length ? [h("h3", {}, _("In the basket")), rows(basket.map(lotRow))] : [],
    );
    more.hidden = choices.length < 2;
    askPrice();
  }

  async function sell() {
    await adding;
    const { online } = sale;
    fill(done);
    if (online && !(await shareWithHall())) return;
    const { operands, options } = wordsFor(whole());
    const to = buyer.value;
    isSelling = true;
    try {
      const sold = await run("sell", { operands, options: { ...options, to, online } });
      const rest = new Promise((resolve) => setTimeout(resolve, REST_MS));
      const what = [
        _("Sold: book {1}", lotsText(sold.lots, sold.lots.length > 1)),
        to,
        cost(sold.amount),
      ];
      const send = button(_("Send the ticket"), "", () => shareTickets(door().night, sold.lots));
      fill(taken);
      fill(
        done,
        notice("good", what.filter(Boolean).join(" · ")),
        sold.late && notice("warning", sold.late),
        buttons(send),
      );
      remember(buyerKey, (buyer.value = ""));
      // Another price is the exception, so it does not carry over to the next in the queue.
      if (sale.free) gift?.querySelector("input")?.click();
      [basket, total.value] = [[], ""];
      /** @type {HTMLInputElement} */ (howMany.querySelector("input")).checked = true;
      await reload(till()).finally(() => ((isSelling = false), suggest({ count: 1 })));
      await rest;
      if (online && sold.path) await showPlayersLink(sold);
    } finally {
      isSelling = false;
      askPrice();
    }
  }

  const counts = [1, 2, 3, 4, 5, 6].map((count) => [String(count), String(count)]);
  const howMany = choiceField(_("How many books"), "1", counts, (count) =>
    suggest({ count: Number(count) }),
  );
  const more = button(_("Add to the basket"), "", () => add(typed));
  const gift = isHost
    ? checkField(_("Give it away"), false, (free) => ((sale.free = free), update()))
    : null;
  const element = form(
    submit,
    sell,
    slot,
    tills,
    chooser,
    howMany,
    across(
      booksField,
      field(_("Name"), buyer, { name: "to", hint: _("If given, a win is announced by it") }),
    ),
    buttons(more),
    contents,
    taken,
    buttons(
      checkField(_("Plays on a phone"), false, (online) => (sale.online = online)),
      gift,
    ),
    isHost &&
      folded(
        _("Another price"),
        field(_("Another price, for all together"), total, { name: "total" }),
      ),
    submit,
    done,
  );
  const scan = scanner((code) => add(() => [code]).then(() => books.focus()));
  return {
    element,
    update,
    till,
    forget: () => fill(done),
    press: (/** @type {KeyboardEvent} */ event) =>
      void (document.querySelector("dialog") || scan(event)),
  };
}
