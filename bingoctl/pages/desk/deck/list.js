// A deck's list: the table, and every way to fill it.

import { fill, h, refill } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { afterTyping } from "../core/drafts.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { SONG_KINDS, isPicture, isSong, uploadText } from "../parts/encoding.js";
import {
  button,
  buttons,
  choiceField,
  errorSlot,
  fileButton,
  folded,
  rebuild,
  setError,
  showErrors,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { notice } from "../parts/page.js";
import { filledRows } from "./draft.js";
import { NAMED, PICTURE_KINDS, pictureKey, someOf } from "./pictures.js";
import { readyLists } from "./ready_lists.js";
import { Songs, missingSongs } from "./songs.js";
import { readSource, sourceFields, storeText } from "./source.js";
import { makeTable } from "./table.js";
import { ownName, storedName } from "./uploads.js";

/** @typedef {import("../core/api.js").Options} Options */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./pictures.js").Pictures} pictures
 * @param {() => void} onRead Called when more than the rows may have changed.
 */
export function makeList(draft, pictures, onRead) {
  const slot = errorSlot("upload");
  const reading = h("div", { class: "stack list-source" });
  const [count, missing] = [h("small", { role: "status" }), h("div", { role: "status" })];
  const progress = h("div", { class: "stack", role: "status" });
  const failed = (/** @type {Error} */ error) => setError(slot, error.message);
  const attempt = (/** @type {() => Promise<unknown>} */ work) => work().catch(failed);
  const songs = new Songs(draft);
  const table = makeTable(draft, pictures, songs, {
    attempt,
    onShow: onRead,
    onPaste: (text) => (setError(slot, ""), attempt(() => takeText(text))),
  });
  const ready = folded(_("Ready to play"), readyLists(takeReady));
  const hasRows = () => filledRows(draft.form).length > 0;

  /** @type {Options} */
  let choices = {};
  const readAgain = afterTyping(async () => {
    const { source } = draft.form;
    const changes = choices;
    const warning = _("What you have changed in its rows will be lost.");
    if (
      source &&
      (!source.isEdited || (await confirm(_("Read the list again?"), warning, _("Read it again"))))
    )
      await readSource(draft, { ...source, options: { ...source.options, ...changes } }, "again");
    if (choices !== changes) return;
    choices = {};
    showRead();
  }, failed);

  function showRead() {
    render();
    onRead();
  }

  /** @param {string} text */
  async function takeText(text) {
    await readSource(draft, { file: await storeText(draft, text), options: {} }, "add");
    showRead();
  }

  /** @param {import("./ready_lists.js").ReadyList} list */
  async function takeReady({ file, title, format, patterns, language }) {
    const { rows, source } = draft.form;
    const isOwn =
      !source?.isBuiltIn || source.isEdited || rows.some((row) => row.name && !row.isRead);
    const warning = _("The rows that are in the table now will be lost.");
    if (hasRows() && isOwn && !(await confirm(_("Replace your list?"), warning, _("Replace it"))))
      return;
    await readSource(draft, { file, options: {}, isBuiltIn: true }, "replace");
    const play = { patterns: patterns.slice(0, 1), usual: patterns, language };
    const own = source?.isBuiltIn ? "" : draft.form.title;
    draft.change({ title: own || title, play, size: format });
    showRead();
  }

  /**
   * @param {File} file
   * @param {File[]} own The pictures that came with it, for which no earlier upload may stand.
   */
  async function takeFile(file, own) {
    const stored = storedName(file.name);
    if (!(await uploadText(draft.folder, stored, file))) return false;
    let how = "replace";
    const read = async () => {
      for (const { name } of own) delete draft.form.pictures[pictureKey(name)];
      await readSource(draft, { file: stored, options: {} }, how === "add" ? "add" : "replace");
      if (how !== "add") draft.change({ play: {} });
      showRead();
    };
    if (!hasRows()) return (await read(), true);
    const ways = [
      ["replace", _("Replace them")],
      ["add", _("Add to them")],
    ];
    const question = choiceField(_("The table has rows already"), how, ways, (way) => (how = way));
    return askAndDo(file.name, [question], _("Read the list"), read);
  }

  /** @param {File[]} files */
  async function takePictures(files) {
    const faults = await pictures.add(files, (done) => {
      count.textContent = _("Pictures uploaded: {1} of {2}", done, files.length);
    });
    showRead();
    if (faults.length) throw new Error(faults.slice(0, NAMED).join("\n"));
  }

  /** @param {File[]} all Of which any that are no songs are left out, as a folder's covers are. */
  async function takeSongs(all) {
    const files = all.filter(({ name }) => isSong(name));
    if (!files.length)
      throw new Error(_("None of those is an MP3, M4A, FLAC, Ogg, Opus or WAV file."));
    if (draft.form.heads.length)
      throw new Error(_("Words that are kept in their columns cannot have songs."));
    const tell = (/** @type {number} */ done) =>
      fill(
        progress,
        h("p", { class: "dealing busy" }, _("Songs prepared: {1} of {2}", done, files.length)),
      );
    const faults = await songs.add(files, tell).finally(() => (fill(progress), showRead()));
    const others = all.filter((file) => !files.includes(file)).map(({ name }) => name);
    if (others.length) faults.push(_("These are no songs, and were left out: {1}", someOf(others)));
    fill(progress, ...faults.map((fault) => notice("warning", fault)));
  }

  /** @param {File[]} given A list, the pictures or the songs that it names, or both. */
  async function takeFiles(given) {
    const files = given.filter(({ name }) => !name.startsWith("."));
    const others = files.filter(({ name }) => isPicture(name));
    const lists = files.filter(({ name }) => !isPicture(name) && !isSong(name));
    if (files.some(({ name }) => isSong(name))) {
      const tables = lists.filter(({ name }) => /\.(csv|tsv|xlsx)$/i.test(name));
      const [list] = tables.length === 1 ? tables : [];
      if (!list || (await takeFile(list, [])))
        await takeSongs(files.filter((each) => each !== list));
      return;
    }
    if (lists.length > 1)
      throw new Error(_("Choose one list at a time, with any pictures that it names."));
    if (lists.length && !(await takeFile(lists[0], others))) return;
    if (!others.length) return;
    // Until its columns are chosen, nobody knows which of the pictures the list names.
    const isWaiting = Boolean(lists.length && draft.form.source?.found?.error);
    const before = new Set(draft.form.rows);
    await takePictures(others).finally(() => {
      for (const row of draft.form.rows) if (isWaiting && !before.has(row)) row.isRead = true;
      draft.change();
    });
  }

  function askForText() {
    let text = "";
    const box = textField(_("Your list"), text, (value) => (text = value), {
      rows: 9,
      hint: _("One word or phrase a line. You can paste from a spreadsheet."),
    });
    return askAndDo(_("Paste a list"), [box], _("Add to the table"), () => takeText(text));
  }

  /** What follows from the rows, without building them again. */
  function update() {
    const [lost, unheard] = [pictures.missing(), missingSongs(draft.form).map(({ clip }) => clip)];
    const cures = [
      lost.length > 0 &&
        _(
          "Pictures that are missing: {1} ({2}). Upload them with “Add pictures”.",
          lost.length,
          someOf(lost.map(ownName)),
        ),
      unheard.length > 0 &&
        _(
          "Songs that are missing: {1} ({2}). Upload them with “Add songs”.",
          unheard.length,
          someOf(unheard.map(ownName)),
        ),
    ].flatMap((cure) => cure || []);
    count.textContent = _("In the list: {1}", filledRows(draft.form).length);
    refill(missing, cures, () => cures.map((cure) => notice("bad", cure)));
  }

  function showSource() {
    const { source } = draft.form;
    if (!source?.found || source.isBuiltIn) return rebuild(reading);
    const choose = (/** @type {Options} */ changes) => (choices = { ...choices, ...changes });
    const { content, errors } = sourceFields(
      source,
      (changes) => (choose(changes), readAgain.now()),
      (changes) => (choose(changes), readAgain.soon()),
    );
    rebuild(reading, ...content);
    showErrors(reading, errors);
  }

  function render() {
    ready.open =
      (!hasRows() && !draft.form.source) || Boolean(ready.open && draft.form.source?.isBuiltIn);
    showSource();
    table.render();
    update();
  }

  /** Reads a list that release 2.0.0 stored, as that would have. */
  async function readStored() {
    const { unread, source } = draft.form;
    if (!unread || !source) return;
    const file = source.text ? await storeText(draft, source.text) : source.file;
    await readSource(draft, { file, options: source.options }, "again");
  }

  pictures.onNews = songs.onNews = () => (table.repaint(), update());
  const element = h(
    "div",
    { class: "stack" },
    ready,
    buttons(
      button(_("Paste a list"), "", askForText, slot),
      fileButton(_("Upload a list"), { accept: "", multiple: true }, takeFiles, slot),
      fileButton(_("Add pictures"), { accept: PICTURE_KINDS, multiple: true }, takePictures, slot),
      fileButton(_("Add songs"), { accept: SONG_KINDS, multiple: true }, takeSongs, slot),
      fileButton(_("Add a folder"), { webkitdirectory: true }, takeFiles, slot),
    ),
    slot,
    progress,
    reading,
    missing,
    table.element,
    h(
      "div",
      { class: "heading under" },
      h(
        "button",
        { type: "button", class: "quiet", onclick: table.addRow },
        icon("plus"),
        _("Add a row"),
      ),
      count,
    ),
    table.undo,
    errorSlot("symbols"),
  );
  const take = (/** @type {File[]} */ files) => attempt(() => takeFiles(files));
  return { element, take, reading, render, update, readStored, settled: readAgain.settled };
}
