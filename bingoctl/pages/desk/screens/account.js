// Closing a night, and the accounts of those that are past.

import { fill, h } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _, day, when } from "../../shared/texts.js";
import { totalsOf } from "../account/totals.js";
import { itemThatIs } from "../call/night.js";
import { attempt, run, runAndSave, save } from "../core/api.js";
import { chosenPaper } from "../core/paper.js";
import { sentence } from "../core/sentence.js";
import { refresh, state } from "../core/state.js";
import { saveReceipt, takeBack, takeCash } from "../door/handovers.js";
import { chooseNight } from "../parts/nights.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { button, buttons, textField } from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { empty, heading, link, notice, page, panel, row, rows, table } from "../parts/page.js";

/**
 * As `bingo night account --json` gives it.
 * @typedef {{card: ?number, book: ?number, player: string, amount: number, share: string, tiebreak_ball?: number}} Winner
 * @typedef {{label: string, jackpot?: number, hot_ball?: number, winners: Winner[]}} Stage
 * @typedef {{name: string, stages: Stage[], reason?: string}} Played
 *
 * @typedef {object} Lists
 * @property {Played[]} games
 * @property {Played[]} void
 * @property {string[]} skipped
 * @property {string[]} not_played
 * @property {{name: string, price: number, sold: number, refunded: number, sales: number, refunds: number}[]} books
 * @property {{name: string, won: boolean, amount: number, within: number, next_amount: number, next_within: number}[]} jackpots
 * @property {import("../door/books.js").Seller[]} sellers
 * @property {{kind: string, text?: string, amount?: number}[]} entries
 *
 * @typedef {import("../account/totals.js").Totals & {night: number, date?: string}} Totals
 * @typedef {Lists & Totals & Record<"title" | "state" | "opened", string> & {practice: boolean, money: import("../../shared/money.js").Money}} Account
 */

export async function showAccounts() {
  /** @type {{nights: {night: number, title: string, state: string, practice: boolean, opened: string, date?: string}[]}} */
  const { nights } = await run("night list");
  const items = nights.map((night) => {
    const detail = [
      night.date ? day(night.date) : when(night.opened),
      night.practice && _("Practice"),
      night.state === "open" && _("Still open"),
    ];
    return row(
      night.title,
      detail.filter(Boolean).join(" · "),
      link(_("See the account"), `#account/${night.night}`),
    );
  });
  const none = empty(
    "money",
    _("No night has been played yet"),
    _("Each night's sales, winners and prizes will be kept here."),
    [link(_("Plan a night"), "#plan", "primary")],
  );
  if (items.length === 0) return page(_("Accounts"), none);
  return page(
    "",
    heading(_("Accounts"), link(_("Account of a season"), "#account/season")),
    panel("", rows(items)),
  );
}

/**
 * What one winner of a stage gets.
 * @param {Stage} stage
 * @param {Winner} winner
 * @param {Account["money"]} style
 */
function shareOf({ jackpot, hot_ball: hot }, { share, amount }, style) {
  const extras = [
    jackpot && _("with the jackpot of {1}", money(jackpot, style)),
    hot && _("with {1} for the hot ball", money(hot, style)),
  ];
  return [share, ...(amount ? extras : [])].filter(Boolean).join(", ");
}

/** @param {Account} account */
function gamesPanel({ games, ...account }) {
  const who = (/** @type {Winner} */ { card, book, player, tiebreak_ball: ball }) =>
    [
      player,
      book && _("Book {1}", book),
      card !== null && _("Card # {1}", card),
      ball && _("Drew {1}", ball),
    ]
      .filter(Boolean)
      .join(" · ");
  const lines = games.flatMap(({ name, stages }) =>
    stages
      .flatMap((stage) => {
        const won = stage.winners.length
          ? stage.winners.map((winner) => [who(winner), shareOf(stage, winner, account.money)])
          : [[_("No winner"), ""]];
        return won.map((cells, i) => [i ? "" : stage.label, ...cells]);
      })
      .map((cells, i) => [i ? "" : name, ...cells]),
  );
  const remarks = [
    ...account.void.map(({ name, reason = "" }) => _("Void: {1} ({2})", name, reason)),
    account.skipped.length ? _("Skipped: {1}", account.skipped.join(", ")) : "",
    account.not_played.length ? _("Not played: {1}", account.not_played.join(", ")) : "",
    ...account.entries.map(({ text = "", amount }) => (amount === undefined ? text : "")),
  ];
  const heads = [_("Game"), _("Pattern"), _("Winner"), _("Prize")];
  return panel(
    _("Games"),
    lines.length > 0 && table(heads, lines),
    ...remarks.map((text) => text && h("p", { class: "dim" }, text)),
  );
}

/**
 * @param {"income" | "expense"} kind
 * @param {string} title
 * @param {number} night
 */
function enter(kind, title, night) {
  const typed = { amount: "", text: "" };
  const content = [
    textField(_("What for"), "", (value) => (typed.text = value), { name: "text" }),
    textField(_("Amount"), "", (value) => (typed.amount = value.trim()), {
      name: "amount",
      hint: _("A negative amount takes back a mistake."),
    }),
  ];
  return askAndDo(title, content, _("Add"), () =>
    run(`night ${kind}`, { night, operands: [typed.amount, typed.text] }),
  );
}

/** @param {Account} account */
async function close({ night, sellers }) {
  if (!(await chooseNight(night))) return false;
  const now = itemThatIs("now");
  if (now?.begun && !now.over) {
    const way = _("Play it out, or press More and then End this game.");
    const title = _("{1} is not over", now.label);
    return confirm(title, way, _("Call the game"), () => (location.hash = "call"));
  }
  let attendance = "";
  const holders = sellers.filter(({ held }) => held > 0).map(({ name }) => name);
  const unplayed = (state.night?.items ?? [])
    .filter(
      (item) =>
        !item.is_break && !item.begun && !item.over && ["now", "to_come"].includes(item.state),
    )
    .map((item) => item.label);
  const content = [
    unplayed.length > 0 &&
      notice("warning", _("These have not been played: {1}.", unplayed.join("; "))),
    holders.length > 0 &&
      notice(
        "warning",
        _(
          "These sellers still hold books: {1}. Any that they have sold must be recorded before the close.",
          holders.join(", "),
        ),
      ),
    h("p", {}, _("Nothing more can then be sold, played or entered, and jackpots move on.")),
    textField(_("People who came, if you counted"), "", (value) => (attendance = value.trim()), {
      name: "attendance",
      mode: "numeric",
    }),
  ];
  return askAndDo(_("Close the night"), content, _("Close the night"), () =>
    run("night close", { night, options: { attendance } }),
  );
}

/** @param {string} id */
function reopen(id) {
  const detail = _(
    "It goes on where it stood, with the same books. Its jackpots go back to what they were that night, even if you have set them since.",
  );
  return confirm(_("Reopen the night"), detail, _("Reopen the night"), () =>
    run("night reopen", { operands: [id] }),
  );
}

/**
 * @param {Account} account
 * @param {() => unknown} reload
 */
function sellersPanel(account, reload) {
  const sum = (/** @type {number} */ amount) => money(amount, account.money);
  async function askForBooks(/** @type {string} */ name) {
    /** @type {import("../door/handovers.js").Roll} */
    const roll = await run("seller list", { night: account.night });
    const seller = roll.sellers.find((each) => each.name === name);
    if (seller) await takeBack(roll, seller);
  }
  const lines = account.sellers.map((seller) => [
    seller.name,
    ...[seller.given, seller.sold, seller.returned, seller.held].map(String),
    ...[seller.float, seller.takings, seller.paid, seller.owes].map(sum),
    buttons(
      seller.held > 0 &&
        button(_("Take back"), "quiet", () => askForBooks(seller.name).then(reload)),
      button(_("Cash"), "quiet", () => takeCash(account, seller).then(reload)),
      button(_("Receipt"), "quiet", () => saveReceipt(account.night, seller.name)),
    ),
  ]);
  const heads = [
    _("Seller"),
    _("Given"),
    _("Sold"),
    _("Returned"),
    _("Held"),
    _("Float"),
    _("Takings"),
    _("Paid in"),
    _("Owes"),
    _("What to do"),
  ];
  return (
    lines.length > 0 && panel(_("Sellers"), h("div", { class: "sellers" }, table(heads, lines)))
  );
}

/** @param {string} id */
async function auditNotice(id) {
  const { output, error } = await attempt("night audit", { operands: [id] });
  if (output?.ok)
    return notice(
      "good",
      _("The audit passes: every draw, winner and sale agrees with the record."),
    );
  return notice(
    "bad",
    output?.problem
      ? `${_("The record fails the audit.")} ${sentence(output.problem)}`
      : sentence(error?.text ?? ""),
  );
}

/** @param {string} id */
export async function showAccount(id) {
  const element = h("div", { class: "page" });
  const operands = [id];
  const folder = `accounts/${id}`;
  const key = () => JSON.stringify([state.nights, state.night?.night, state.night?.changes]);
  let shownAt = "";
  let loads = 0;
  const savePdf = () =>
    runAndSave("night account", "pdf", `account-${id}`, {
      folder,
      operands,
      options: { paper: chosenPaper() },
    });
  const saveWorkbook = () =>
    runAndSave("night account", "xlsx", `account-${id}`, { folder, operands });
  const saveCsv = async () =>
    save(`account-${id}.csv`, await run("night account", { operands, options: { csv: true } }));

  async function load() {
    shownAt = key();
    const turn = ++loads;
    /** @type {Account} */
    const account = await run("night account", { operands });
    if (turn !== loads) return;
    const isOpen = account.state === "open";
    const sum = (/** @type {number} */ amount) => money(amount, account.money);
    const verdict = h(
      "div",
      { role: "status" },
      isOpen && notice("warning", _("The night is still open, so this account can change.")),
    );
    const books = account.books.map((kind) => [
      kind.name,
      String(kind.sold),
      String(kind.refunded),
      sum(kind.sales - kind.refunds),
    ]);
    const entries = account.entries.flatMap(({ kind, text = "", amount }) =>
      amount === undefined ? [] : [[text, sum(kind === "income" ? amount : -amount)]],
    );
    const adder = (/** @type {"income" | "expense"} */ kind, /** @type {string} */ label) =>
      button(label, "", () => enter(kind, label, account.night).then(load));
    const pots = account.jackpots.map((pot) =>
      row(
        pot.name,
        [
          _("Tonight: {1} within {2} calls.", sum(pot.amount), pot.within),
          pot.won ? _("Won tonight.") : _("Not won."),
          _("Next time: {1} within {2} calls.", sum(pot.next_amount), pot.next_within),
        ].join(" "),
      ),
    );
    fill(
      element,
      heading(
        account.title,
        button([icon("save"), "PDF"], "", savePdf),
        button([icon("save"), "Excel"], "", saveWorkbook),
        button([icon("save"), "CSV"], "", saveCsv),
        isOpen && button(_("Close the night"), "primary", () => close(account)),
        !isOpen &&
          button(
            _("Reopen the night"),
            "",
            async () => (await reopen(id)) && refresh().then(() => chooseNight(account.night)),
          ),
      ),
      h(
        "p",
        { class: "dim under" },
        [
          account.date ? day(account.date) : when(account.opened),
          _("Attendance: {1}", account.attendance),
          account.practice && _("Practice"),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
      verdict,
      panel("", totalsOf(account)),
      sellersPanel(account, load),
      h(
        "div",
        { class: "columns" },
        gamesPanel(account),
        h(
          "div",
          { class: "stack" },
          books.length > 0 &&
            panel(
              _("Books"),
              table([_("Kind of book"), _("Sold"), _("Refunded"), _("Takings")], books),
            ),
          (isOpen || entries.length > 0) &&
            panel(
              _("Other money"),
              entries.length > 0 && table([_("What for"), _("Amount")], entries),
              isOpen &&
                buttons(adder("income", _("Add income")), adder("expense", _("Add an expense"))),
            ),
          pots.length > 0 && panel(_("Jackpots"), rows(pots)),
        ),
      ),
    );
    if (!isOpen) fill(verdict, await auditNotice(id));
  }

  await load();
  return { element, update: () => void (key() !== shownAt && load().catch(() => (shownAt = ""))) };
}
