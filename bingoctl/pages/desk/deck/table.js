// The list as a table to edit: a row for each symbol, with its picture, its name and its clues.

import { fill, findAll, h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { iconButton } from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { makeClip, showUsualStart } from "./clip.js";
import { clipsOf } from "./draft.js";
import { PICTURE_KINDS, holdersOf } from "./pictures.js";
import { ownName } from "./uploads.js";

/**
 * @typedef {import("./draft.js").Row} Row
 * @typedef {import("./draft.js").Clue} Clue
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./pictures.js").Pictures} pictures
 * @param {import("./songs.js").Songs} songs
 * @param {object} host
 * @param {(text: string) => void} host.onPaste Takes a list that was pasted.
 * @param {() => void} host.onShow Called when what a square shows has changed.
 * @param {(work: () => Promise<unknown>) => void} host.attempt Does work, and shows its failure.
 */
export function makeTable(draft, pictures, songs, { onPaste, onShow, attempt }) {
  const [head, body] = [h("div", { class: "entry names" }), h("div", { class: "entries" })];
  const chooser = h("input", { type: "file", hidden: true, accept: PICTURE_KINDS });
  const element = h("div", { class: "list-table" }, head, body, chooser);
  const undo = h("div", { class: "removed", role: "status" });
  /** @type {{row: Row, at: number}[]} The latest last. */
  let removed = [];
  let shown = { form: draft.form, source: draft.form.source };
  // The second half of a double click would land on whatever has moved under the pointer.
  for (const part of [body, undo])
    part.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  /** @type {(file: File) => Promise<void>} */
  let onChosen;
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file) attempt(() => onChosen(file));
  });

  /** @param {Row} row */
  function edited(row) {
    const { source } = draft.form;
    if (row.isRead && source) source.isEdited = true;
    if (draft.form.heads.length) number();
    draft.change();
  }

  /**
   * As on the command line, a picture that has a name of its own is shown with it.
   * @param {Row} row
   * @param {string} name
   */
  function rename(row, name) {
    const { form } = draft;
    row.name = name;
    if (!row.picture || form.isShowChosen || form.show !== "picture") return;
    form.show = "both";
    onShow();
  }

  /**
   * Names the pictures from a row down, with any further cells as their clues. Lines that are left
   * over become new rows.
   * @param {Row} first
   * @param {string} text
   */
  function nameDown(first, text) {
    const { rows, heads } = draft.form;
    const start = rows.indexOf(first);
    text
      .trimEnd()
      .split(/\r\n?|\n/)
      .forEach((line, i) => {
        const [name, ...more] = line.split("\t").map((cell) => cell.trim());
        const clues = more.filter(Boolean).map((text) => ({ text }));
        if (!rows[start + i]?.picture)
          rows.splice(start + i, 0, { name, clues: [], head: first.head });
        const row = rows[start + i];
        if (name) rename(row, name);
        if (clues.length && !heads.length) row.clues = clues;
        if (row.isRead) edited(row);
      });
    render();
    focusName(lineOf(first));
    edited(first);
  }

  /** @param {Element} line */
  function focusName(line) {
    const input = /** @type {HTMLInputElement} */ (findAll(".name", line)[0]);
    input.focus();
    input.select();
  }

  /** @param {Row} row */
  const lineOf = (row) => body.children[draft.form.rows.indexOf(row)];

  /**
   * @param {Row} row
   * @param {string} focused A selector, whose last match gets the focus.
   */
  function redraw(row, focused) {
    const line = makeLine(row);
    lineOf(row)?.replaceWith(line);
    findAll(focused, line).pop()?.focus();
    number();
    edited(row);
  }

  /** Messages name rows by these numbers. Where columns are kept, each is counted by itself. */
  function number() {
    const { rows, heads } = draft.form;
    const counts = heads.map(() => 0);
    rows.forEach(({ name, picture, head = 0 }, i) => {
      const isCounted = name.trim() || picture;
      const text = String(heads.length ? (isCounted ? ++counts[head] : "") : i + 1);
      const gutter = body.children[i].children[0];
      if (gutter.textContent !== text) gutter.textContent = text;
    });
  }

  /** @param {HTMLElement} control */
  function paint(control) {
    const path = control.dataset.picture ?? "";
    const { url, error } = pictures.known.get(path) ?? {};
    const name = ownName(path);
    const label = error ? _("{1} is missing. Upload it", name) : _("Replace {1}", name);
    if (control.title === label && control.firstChild) return;
    control.title = control.ariaLabel = label;
    control.classList.toggle("missing", Boolean(error));
    fill(control, url ? h("img", { loading: "lazy", src: url, alt: "" }) : error && icon("alert"));
  }

  /**
   * @param {Row} row
   * @param {Row | Clue} holder
   * @param {string} label For one that has no picture.
   */
  function pictureControls(row, holder, label) {
    const set = (/** @type {string} */ picture) => {
      if (holder !== row && !row.clues.includes(holder)) row.clues.push(holder);
      holder.picture = picture;
      redraw(row, ".name");
    };
    const choose = () => {
      onChosen = async (file) => set(await pictures.take(file));
      chooser.click();
    };
    if (!holder.picture) return iconButton("picture", label, choose);
    const thumbnail = h("button", {
      type: "button",
      class: "thumbnail",
      "data-picture": holder.picture,
      onclick: choose,
    });
    paint(thumbnail);
    const remove = iconButton("close", _("Remove {1}", ownName(holder.picture)), () => set(""));
    return h("span", { class: "pictured" }, thumbnail, remove);
  }

  /**
   * @param {string} label
   * @param {string} look
   * @param {string} value
   * @param {(value: string) => void} onInput
   */
  function textBox(label, look, value, onInput) {
    const input = h("input", {
      class: look,
      "aria-label": label,
      value,
      autocomplete: "off",
      dir: "auto",
    });
    input.addEventListener("input", () => onInput(input.value));
    return input;
  }

  /**
   * @param {Row} row
   * @param {Clue} clue Which is not the row's until it has been filled in.
   * @param {number} at
   */
  function makeClue(row, clue, at) {
    const type = (/** @type {string} */ text) => {
      row.clues[at] = Object.assign(clue, { text });
      edited(row);
    };
    const add = () => {
      row.clues = [...(row.clues.length ? row.clues : [clue]), {}];
      redraw(row, ".clue");
    };
    const remove = () => (row.clues.splice(at, 1), redraw(row, ".name"));
    if (clue.clip) {
      const controls = makeClip(
        /** @type {import("./songs.js").Clip} */ (clue),
        songs,
        attempt,
        () => edited(row),
      );
      return h(
        "div",
        {},
        ...controls,
        row.clues.length > 1 && iconButton("close", _("Remove this clue"), remove),
      );
    }
    return h(
      "div",
      {},
      !clue.picture && textBox(_("Clue"), "clue", clue.text ?? "", type),
      pictureControls(row, clue, _("Use a picture as the clue")),
      clue.picture && h("small", {}, ownName(clue.picture)),
      at === 0
        ? iconButton("plus", _("Add another clue"), add)
        : iconButton("close", _("Remove this clue"), remove),
    );
  }

  /** @param {Row} row */
  function headChoice(row) {
    const options = draft.form.heads.map((text, i) =>
      h("option", { value: i, selected: i === row.head }, text || String(i + 1)),
    );
    const select = h("select", { "aria-label": _("Column") }, ...options);
    select.addEventListener("change", () => ((row.head = Number(select.value)), edited(row)));
    return select;
  }

  function offerUndo() {
    const last = removed[removed.length - 1];
    if (!last) return fill(undo);
    const { row, at } = last;
    const putBack = () => {
      const line = makeLine(row);
      removed.pop();
      draft.form.rows.splice(at, 0, row);
      body.insertBefore(line, body.children[at] ?? null);
      findAll(".name", line)[0].focus();
      number();
      offerUndo();
      edited(row);
    };
    fill(
      undo,
      h("span", {}, _("Removed: {1}", row.name || ownName(row.picture ?? "") || at + 1)),
      h("button", { type: "button", onclick: putBack }, _("Put it back")),
    );
  }

  /** @param {Row} row */
  function removeRow(row) {
    const line = lineOf(row);
    const neighbour = line.nextElementSibling ?? line.previousElementSibling;
    const at = draft.form.rows.indexOf(row);
    draft.form.rows.splice(at, 1);
    if (row.name || row.picture || row.clues.length) removed.push({ row, at });
    offerUndo();
    line.remove();
    if (neighbour) findAll(".name", neighbour)[0].focus();
    else addRow();
    number();
    edited(row);
  }

  /** @param {Row} row */
  function makeLine(row) {
    const name = textBox(
      _("Word or name"),
      "name",
      row.name,
      (text) => (rename(row, text), edited(row)),
    );
    name.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      const next = lineOf(row).nextElementSibling;
      if (next) focusName(next);
      else if (row.name) addRow();
    });
    name.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!/[\r\n\t]/.test(text.trim())) return;
      event.preventDefault();
      if (row.picture) nameDown(row, text);
      else onPaste(text);
    });
    const clues = row.clues.length ? row.clues : [{}];
    return h(
      "div",
      { class: "entry" },
      h("small", {}),
      pictureControls(row, row, _("Choose a picture")),
      name,
      draft.form.heads.length > 0
        ? headChoice(row)
        : h("div", { class: "clues" }, ...clues.map((clue, at) => makeClue(row, clue, at))),
      iconButton("close", _("Remove this row"), () => removeRow(row)),
    );
  }

  function addRow() {
    const { rows } = draft.form;
    const row = { name: "", clues: [], head: rows[rows.length - 1]?.head };
    rows.push(row);
    findAll(".name", body.appendChild(makeLine(row)))[0].focus();
    number();
  }

  function render() {
    const { rows, heads } = draft.form;
    const titles = [
      _("Picture"),
      _("Word or name"),
      heads.length
        ? _("Column")
        : clipsOf(draft.form).length
          ? _("Its clip, and where that starts")
          : _("Clues to call, if any"),
    ];
    if (!rows.length) rows.push({ name: "", clues: [] });
    // Rows that were removed belong to no other list than the one that they were in.
    if (shown.form !== draft.form || shown.source !== draft.form.source) removed = [];
    shown = { form: draft.form, source: draft.form.source };
    offerUndo();
    element.classList.toggle("of-songs", clipsOf(draft.form).length > 0);
    fill(head, h("small", {}), ...titles.map((title) => h("span", {}, title)));
    fill(body, ...rows.map(makeLine));
    number();
    attempt(() => pictures.prepare(holdersOf(rows).map(({ picture }) => picture)));
    attempt(() => songs.prepare(clipsOf(draft.form).filter(({ start }) => !start)));
  }

  return {
    element,
    undo,
    render,
    addRow,
    repaint() {
      findAll(".thumbnail", body).forEach(paint);
      for (const start of findAll(".start", body)) showUsualStart(start, songs);
    },
  };
}
