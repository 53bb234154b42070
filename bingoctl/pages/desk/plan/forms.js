// A form for each section of a programme.

import { h } from "../../shared/dom.js";
import { plainMoney } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { attempt, run, upload } from "../core/api.js";
import { formatName } from "../core/decks.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import {
  across,
  button,
  buttons,
  checkField,
  errorSlot,
  fileButton,
  folded,
  iconButton,
  selectField,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { patternButton, pickPattern, risingPatterns, usualPatterns } from "../parts/patterns.js";

/**
 * @typedef {import("./programme.js").Section} Section
 * @typedef {import("../../shared/dom.js").Child} Child
 *
 * @typedef {object} Editor
 * @property {import("./programme.js").Programme} programme
 * @property {string} folder
 * @property {() => void} typed The file has changed.
 * @property {() => void} reshaped So have the forms.
 */

/**
 * By which a mistake finds its field, or with no key its section.
 * @param {import("./programme.js").Programme} programme
 * @param {Section} section
 * @param {string} key
 */
export function slotName(programme, section, key) {
  return `${programme.sections.indexOf(section)} ${key}`;
}

/**
 * The controls for one section's keys.
 * @param {Editor} editor
 * @param {Section} section
 */
function controls({ programme, folder, typed, reshaped }, section) {
  const slot = (/** @type {string} */ key) => errorSlot(slotName(programme, section, key));
  const source = (/** @type {string} */ key) =>
    (section.kind === "game" && section.find(key) < 0 ? programme.all("night")[0] : null) ??
    section;
  const set = (/** @type {string} */ key, /** @type {string | string[]} */ value) => (
    section.write(key, value),
    typed()
  );
  return {
    slot,
    set,
    /** A game takes what it lacks from [night]. */
    source,
    text: (/** @type {string} */ label, /** @type {string} */ key, extras = {}) =>
      textField(label, section.text(key), (value) => set(key, value), {
        name: slotName(programme, section, key),
        ...extras,
      }),
    check(/** @type {string} */ label, /** @type {string} */ key, on = "yes", off = "no") {
      const isOn = (/** @type {Section | undefined} */ each) =>
        (on === "yes" ? /^(y|s|t|on|1)/i : /^none$/i).test(each?.text(key) ?? "");
      return checkField(label, isOn(source(key)), (checked) =>
        set(key, checked ? on : isOn(programme.all("night")[0]) ? off : ""),
      );
    },
    file(/** @type {string} */ label, /** @type {string} */ key, /** @type {string} */ accept) {
      const error = slot(key);
      const take = async (/** @type {File[]} */ files) => {
        for (const file of files) await upload(folder, file.name, file);
        set(key, (files.find(({ name }) => !/\.(png|jpe?g|svg)$/i.test(name)) ?? files[0]).name);
        reshaped();
      };
      const chosen = section.text(key);
      const control = chosen
        ? button(_("Remove {1}", chosen), "", () => (set(key, ""), reshaped()))
        : fileButton(label, { accept, multiple: key === "symbols" }, take, error);
      return h("div", {}, control, error);
    },
  };
}

/**
 * A section's name, which the games that refer to it follow.
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} label
 */
function nameField({ programme, typed, reshaped }, section, label) {
  const { kind } = section;
  const isNamed = (/** @type {string} */ name) => name.toLowerCase() === section.name.toLowerCase();
  const findUses = () =>
    programme
      .all("game", "night")
      .map((each) => ({ each, names: each.list(kind), at: each.list(kind).findIndex(isNamed) }))
      .filter(({ at }) => at >= 0);
  /** @type {?ReturnType<findUses>} Found once, since a name that is half typed may be another's. */
  let places = null;
  const element = textField(label, section.name, (name) => {
    places = places ?? findUses();
    section.name = name;
    for (const { each, names, at } of places)
      each.write(
        kind,
        names.map((old, i) => (i === at ? name : old)),
      );
    typed();
  });
  // By then the focus has moved on, to a field that is built again in its place.
  if (kind === "book" || kind === "jackpot")
    element.addEventListener("change", () => setTimeout(reshaped, 300));
  return element;
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {Child[]} fields Beside the buttons.
 * @param {Child[]} rest
 */
function frame({ programme, typed, reshaped }, section, fields, ...rest) {
  const items = programme.all("game", "break");
  const at = items.indexOf(section);
  const name = () => section.name || _("Break");
  const move = (
    /** @type {"up" | "down"} */ way,
    /** @type {string} */ label,
    /** @type {Section | undefined} */ other,
  ) =>
    at >= 0 &&
    Object.assign(
      iconButton(way, label, () => other && (programme.swap(section, other), typed(), reshaped())),
      { disabled: !other },
    );
  const remove = () =>
    confirm(_("Remove {1}", name()), _("It is taken out of the programme."), _("Remove"), () => {
      for (const game of programme.all("game", "night")) {
        const names = game.list(section.kind);
        if (names.includes(section.name))
          game.write(
            section.kind,
            names.filter((each) => each !== section.name),
          );
      }
      programme.remove(section);
      typed();
      reshaped();
    });
  const tools = buttons(
    move("up", _("Move up"), items[at - 1]),
    move("down", _("Move down"), items[at + 1]),
    iconButton("close", _("Remove {1}", name()), remove),
  );
  const slot = errorSlot(slotName(programme, section, ""));
  return h(
    "div",
    { class: `panel section ${section.kind}`, role: "group", "aria-label": name() },
    h("div", { class: "top" }, across(...fields), tools),
    slot,
    ...rest,
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
export function nightForm(editor, section) {
  const { text, file, slot } = controls(editor, section);
  return h(
    "div",
    { class: "panel section" },
    across(
      text(_("Title"), "title"),
      text(_("Currency"), "currency", { placeholder: "EUR" }),
      text(_("Round shares up to"), "round"),
    ),
    slot(""),
    folded(
      _("More options"),
      h(
        "div",
        { class: "across end" },
        text(_("Smallest share"), "minimum"),
        file(_("Add a logo"), "logo", ".png,.jpg,.jpeg,.svg"),
      ),
    ),
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
export function bookForm(editor, section) {
  const { text } = controls(editor, section);
  const number = { mode: "numeric" };
  const fields = [
    text(_("Price"), "price"),
    text(_("Copies"), "copies", number),
    text(_("Cards a game"), "cards", number),
  ];
  return frame(editor, section, [nameField(editor, section, _("Name")), ...fields]);
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
export function jackpotForm(editor, section) {
  const { text } = controls(editor, section);
  return frame(
    editor,
    section,
    [
      nameField(editor, section, _("Name")),
      text(_("Starts at"), "start"),
      text(_("Within so many calls"), "within"),
    ],
    across(text(_("Grows each night by"), "add"), text(_("Extra calls each night"), "more-calls")),
    h(
      "p",
      { class: "dim" },
      _("After its first night, the pot is kept. It starts like this again only once it is won."),
    ),
    folded(
      _("More options"),
      across(text(_("At most"), "maximum"), text(_("Must be won from"), "must-go")),
    ),
    buttons(button(_("See or set the pot"), "quiet", () => setPot(editor, section.name))),
  );
}

/**
 * @param {Editor} editor
 * @param {string} name
 */
async function setPot(editor, name) {
  const currency = editor.programme.all("night")[0].text("currency");
  const { output } = await attempt("jackpot", { operands: [name], options: { currency } });
  const options = {
    currency,
    amount: typeof output?.amount === "number" ? plainMoney(output.amount, output.money) : "",
    within: String(output?.within ?? ""),
  };
  const content = [
    h(
      "p",
      {},
      _(
        "The pot is kept from night to night, and counts in place of the programme's start. These are empty until it has been played or set.",
      ),
    ),
    across(
      textField(_("Amount"), options.amount, (amount) => (options.amount = amount)),
      textField(_("Within so many calls"), options.within, (within) => (options.within = within)),
    ),
  ];
  await askAndDo(name, content, _("Set the pot"), () =>
    run("jackpot", { operands: [name], options }),
  );
  editor.reshaped();
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} format
 */
function stageFields(editor, section, format) {
  const { set, slot, source } = controls(editor, section);
  const listed = source("type")
    .list("type")
    .flatMap((item) => item.split(","));
  const patterns = listed.length ? listed : usualPatterns(format);
  const prizes = patterns.map((name, i) => section.list("prize", true)[i] ?? "");
  const writePrizes = () =>
    set("prize", prizes.some(Boolean) ? prizes.map((prize) => prize.trim() || "0") : "");
  const splice = (/** @type {number} */ at, /** @type {string[]} */ ...names) => {
    prizes.splice(at, 1, ...names.map(() => prizes[at] ?? ""));
    patterns.splice(at, 1, ...names);
    set("type", patterns);
    writePrizes();
    editor.reshaped();
  };
  const stages = patterns.map((name, i) =>
    h(
      "div",
      { class: "stage-row" },
      patternButton(name, format, editor.folder, (picked) => splice(i, picked)),
      textField(_("Prize"), prizes[i], (value) => ((prizes[i] = value), writePrizes()), {
        placeholder: _("20, or 10%, or A ham"),
      }),
      patterns.length > 1 && iconButton("close", _("Remove stage {1}", i + 1), () => splice(i)),
    ),
  );
  const add = () => pickPattern(format, editor.folder, (picked) => splice(patterns.length, picked));
  return [
    ...stages,
    slot("type"),
    slot("prize"),
    buttons(button([icon("plus"), _("Add a stage")], "quiet", add)),
  ];
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
function gameOptions(editor, section) {
  const { text, check, file, set, slot, source } = controls(editor, section);
  const { programme } = editor;
  const pots = programme.all("jackpot").map(({ name }) => [name, name]);
  const kinds = programme.all("book").map(({ name }) => name);
  const playing = new Set(source("book").list("book"));
  const book = (/** @type {string} */ name) =>
    checkField(
      name,
      playing.has(name),
      (on) => (on ? playing.add(name) : playing.delete(name), set("book", [...playing])),
    );
  return folded(
    _("More options"),
    kinds.length > 1 &&
      h(
        "fieldset",
        {},
        h("legend", {}, _("Books that play")),
        buttons(...kinds.map(book)),
        slot("book"),
      ),
    buttons(
      check(_("Balls come from a cage"), "manual"),
      !(
        Number(source("claim-seconds").text("claim-seconds")) > 0 &&
        !source("claims").text("claims")
      ) && check(_("A card wins only once it is claimed"), "claims"),
      check(_("Played on bought paper"), "deck", "none", ""),
    ),
    across(
      selectField(
        _("Jackpot"),
        section.text("jackpot"),
        [["", _("None")], ...pots],
        (name) => set("jackpot", name),
        { name: slotName(programme, section, "jackpot") },
      ),
      text(_("Seconds between balls"), "auto"),
      text(_("Seconds to wait for ties"), "claim-seconds", {
        hint: _("A card then wins only once it is claimed."),
      }),
    ),
    Boolean(section.text("was")) &&
      text(_("Its name in the printed books"), "was", {
        hint: _("Empty this to be asked again."),
      }),
    across(
      text(_("A percentage is at least"), "at-least"),
      text(_("A percentage is at most"), "at-most"),
      text(_("Colour of its page"), "colour"),
    ),
    buttons(
      file(_("Upload a list"), "symbols", ""),
      file(_("Upload an SVG design"), "template", ".svg"),
    ),
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section A game or a break.
 */
export function itemForm(editor, section) {
  const { text, set, source } = controls(editor, section);
  if (section.kind === "break")
    return frame(editor, section, [
      nameField(editor, section, _("Break")),
      text(_("Minutes"), "minutes", { mode: "numeric" }),
    ]);
  const format = source("format").text("format") || "75";
  const formats = ["75", "90", "80", "30", "3x3", "4x4", "5x5"].map((each) => [
    each,
    formatName(each),
  ]);
  const reformat = (/** @type {string} */ chosen) => {
    // Each prize keeps its stage. Without any, the game becomes the format's usual one.
    const stages = section.list("prize").length;
    const endsFull = /^$|blackout$|full-house$/.test(section.text("type"));
    const patterns = risingPatterns(chosen, endsFull ? stages : stages + 1).slice(0, stages);
    set("format", chosen);
    set("type", stages ? patterns : usualPatterns(chosen));
    editor.reshaped();
  };
  const title = _("Game {1}", editor.programme.all("game").indexOf(section) + 1);
  const kind = selectField(_("Kind of bingo"), format, formats, reformat, {
    name: slotName(editor.programme, section, "format"),
  });
  return frame(
    editor,
    section,
    [nameField(editor, section, title), kind],
    ...stageFields(editor, section, format),
    gameOptions(editor, section),
  );
}
