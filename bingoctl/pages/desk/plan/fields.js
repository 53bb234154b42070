// The ordinary controls of a programme's section, each made from its key's row in the table of keys.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { showChoices } from "../deck/look.js";
import { uploadText } from "../parts/encoding.js";
import {
  button,
  buttons,
  checkField,
  errorSlot,
  fileButton,
  selectField,
  textField,
} from "../parts/form.js";
import { borrowList, showList, takeList } from "./list.js";

/**
 * @typedef {import("./draft.js").Section} Section
 * @typedef {import("./draft.js").Control} Control
 *
 * @typedef {object} Editor
 * @property {import("./draft.js").Draft} draft
 * @property {(section: Section, key: string, value: import("./draft.js").Value) => void} set
 * @property {() => Promise<void>} reshape Stores the edits, and builds the forms again.
 * @property {(follow: () => void) => void} follow Runs now, and whenever edits have been stored.
 */

/**
 * By which a mistake finds its field, or with no key its section.
 * @param {Section} section
 * @param {string} key
 */
export function slotName(section, key) {
  return `${section.index}-${key}`;
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} key
 */
export function labelOf({ draft }, section, key) {
  return draft.controls[section.kind].find((control) => control.key === key)?.label ?? key;
}

/**
 * What a game takes from the night shows faintly, until it has a value of its own.
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function text(editor, section, { key, label, type, advice, example }) {
  const own = section.setting(key).given ? section.text(key) : "";
  const field = textField(label, own, (value) => editor.set(section, key, value), {
    name: slotName(section, key),
    hint: advice,
    mode: type === "number" ? "numeric" : undefined,
  });
  editor.follow(() => {
    const inherited = section.setting(key).given ? "" : section.text(key);
    field.querySelector("input")?.setAttribute("placeholder", inherited || (example ?? ""));
  });
  return field;
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function tick(editor, section, { key, label }) {
  const field = checkField(label, false, (on) => editor.set(section, key, on));
  editor.follow(() => {
    const { on, implied } = section.setting(key);
    Object.assign(field.querySelector("input") ?? {}, { checked: on, disabled: implied });
  });
  return h("div", {}, field, errorSlot(slotName(section, key)));
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function choice(editor, section, { key, label, choices = [] }) {
  const name = slotName(section, key);
  const field = selectField(
    label,
    choices[0][0],
    choices,
    (word) => editor.set(section, key, word),
    { name },
  );
  editor.follow(() => {
    const value = section.text(key).toLowerCase() || choices[0][0];
    Object.assign(field.querySelector("select") ?? {}, { value });
  });
  return field;
}

/**
 * The control of a list takes several files: the list, and the pictures that it names.
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function file(editor, section, { key, label, extensions = "" }) {
  const slot = errorSlot(slotName(section, key));
  const chosen = section.setting(key).given ? section.text(key) : "";
  const choose = (/** @type {string} */ name) => (editor.set(section, key, name), editor.reshape());
  const { folder } = editor.draft;
  const isList = key === "symbols";
  const take = async (/** @type {File[]} */ files) => {
    const [first] = files;
    const name = isList
      ? await takeList(folder, section, files)
      : (await uploadText(folder, first.name, first)) && first.name;
    if (name) await choose(name);
  };
  const borrow = async () => {
    const keys = Object.entries((await borrowList(folder)) ?? {});
    for (const [each, value] of keys) editor.set(section, each, value);
    if (keys.length) await editor.reshape();
  };
  const see = () => editor.draft.store().then(() => showList(folder, section));
  const shownAs = /^pictures-\w+$/.test(chosen) ? _("the files") : chosen.replace(/^.*\//, "");
  return h(
    "div",
    {},
    buttons(
      fileButton(label, { accept: extensions, multiple: isList }, take, slot),
      isList && button(_("Use a list from “Make cards”"), "", borrow, slot),
      chosen && isList && button(_("See what is read"), "", see, slot),
      chosen && button(_("Remove {1}", shownAs), "", () => choose(""), slot),
    ),
    slot,
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function jackpot(editor, section, { key, label }) {
  const names = editor.draft.all("jackpot").map(({ name }) => [name, name]);
  const chosen = section.setting(key).on ? section.text(key) : "";
  return selectField(
    label,
    chosen,
    [["", _("None")], ...names],
    (name) => editor.set(section, key, name),
    {
      name: slotName(section, key),
    },
  );
}

/**
 * What a square shows of a symbol that has a picture.
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function show(editor, section, { key, label }) {
  const chosen = section.setting(key).given ? section.text(key) : "";
  const choices = [["", _("Automatic")], ...showChoices()];
  const name = slotName(section, key);
  return selectField(label, chosen, choices, (value) => editor.set(section, key, value), { name });
}

/**
 * The one value of a game's deck that the desk offers is "none".
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function paper(editor, section, { key, label }) {
  const field = checkField(label, false, (on) => editor.set(section, key, on ? "none" : ""));
  editor.follow(() => {
    const { items, on, given } = section.setting(key);
    const checked = items.length > 0 && !on;
    Object.assign(field.querySelector("input") ?? {}, { checked, disabled: checked && !given });
  });
  return h("div", {}, field, errorSlot(slotName(section, key)));
}

const MAKERS = { text, number: text, tick, choice, file, jackpot, paper };
/** The class of the row in which each type of control stands. */
const ROWS = {
  text: "fields",
  number: "fields",
  choice: "fields",
  jackpot: "fields",
  tick: "ticks",
  paper: "ticks",
  file: "buttons",
};

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control} control
 */
function makeField(editor, section, control) {
  const { key, needs } = control;
  const element = (key === "show" ? show : MAKERS[control.type])(editor, section, control);
  if (needs)
    editor.follow(
      () => (element.hidden = !section.setting(needs).on && !section.setting(key).given),
    );
  return element;
}

/**
 * The ordinary control of a key that its form places itself.
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} key
 */
export function fieldOf(editor, section, key) {
  const control = editor.draft.controls[section.kind].find((each) => each.key === key);
  return control && makeField(editor, section, control);
}

/**
 * The controls that have a place in a section's form.
 * @param {Editor} editor
 * @param {Section} section
 * @param {"top" | "main" | "more"} place
 */
export function controlsAt({ draft }, section, place) {
  return draft.controls[section.kind].filter((control) =>
    control.place === "if-given"
      ? place === "more" && section.setting(control.key).given
      : control.place === place,
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control[]} controls
 */
export function fields(editor, section, controls) {
  return controls.map((control) => makeField(editor, section, control));
}

/**
 * The same in groups, each under its heading. In a group, neighbours of one sort share a row.
 * @param {Editor} editor
 * @param {Section} section
 * @param {Control[]} controls
 */
export function fieldGroups(editor, section, controls) {
  return runsOf(controls, ({ heading }) => heading).map((group) => {
    const rows = runsOf(group, ({ type }) => ROWS[type]).map((row) =>
      h("div", { class: ROWS[row[0].type] }, ...fields(editor, section, row)),
    );
    const [{ heading }] = group;
    return heading
      ? h("fieldset", { class: "group" }, h("legend", {}, heading), ...rows)
      : h("div", { class: "stack" }, ...rows);
  });
}

/**
 * Splits a list wherever two neighbours differ in some way.
 * @param {Control[]} controls
 * @param {(control: Control) => unknown} sortOf
 */
function runsOf(controls, sortOf) {
  /** @type {Control[][]} */
  const runs = [];
  controls.forEach((control, i) => {
    if (i === 0 || sortOf(control) !== sortOf(controls[i - 1])) runs.push([]);
    runs[runs.length - 1].push(control);
  });
  return runs;
}
