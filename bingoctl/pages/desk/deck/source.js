// The file or the paste that a table was last filled from, and the controls that say how to read it.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { attempt, refusalOf, upload } from "../core/api.js";
import { sentence } from "../core/sentence.js";
import {
  across,
  button,
  checkField,
  errorSlot,
  folded,
  selectField,
  textField,
} from "../parts/form.js";
import { notice } from "../parts/page.js";
import { filledRows } from "./draft.js";
import { matchPictures } from "./pictures.js";
import { ownName, storedName } from "./uploads.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Row} Row
 * @typedef {import("../core/api.js").Options} Options
 *
 * @typedef {object} Found What `bingo symbols` said of the file.
 * @property {string[][]} columns The first cells of each.
 * @property {string[]} [sheets]
 * @property {string} [sheet]
 * @property {boolean} [header]
 * @property {string} [kind]
 * @property {string[]} notes
 * @property {import("../core/api.js").Message} [error]
 *
 * @typedef {object} Source
 * @property {string} file
 * @property {Options} options
 * @property {string} [text] Of a list that release 2.0.0 stored, until it is a file.
 * @property {boolean} [isBuiltIn]
 * @property {boolean} [isEdited] Rows of it have been changed since it was read.
 * @property {Found} [found]
 */

const KEPT_COLUMNS = { least: 3, most: 7 };
const EXAMPLES_LENGTH = 34;

/**
 * A file in the deck with what the host has typed or pasted.
 * @param {Draft} draft
 * @param {string} text
 */
export async function storeText(draft, text) {
  const file = storedName(_("Your list"));
  await upload(draft.folder, file, text);
  return file;
}

/**
 * Reads a source, and puts its symbols in place of the rows that were read before. If it can only be
 * read once the host has chosen a column or the like, the rows stay and the source says why. A new
 * file that is no table at all is refused, and changes nothing.
 * @param {Draft} draft
 * @param {Source} source
 * @param {"again" | "replace" | "add"} how What it does to the other rows.
 */
export async function readSource(draft, source, how) {
  const { file, options } = source;
  const result = await attempt("symbols", { folder: draft.folder, operands: [file], options });
  const { columns = [], sheets, sheet, header, kind, symbols, heads = [] } = result.output ?? {};
  if (!result.ok && how !== "again" && !columns.length && !(sheets?.length > 1))
    throw refusalOf(result);

  const { form } = draft;
  // The table, the chosen sheet and the tick for a heading say these already.
  const shownAnyway = ["picture", "clip", "sheet", header && "skip"];
  const notes = (result.notes ?? []).filter(({ field }) => !shownAnyway.includes(field ?? ""));
  const said = { notes: notes.map(({ text }) => text), error: result.error };
  const found = { columns, sheets, sheet, header, kind, ...said };
  if (how !== "again") for (const row of form.rows) row.isRead = how === "replace";
  draft.change({ source: { ...source, found }, unread: false });
  if (!result.ok) return;

  /** @type {(Row & {show?: string, named_by_file?: boolean})[]} */
  const read = symbols;
  /** @type {Row[]} */
  const rows = read.map(({ name, named_by_file, picture, clues, head }) => ({
    name,
    fileName: named_by_file ? name : undefined,
    picture,
    clues: clues.map(({ seconds, ...clue }) => ({ ...clue, seconds: seconds && String(seconds) })),
    head,
    isRead: true,
  }));
  const others = filledRows(form).filter(({ isRead }) => !isRead);
  const shown = read.find(({ picture }) => picture)?.show;
  matchPictures(rows, form.pictures);
  draft.change({
    source: { ...source, found, isEdited: false },
    rows: [...others, ...rows],
    heads: others.length && !heads.length && how !== "again" ? form.heads : heads,
    show:
      form.isShowChosen || others.some(({ picture }) => picture) ? form.show : (shown ?? "both"),
    size:
      heads.length && !form.size.endsWith(`x${heads.length}`)
        ? `${heads.length}x${heads.length}`
        : form.size,
  });
}

/** @param {string[]} cells */
function examplesOf(cells) {
  const all = [...cells.filter(Boolean).join(", ")];
  return all.slice(0, EXAMPLES_LENGTH).join("") + (all.length > EXAMPLES_LENGTH ? "…" : "");
}

/** @param {string[][]} columns */
function columnChoices(columns) {
  return columns.flatMap((cells, i) =>
    cells.some(Boolean) ? [[String(i + 1), `${i + 1}: ${examplesOf(cells)}`]] : [],
  );
}

/**
 * Where one column has the words and just one is left over, that may well have their questions.
 * @param {Options} options
 * @param {string[][]} columns
 * @param {(changes: Options) => void} choose
 */
function clueOffer({ column, picture, clue }, columns, choose) {
  const unused = columnChoices(columns).filter(([each]) => each !== column && each !== picture);
  if (!(Number(column) > 0) || clue || unused.length !== 1) return false;
  const [[other]] = unused;
  return h(
    "div",
    { class: "offer warning" },
    h("span", {}, _("Column {1} is left out: {2}", other, examplesOf(columns[Number(other) - 1]))),
    button(_("Call it as the clues"), "", () => choose({ clue: other })),
  );
}

/**
 * It stands out for as long as a table's first row is played and the host has not said that it should be.
 * @param {Options} options
 * @param {Found} found
 * @param {(changes: Options) => void} choose
 */
function headingField(options, { columns, header = Boolean(options.header) }, choose) {
  const first = examplesOf(columns.map(([cell]) => cell));
  const isOpen = !header && options.header === undefined && columns.length > 1;
  // Only a number of lines to leave out, even 0, stops a header from being guessed.
  const set = (/** @type {boolean} */ on) =>
    choose({ header: on, skip: options.skip || (on ? "" : "0") });
  return h(
    "div",
    { class: `offer ${isOpen ? "warning" : ""}` },
    checkField(_("The first row is a heading"), header, set),
    first &&
      h("span", {}, header ? _("Left out: {1}", first) : _("Tick it to leave out: {1}", first)),
  );
}

/**
 * The top of the file, with a button over each column.
 * @param {string[][]} columns
 * @param {(column: string) => void} onChoose
 */
function columnPicker(columns, onChoose) {
  const each = columns.map(
    (cells, i) =>
      cells.some(Boolean) &&
      h(
        "button",
        { type: "button", onclick: () => onChoose(String(i + 1)) },
        h("strong", {}, _("Column {1}", i + 1)),
        ...cells.map((cell) => h("small", {}, cell || "–")),
      ),
  );
  return h("div", { class: "column-picker" }, ...each);
}

/**
 * @param {Source} source
 * @param {Found} found
 * @param {(changes: Options) => void} choose
 */
function columnFields({ options }, { columns }, choose) {
  const choices = columnChoices(columns);
  const [words = "", ...joined] = String(options.column ?? "").split(",");
  const isChosen = options.column || options.picture || options.clue;
  const others = [["", isChosen ? _("None") : _("Automatic")], ...choices];
  const whole = [
    ["", _("Automatic")],
    ...choices,
    ["all", _("All the columns")],
    ["0", _("Whole lines")],
  ];
  const optional = (/** @type {string} */ label, /** @type {string} */ name) =>
    selectField(label, String(options[name] ?? ""), others, (value) => choose({ [name]: value }), {
      name,
    });
  const join = (/** @type {string} */ more) =>
    choose({ column: more ? `${words},${more}` : words });
  return [
    selectField(_("Column of the words"), words, whole, (column) => choose({ column }), {
      name: "column",
    }),
    Number(words) > 0 && selectField(_("Joined with"), joined.join(","), others, join),
    optional(_("Column of the pictures"), "picture"),
    optional(_("Column of the clues"), "clue"),
  ];
}

/**
 * @param {Source} source
 * @param {(changes: Options) => void} choose Reads it again at once.
 * @param {(changes: Options) => void} type The same after a lull.
 */
export function sourceFields(source, choose, type) {
  const { file, options, found = { columns: [], notes: [] } } = source;
  const { columns, sheets = [], error } = found;
  const width = columnChoices(columns).length;
  const name = ownName(file);
  /** @type {Record<string, string>} */
  const questions = {
    column: _("“{1}” has several columns. Which has the words?", name),
    picture: _("“{1}” has several columns. Which has the pictures?", name),
  };
  const field = error?.field ?? "";
  const question = width > 1 && error?.code === "ambiguous" && questions[field];
  const canKeep = width >= KEPT_COLUMNS.least && width <= KEPT_COLUMNS.most;
  const typed = (
    /** @type {string} */ label,
    /** @type {string} */ name,
    /** @type {string} */ hint,
  ) =>
    textField(label, String(options[name] ?? ""), (value) => type({ [name]: value }), {
      name,
      hint,
    });
  const keep = (/** @type {boolean} */ on) =>
    choose({ "keep-columns": on, column: "", picture: "", clue: "" });
  const chooseSheet = (/** @type {string} */ sheet) =>
    choose({ sheet, column: "", picture: "", clue: "" });

  return {
    errors: error && !question ? { [field]: sentence(error.text) } : {},
    content: [
      h("strong", {}, question || _("Read from “{1}”", name)),
      question && columnPicker(columns, (column) => choose({ [field]: column })),
      !error && clueOffer(options, columns, choose),
      headingField(options, found, choose),
      h(
        "div",
        { class: "choosers" },
        sheets.length > 1 &&
          selectField(
            _("Sheet of the workbook"),
            found.sheet ?? "",
            sheets.map((each) => [each, each]),
            chooseSheet,
            { name: "sheet" },
          ),
        ...((width > 1 || options.column || options.clue) && !options["keep-columns"]
          ? columnFields(source, found, choose)
          : []),
      ),
      Boolean(canKeep || options["keep-columns"]) &&
        checkField(_("Keep each word in its column"), Boolean(options["keep-columns"]), keep),
      folded(
        _("More ways to read it"),
        across(
          typed(_("Lines to leave out"), "skip", _("How many at the top, such as 1.")),
          found.kind === "text" &&
            typed(
              _("Between the columns"),
              "separator",
              _("Such as ; or ///. Usually it is found."),
            ),
        ),
      ),
      errorSlot(),
      ...found.notes.map((text) => notice("warning", sentence(text))),
    ],
  };
}
