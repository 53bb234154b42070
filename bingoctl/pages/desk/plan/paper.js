// What ties a programme to its paper: printing the books, opening the night, and updating it.
// Cards are dealt only by a button that says so.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { download, run } from "../core/api.js";
import { choosePaper, chosenPaper, paperSizes } from "../core/paper.js";
import { refresh, state } from "../core/state.js";
import { askAndDo, confirm, openDialog } from "../parts/dialog.js";
import { across, button, checkField, choiceField, selectField, textField } from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { chooseNight } from "../parts/nights.js";
import { notice, toast } from "../parts/page.js";
import { PROGRAMME } from "./draft.js";

/**
 * @typedef {import("./fields.js").Editor} Editor
 *
 * @typedef {{name: string, line: number, deck?: string, may_be?: string[], if_new?: string}} Item
 *
 * @typedef {object} Paper What `bingo night check --json` says of it.
 * @property {Item[]} items
 * @property {{cards: number}[]} books
 * @property {number} [played_by]
 *
 * @typedef {{text: string, why?: string}} Change
 */

const operands = [PROGRAMME];

/**
 * The open nights of a programme, with any rehearsal last.
 * @param {string} folder
 */
export function nightsOf(folder) {
  const nights = (state.nights ?? []).filter((night) => night.folder === folder);
  return nights.sort((a, b) => Number(a.practice) - Number(b.practice));
}

/** @param {Editor} editor */
async function storeAnswers(editor) {
  await editor.draft.store();
  await editor.reshape();
}

/**
 * Asks which of the printed games a renamed one is, until that is clear for all.
 * @param {Editor} editor
 * @returns {Promise<?Paper>} Null if the host cancels.
 */
async function settlePaper(editor) {
  const { draft } = editor;
  const { folder } = draft;
  /** @type {Paper} */
  const paper = await run("night check", { folder, operands });
  const game = paper.items.find((item) => item.may_be);
  if (!game?.may_be || !game.if_new) return paper;

  let was = "";
  const choices = [
    ...game.may_be.map((name) => [name, name, _("It plays on the cards printed for that game")]),
    [game.if_new, _("A new game"), _("It needs pages of its own")],
  ];
  const question = choiceField(
    _("In the printed books, it is"),
    was,
    choices,
    (name) => (was = name),
  );
  const answered = await askAndDo(
    _("Which game is {1}?", game.name),
    [question],
    _("Go on"),
    () => {
      if (!was) throw new Error(_("Choose one."));
      const place = draft.locate(game.line);
      if (place) draft.set(place.section, "was", was);
      return storeAnswers(editor);
    },
  );
  return answered ? settlePaper(editor) : null;
}

/**
 * Once the books have every game under its present name, the host's answers have done their work.
 * @param {Editor} editor
 * @param {Record<string, string | boolean>} options
 */
async function print(editor, options) {
  const { draft } = editor;
  const { folder } = draft;
  const made = await run("night print", { folder, operands, options });
  const answered = draft.all("game").filter((game) => game.text("was"));
  if (answered.length === 0) return made;
  for (const game of answered) draft.set(game, "was", "");
  await storeAnswers(editor);
  return made;
}

/** @param {Paper} paper */
function gamesWithoutCards({ items }) {
  return items.filter(({ deck }) => deck === "missing").map(({ name }) => name);
}

/**
 * @param {string} folder
 * @param {{books: {name: string, pdf: string}[], programme?: string, to_reload?: number}} made
 */
function offerPdfs(folder, made) {
  const file = (/** @type {string} */ label, /** @type {string} */ path) =>
    button([icon("save"), label], "", () => download(folder, path.replace(/.*\//, "")));
  const files = [
    ...made.books.map(({ name, pdf }) => file(_("Books: {1}", name), pdf)),
    made.programme && file(_("Programme"), made.programme),
  ];
  openDialog(
    _("The books are ready"),
    h(
      "p",
      {},
      _(
        "Print them on one side only. If a book has several pages, they follow one another, ready to staple.",
      ),
    ),
    h("div", { class: "menu" }, ...files),
    ...(made.to_reload
      ? [
          notice(
            "warning",
            _(
              "The open night does not have these changes yet. Save the PDFs, and then press Update the open night.",
            ),
          ),
        ]
      : []),
  );
}

/** @param {Paper} paper One whose books have been printed before. */
function whatIsKept(paper) {
  const unprinted = gamesWithoutCards(paper).join(", ");
  if (!unprinted)
    return h("p", {}, _("The books keep the cards that they were printed with before."));
  return notice(
    "warning",
    _(
      "New cards are dealt for: {1}. Whoever has a book needs those pages. The other games keep their cards.",
      unprinted,
    ),
  );
}

/**
 * @param {{"per-page": string, bleed: string, "cut-stack": boolean}} press
 * @param {{cards: number}[]} books
 */
function pressFields(press, books) {
  const counts = ["1", "2", "4", "6", "8"].map((count) => [count, count]);
  // On a quarter of a page, the bar codes of several cards are too small to scan.
  press["per-page"] = books.every(({ cards }) => cards === 1) ? "4" : "1";
  return h(
    "div",
    { class: "stack" },
    across(
      selectField(
        _("Tickets on a page"),
        press["per-page"],
        counts,
        (count) => (press["per-page"] = count),
        { name: "per-page" },
      ),
      textField(
        _("Bleed for a print shop, in millimetres"),
        "",
        (bleed) => (press.bleed = bleed.trim()),
        { name: "bleed", mode: "decimal" },
      ),
    ),
    checkField(
      _("Each pile is in number order once it is cut"),
      false,
      (on) => (press["cut-stack"] = on),
    ),
  );
}

/** @param {Editor} editor */
export async function printBooks(editor) {
  const { folder } = editor.draft;
  const paper = await settlePaper(editor);
  if (!paper) return;
  const options = { "per-sheet": "", books: "", new: false, "same-cards": false };
  const press = { "per-page": "", bleed: "", "cut-stack": false };
  const kinds = editor.draft.all("book").map((book) => book.setting("same-cards").on);
  const hasCards = paper.items.some(({ deck }) => deck === "dealt");
  const sides = [
    ["", "1"],
    ["2", "2"],
    ["4", "4"],
  ];
  const content = [
    paper.played_by
      ? notice(
          "warning",
          _(
            "An earlier night played the old cards, so these books get new ones. The old books will not play.",
          ),
        )
      : hasCards && whatIsKept(paper),
    across(
      selectField(_("Paper"), chosenPaper(), paperSizes(), choosePaper, { name: "paper" }),
      (kinds.length === 0 || kinds.includes(false)) &&
        selectField(_("Books side by side"), "", sides, (count) => (options["per-sheet"] = count), {
          name: "per-sheet",
        }),
    ),
    kinds.includes(true) && pressFields(press, paper.books),
    textField(_("Book numbers"), "", (books) => (options.books = books.trim()), {
      name: "books",
      hint: _("Such as 1-24. Leave it empty for all of them."),
    }),
    paper.played_by
      ? checkField(
          _("Use the old cards again: books that people kept can win"),
          false,
          (on) => (options["same-cards"] = on),
        )
      : hasCards &&
        checkField(
          _("Deal new cards: books printed earlier will no longer play"),
          false,
          (on) => (options.new = on),
        ),
  ];
  let made = { books: [] };
  const work = async () =>
    (made = await print(editor, { ...options, ...press, paper: chosenPaper() }));
  if (!(await askAndDo(_("Print the books"), content, _("Make the PDFs"), work))) return;
  await editor.reshape();
  offerPdfs(folder, made);
}

/** @param {Editor} editor */
export async function openNight(editor) {
  const { folder } = editor.draft;
  const paper = await settlePaper(editor);
  if (!paper) return;
  const unprinted = gamesWithoutCards(paper);
  const options = { practice: false, "same-cards": false };
  const deals = () => unprinted.length > 0 || (paper.played_by && !options["same-cards"]);
  const label = () => (deals() ? _("Deal the cards and open the night") : _("Open the night"));
  const yes = document.createTextNode(label());
  const content = [
    h(
      "p",
      {},
      _(
        "Books can then be sold, and on its date the screens show the programme. The books' cards are fixed from here on.",
      ),
    ),
    paper.played_by
      ? notice(
          "warning",
          _(
            "An earlier night played the printed cards, so tonight gets new ones. Print the books before you sell any on paper.",
          ),
        )
      : unprinted.length > 0 &&
        notice(
          "warning",
          _(
            "No cards have been printed for: {1}. Print the books before you sell any on paper.",
            unprinted.join(", "),
          ),
        ),
    Boolean(paper.played_by) &&
      checkField(_("Use the old cards again: books that people kept can win"), false, (on) => {
        options["same-cards"] = on;
        yes.data = label();
      }),
    checkField(
      _("This is a practice, which changes no jackpot"),
      false,
      (on) => (options.practice = on),
    ),
  ];
  let night = 0;
  await askAndDo(_("Open the night"), content, yes, async () => {
    const dealing = { "index-only": true, "same-cards": options["same-cards"] };
    if (deals()) await print(editor, dealing);
    ({ night } = await run("night open", { folder, operands, options }));
    await refresh();
  });
  if (night && (await chooseNight(night))) location.hash = "door";
}

/**
 * @param {string} title
 * @param {Change[]} changes
 */
function changeList(title, changes) {
  if (!changes.length) return [];
  return [h("h3", {}, title), h("ul", {}, ...changes.map(({ text }) => h("li", {}, text)))];
}

/** @param {Editor} editor */
export async function updateNight(editor) {
  const { folder } = editor.draft;
  const title = _("Update the open night");
  const paper = await settlePaper(editor);
  if (!paper) return;
  const unprinted = gamesWithoutCards(paper).join(", ");
  if (unprinted) {
    const detail = _(
      "No cards have been printed for: {1}. Print the books, and then update the night.",
      unprinted,
    );
    if (await confirm(title, detail, _("Print the books"))) await printBooks(editor);
    return;
  }
  const [{ night, title: name }] = nightsOf(folder);
  const reload = (options = {}) => run("night reload", { folder, night, operands, options });
  /** @type {{changes: Change[], kept: Change[]}} */
  const { changes, kept } = await reload({ "dry-run": true });
  const stays = changeList(_("Kept as it was:"), kept);
  if (changes.length === 0) {
    // A game that is voided starts again as the programme now has it.
    if (kept.some(({ why }) => why === "in_play")) await reload();
    openDialog(title, h("p", {}, _("Nothing changes in {1}.", name)), ...stays);
  } else if (
    await askAndDo(title, [...changeList(_("Changes:"), changes), ...stays], title, reload)
  ) {
    toast(_("The open night has been updated."));
  }
}
