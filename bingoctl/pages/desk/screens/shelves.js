// The decks and the programmes that the desk keeps.

import { h } from "../../shared/dom.js";
import { _, when } from "../../shared/texts.js";
import { ask, carryOut, run, succeeded, upload } from "../core/api.js";
import { deckName, deckTask, formatName, listDecks, runKey } from "../core/decks.js";
import { listShelf, newName } from "../core/drafts.js";
import { usualForm } from "../deck/draft.js";
import { stemOf, storedName } from "../deck/uploads.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { textOf, uploadText } from "../parts/encoding.js";
import {
  button,
  errorSlot,
  field,
  fileButton,
  iconButton,
  selectField,
  showFailure,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { empty, heading, link, page, panel, row, rows } from "../parts/page.js";
import { QUICK_FOLDER } from "../parts/patterns.js";
import { PROGRAMME, summaryOf } from "../plan/draft.js";
import { nightsOf } from "../plan/paper.js";
import { startDeck } from "./deck.js";

/**
 * @param {string} folder
 * @param {string} name
 */
function removeButton(folder, name) {
  const detail = [
    _("Its files go to the folder called removed, in the desk's own folder."),
    nightsOf(folder).length > 0 &&
      _("Its night stays open, but no more of its books can be printed or sent."),
  ]
    .filter(Boolean)
    .join(" ");
  return iconButton("close", _("Remove {1}", name), async () => {
    const isGone = await confirm(_("Remove {1}", name), detail, _("Remove"), () =>
      ask(`files/${folder}`, { method: "DELETE" }),
    );
    if (isGone) dispatchEvent(new Event("hashchange"));
  });
}

/** @param {File[]} files */
async function importDeck([file]) {
  const id = newName();
  const stored = storedName(file.name);
  if (!(await uploadText(`decks/${id}`, stored, file))) return;
  const options = { format: "", "card-column": "", sheet: "" };
  const form = { ...usualForm(), title: stemOf(file.name), perPage: "1", imported: true };
  const take = async () => {
    succeeded(await deckTask(id, "import", { file: stored, form, ...options }));
    location.hash = `cards/${id}`;
  };
  await take().catch((refusal) => {
    const isWorkbook = /\.xlsx$/i.test(file.name);
    if (!(refusal.field in options) && !isWorkbook) throw refusal;
    const sides = [3, 4, 5, 6, 7];
    const formats = [
      "80",
      "30",
      ...sides.flatMap((rows) => sides.map((columns) => `${rows}x${columns}`)),
    ];
    const fields = h(
      "div",
      { class: "stack" },
      selectField(
        _("Kind of bingo"),
        "",
        [["", _("75-ball or 90-ball")], ...formats.map((each) => [each, formatName(each)])],
        (format) => (options.format = format),
        { name: "format" },
      ),
      textField(
        _("Column of the cards' numbers"),
        "",
        (column) => (options["card-column"] = column.trim()),
        { name: "card-column", hint: _("Its number or its heading. 0 counts the cards from 1.") },
      ),
      isWorkbook &&
        textField(_("Sheet of the workbook"), "", (sheet) => (options.sheet = sheet.trim()), {
          name: "sheet",
          hint: _("Its name or its number. Leave it empty for the first."),
        }),
    );
    const answered = askAndDo(file.name, [fields], _("Try again"), take);
    showFailure(fields, refusal);
    return answered;
  });
}

export async function showDecks() {
  const slot = errorSlot();
  const items = (await listDecks()).map((deck) => {
    const { id, time, runs } = deck;
    const made = runs[0]?.damage ? undefined : runs[0];
    const facts = [
      ...(made ? [formatName(made.format), _("Cards: {1}", made.cards)] : []),
      !made && (runs.length ? _("Damaged") : _("Not made yet")),
      runs.length > 1 && _("Print runs: {1}", runs.length),
      deck.is_draft && _("Has changes that are not dealt yet"),
    ].filter(Boolean);
    const tools = [
      made && link(_("Play"), `#quick/${runKey(id, made)}`),
      link(_("Edit or print"), `#cards/${id}`),
      removeButton(`decks/${id}`, deckName(deck)),
    ];
    return row(deckName(deck), [...facts, when(time * 1000)].join(" · "), ...tools);
  });
  const tools = [
    fileButton(_("Import bought cards"), { accept: "" }, importDeck, slot),
    button([icon("plus"), _("New cards")], "primary", () => startDeck()),
  ];
  if (items.length)
    return page("", heading(_("Make cards"), ...tools), slot, panel("", rows(items)));
  return page(
    _("Make cards"),
    slot,
    empty(
      "cards",
      _("No cards yet"),
      _("Cards that you make are kept here, and the desk knows which of them win."),
      tools,
    ),
  );
}

/** @param {string} [tradition] */
async function newNight(tradition) {
  const id = newName();
  await run("night new", { folder: `nights/${id}`, operands: [PROGRAMME], options: { tradition } });
  location.hash = `plan/${id}`;
}

/**
 * @param {string} id
 * @param {string} title
 */
function copyNight(id, title) {
  const copy = newName();
  const date = h("input", { type: "date", required: true });
  const content = [
    h("p", {}, _("The copy has the same games and prizes, and gets cards of its own.")),
    field(_("Date"), date, { name: "date" }),
  ];
  return askAndDo(title, content, _("Copy"), async () => {
    succeeded(
      await carryOut("copy", { from: `nights/${id}`, to: `nights/${copy}`, date: date.value }),
    );
    location.hash = `plan/${copy}`;
  });
}

async function traditionsPanel() {
  /** @type {{traditions: {name: string, title: string, summary: string}[]}} */
  const { traditions } = await run("night new", { folder: QUICK_FOLDER, options: { list: true } });
  const items = traditions.map(({ name, title, summary }) => {
    const use = button(_("Use it"), "", () => newNight(name));
    use.setAttribute("aria-label", `${_("Use it")}: ${title}`);
    return row(title, summary, use);
  });
  return panel(_("Ready to play"), rows(items));
}

/** @param {File[]} files A programme with the files that it names. */
async function addNight(files) {
  const id = newName();
  const folder = `nights/${id}`;
  const programme = files.find(({ name }) => /\.ini$/i.test(name)) ?? files[0];
  const text = await textOf(programme);
  if (text === null) return;
  for (const file of files.filter((each) => each !== programme))
    if (!(await uploadText(folder, file.name, file))) return;
  await upload(folder, PROGRAMME, text);
  location.hash = `plan/${id}`;
}

export async function showNights() {
  const slot = errorSlot();
  const folders = (await listShelf("nights")).filter(({ files }) =>
    files.some(({ name }) => name === PROGRAMME),
  );
  const items = await Promise.all(
    folders.map(async ({ name: id, time }) => {
      const { title = id, date, games } = await summaryOf(`nights/${id}`);
      const facts = [
        date,
        _("Games: {1}", games),
        nightsOf(`nights/${id}`).length > 0 && _("On sale"),
        when(time * 1000),
      ];
      return row(
        title,
        facts.filter(Boolean).join(" · "),
        button(_("Copy for another date"), "quiet", () => copyNight(id, title)),
        link(_("Edit or open"), `#plan/${id}`),
        removeButton(`nights/${id}`, title),
      );
    }),
  );
  const tools = [
    fileButton(_("Upload a programme"), { accept: "", multiple: true }, addNight, slot),
    button([icon("plus"), _("New night")], "primary", () => newNight(), slot),
  ];
  const traditions = await traditionsPanel();
  if (items.length)
    return page("", heading(_("Plan a night"), ...tools), slot, panel("", rows(items)), traditions);
  return page(
    _("Plan a night"),
    slot,
    empty(
      "plan",
      _("No night is planned yet"),
      _("A new night comes with five games and a break, ready to play or to change."),
      tools,
    ),
    traditions,
  );
}
