// The dialogs in which books and cash pass between the host and a seller.

import { h } from "../../shared/dom.js";
import { money, plainMoney } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { run, runAndSave } from "../core/api.js";
import { chosenPaper } from "../core/paper.js";
import { askAndDo, confirm, openMenu } from "../parts/dialog.js";
import { button, field, selectField, textField } from "../parts/form.js";
import { notice } from "../parts/page.js";
import { lotsText } from "./books.js";
import { makeLink } from "./links.js";
import { scanner } from "./scanner.js";

/**
 * @typedef {import("./books.js").Seller} Seller
 *
 * @typedef {object} Roll As `bingo seller list --json` gives it.
 * @property {number} night
 * @property {Seller[]} sellers
 * @property {import("./books.js").Lot[]} stock
 * @property {{name: string, price: number}[]} kinds
 * @property {import("../../shared/money.js").Money} money
 */

/**
 * The fields for some books, which can also be scanned one after the other.
 * @param {Roll} roll
 * @param {string} label
 * @param {import("./books.js").Lot[]} from The books to choose among.
 * @param {string} where Says so, with {1} for them.
 */
function booksFields(roll, label, from, where) {
  const input = h("input", { autocomplete: "off" });
  const words = {
    book: from[0]?.kind ?? roll.kinds[0]?.name ?? "",
    range: () => input.value.trim(),
  };
  const choices = roll.kinds.map(({ name }) => [name, name]);
  const hint = from.length
    ? where.replace("{1}", lotsText(from, choices.length > 1).slice(0, 300))
    : undefined;
  input.addEventListener(
    "keydown",
    scanner((code) => (input.value = [words.range(), code].filter(Boolean).join(","))),
  );
  const fields = [
    choices.length > 1 &&
      selectField(_("Kind of book"), words.book, choices, (name) => (words.book = name), {
        name: "book",
      }),
    field(label, input, { name: "range", hint }),
  ];
  return { words, fields };
}

/**
 * @param {Roll} roll
 * @param {Seller} [seller] Without one, it asks for a name.
 */
export function handOut(roll, seller) {
  const { words, fields } = booksFields(
    roll,
    _("Book numbers"),
    roll.stock,
    _("Such as 1-120. In stock: {1}"),
  );
  const name = h("input", { autocomplete: "off", list: "seller-names", value: seller?.name });
  const names = h(
    "datalist",
    { id: "seller-names" },
    ...roll.sellers.map((each) => h("option", { value: each.name })),
  );
  let change = "";
  const content = [
    !seller && field(_("Name of the till or seller"), name, { name: "name" }),
    names,
    ...fields,
    textField(_("Change for a till"), "", (value) => (change = value.trim()), {
      name: "float",
      hint: _("A negative amount takes back a mistake."),
    }),
  ];
  return askAndDo(
    seller ? _("Hand out to {1}", seller.name) : _("Hand out books"),
    content,
    _("Hand out"),
    () =>
      run("seller give", {
        night: roll.night,
        operands: [name.value, ...(words.range() ? [words.range()] : [])],
        options: { book: words.book, float: change },
      }),
  );
}

/**
 * @param {Roll} roll
 * @param {Seller} seller
 */
export function takeBack(roll, seller) {
  const { words, fields } = booksFields(
    roll,
    _("The unsold books"),
    seller.holds,
    _("Type or scan them. Held: {1}"),
  );
  return askAndDo(_("Take back from {1}", seller.name), fields, _("Take back"), () =>
    run("seller return", {
      night: roll.night,
      operands: [seller.name, words.range()],
      options: { book: words.book },
    }),
  );
}

/**
 * @param {Roll} roll
 * @param {Seller} seller
 */
function recordSale(roll, seller) {
  const { words, fields } = booksFields(
    roll,
    _("Book numbers"),
    seller.holds,
    _("Type or scan them. Held: {1}"),
  );
  let to = "";
  const buyer = textField(_("Name"), "", (value) => (to = value), {
    name: "to",
    hint: _("If given, a win is announced by it"),
  });
  return askAndDo(_("A sale by {1}", seller.name), [...fields, buyer], _("Sell"), () =>
    run("sell", {
      night: roll.night,
      operands: [words.range()],
      options: { book: words.book, seller: seller.name, to },
    }),
  );
}

/**
 * @param {Roll} roll
 * @param {Seller} seller
 */
export function settle(roll, seller) {
  const priceOf = (/** @type {string} */ kind) =>
    roll.kinds.find(({ name }) => name === kind)?.price ?? 0;
  const usual = seller.holds.reduce((sum, { kind, count }) => sum + count * priceOf(kind), 0);
  let amount = "";
  const content = [
    h(
      "p",
      {},
      _(
        "These are recorded as sold, for {1} at the list price: {2}",
        money(usual, roll.money),
        lotsText(seller.holds, roll.kinds.length > 1).slice(0, 300),
      ),
    ),
    notice("warning", _("Take back the unsold books first.")),
    textField(_("Another price, for all together"), "", (value) => (amount = value.trim()), {
      name: "amount",
      mode: "decimal",
      hint: _("For example, if some went at an offer or an earlier price."),
    }),
  ];
  return askAndDo(_("{1} has sold the rest", seller.name), content, _("Record as sold"), () =>
    run("seller settle", {
      night: roll.night,
      operands: [seller.name],
      options: { amount, held: String(seller.held) },
    }),
  );
}

/**
 * @param {{night: number, money: Roll["money"]}} roll
 * @param {{name: string, owes: number}} seller
 */
export function takeCash(roll, seller) {
  let amount = seller.owes > 0 ? plainMoney(seller.owes, roll.money) : "";
  const input = textField(_("Amount"), amount, (value) => (amount = value.trim()), {
    name: "amount",
    hint: _("Count it first. A negative amount takes back a mistake."),
  });
  return askAndDo(_("Cash from {1}", seller.name), [input], _("Record"), () =>
    run("seller pay", { night: roll.night, operands: [seller.name, amount] }),
  );
}

/**
 * @param {number} night
 * @param {string} seller
 */
export function saveReceipt(night, seller) {
  const name = `receipt-${night}-${seller.replace(/[^\p{L}\p{N}]+/gu, "-")}`;
  return runAndSave("night account", "pdf", name, {
    folder: `accounts/${night}`,
    operands: [String(night)],
    options: { seller, paper: chosenPaper() },
  });
}

/**
 * @param {Roll} roll
 * @param {Seller} seller
 */
function rename({ night }, seller) {
  let { name } = seller;
  const input = textField(_("Name"), name, (value) => (name = value), { name: "name" });
  return askAndDo(seller.name, [input], _("Rename"), () =>
    run("seller rename", { night, operands: [seller.name, name] }),
  );
}

/**
 * The rarer things to do about a seller.
 * @param {Roll} roll
 * @param {Seller} seller
 */
export function showMore(roll, seller) {
  const words = { night: roll.night, operands: [seller.name] };
  const endLink = () =>
    confirm(
      _("End the link"),
      _("{1} can then sell nothing from it. Their sales so far stay.", seller.name),
      _("End the link"),
      () => run("seller link", { ...words, options: { end: true } }),
    );
  const unsettle = () =>
    confirm(
      _("Take back “Sold the rest”"),
      _("Those books are held by {1} again, and are not sold.", seller.name),
      _("Take it back"),
      () => run("seller settle", { ...words, options: { undo: true } }),
    );
  openMenu(
    seller.name,
    button(_("Hand out more"), "", () => handOut(roll, seller)),
    button(_("Record a sale"), "", () => recordSale(roll, seller)),
    button(seller.link ? _("Make a new link") : _("Make a link"), "", () =>
      makeLink(seller.name, false),
    ),
    seller.link && button(_("End the link"), "", endLink),
    button(_("Receipt"), "", () => saveReceipt(roll.night, seller.name)),
    button(_("Rename"), "", () => rename(roll, seller)),
    seller.sold > 0 && button(_("Take back “Sold the rest”"), "", unsettle),
  );
}
