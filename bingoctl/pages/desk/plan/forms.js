// A form for each section of a programme. Its ordinary controls come from fields.js; the ones here
// are those that need code of their own.

import { h } from "../../shared/dom.js";
import { plainMoney } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { attempt, run } from "../core/api.js";
import { formatName } from "../core/decks.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import {
  across,
  button,
  buttons,
  checkField,
  errorSlot,
  folded,
  iconButton,
  selectField,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { pickPattern, risingPatterns, stageButton, usualPatterns } from "../parts/patterns.js";
import { controlsAt, fieldGroups, fieldOf, fields, labelOf, slotName } from "./fields.js";

/**
 * @typedef {import("./draft.js").Section} Section
 * @typedef {import("./fields.js").Editor} Editor
 * @typedef {import("../../shared/dom.js").Child} Child
 */

const FORMATS = ["75", "90", "80", "30", "3x3", "4x4", "5x5"];

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} label
 */
function nameField(editor, section, label) {
  const element = textField(label, section.name, (name) => editor.set(section, "name", name), {
    name: slotName(section, "name"),
  });
  // The games' forms list books and jackpots by name. They are built again once the focus has
  // moved on, unless the name was refused and its field still has to say so.
  const relist = async () => {
    await editor.draft.store();
    if (!element.querySelector("[aria-invalid=true]")) await editor.reshape();
  };
  if (section.kind === "book" || section.kind === "jackpot")
    element.addEventListener("change", () => setTimeout(() => relist().catch(() => {}), 300));
  return element;
}

/**
 * What removing a section comes to.
 * @param {import("./draft.js").Draft} draft
 * @param {Section} section
 */
function lossOf(draft, section) {
  const isOnlyBook = (/** @type {Section} */ game) =>
    game.setting("book").items.join().toLowerCase() === section.name.toLowerCase();
  const orphans = section.kind === "book" ? draft.all("game").filter(isOnlyBook) : [];
  if (!orphans.length) return _("It is taken out of the programme.");
  return _(
    "These games are played only on this book, and will move to another unless you remove them too: {1}.",
    orphans.map(({ name }) => name).join(", "),
  );
}

/**
 * The buttons that move and remove a section.
 * @param {Editor} editor
 * @param {Section} section
 * @param {() => string} name
 */
function tools(editor, section, name) {
  const { draft } = editor;
  const items = draft.all("game", "break");
  const at = items.indexOf(section);
  const change = (/** @type {string} */ what, /** @type {Section} */ other = section) => {
    draft.queue({ do: what, section: section.index, other: other.index });
    return editor.reshape();
  };
  const move = (
    /** @type {"up" | "down"} */ way,
    /** @type {string} */ label,
    /** @type {Section | undefined} */ other,
  ) =>
    at >= 0 &&
    Object.assign(
      iconButton(way, label, () => change("swap", other)),
      { disabled: !other },
    );
  const remove = iconButton("close", "", () =>
    confirm(_("Remove {1}", name()), lossOf(draft, section), _("Remove"), () => change("remove")),
  );
  editor.follow(() => remove.setAttribute("aria-label", (remove.title = _("Remove {1}", name()))));
  return buttons(
    move("up", _("Move up"), items[at - 1]),
    move("down", _("Move down"), items[at + 1]),
    remove,
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section Any but the night's.
 * @param {string} label Of its name.
 * @param {{top?: Child, main?: Child[], more?: Child[], last?: Child}} [own] Its own controls, by place.
 */
function sectionForm(editor, section, label, { top, main = [], more = [], last } = {}) {
  const name = () => section.name || _("Break");
  const topFields = fields(editor, section, controlsAt(editor, section, "top"));
  const options = [...more, ...fieldGroups(editor, section, controlsAt(editor, section, "more"))];
  const element = h(
    "div",
    { class: `panel section ${section.kind}`, role: "group" },
    h(
      "div",
      { class: "top" },
      across(nameField(editor, section, label), top, ...topFields),
      tools(editor, section, name),
    ),
    errorSlot(slotName(section, "")),
    ...fieldGroups(editor, section, controlsAt(editor, section, "main")),
    ...main,
    options.some(Boolean) && folded(_("More options"), ...options),
    last,
  );
  editor.follow(() => element.setAttribute("aria-label", name()));
  return element;
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
export function nightForm(editor, section) {
  const more = controlsAt(editor, section, "more");
  const kind = formatField(editor, section, (format) => offerForAll(editor, section, format));

  const own = fieldGroups(
    editor,
    section,
    more.filter(({ heading }) => !heading),
  );
  const shared = fieldGroups(
    editor,
    section,
    more.filter(({ heading }) => heading),
  );
  return h(
    "div",
    { class: "panel section" },
    h(
      "div",
      { class: "across wide" },
      ...fields(editor, section, controlsAt(editor, section, "top")),
    ),
    errorSlot(slotName(section, "")),
    ...fieldGroups(editor, section, controlsAt(editor, section, "main")),
    folded(
      _("More options"),
      ...own,
      h("h2", {}, _("For every game")),
      h("div", { class: "fields" }, kind),
      ...shared,
    ),
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
export function bookForm(editor, section) {
  return sectionForm(editor, section, labelOf(editor, section, "name"));
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
export function jackpotForm(editor, section) {
  const advice = _(
    "After its first night, the pot is kept. It starts like this again only once it is won.",
  );
  return sectionForm(editor, section, labelOf(editor, section, "name"), {
    main: [h("p", { class: "dim" }, advice)],
    more: [booksField(editor, section, "add-from")],
    last: buttons(button(_("See or set the pot"), "quiet", () => setPot(editor, section))),
  });
}

/**
 * @param {Editor} editor
 * @param {Section} section
 */
async function setPot(editor, section) {
  await editor.draft.store();
  const { name } = section;
  const currency = editor.draft.sections[0].text("currency");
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
      textField(_("Amount"), options.amount, (amount) => (options.amount = amount), {
        name: "amount",
      }),
      textField(_("Within so many calls"), options.within, (within) => (options.within = within), {
        name: "within",
      }),
    ),
  ];
  await askAndDo(name, content, _("Set the pot"), () =>
    run("jackpot", { operands: [name], options }),
  );
  await editor.reshape();
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} format
 */
function stageFields(editor, section, format) {
  const { folder } = editor.draft;
  const listed = section.setting("type").items;
  const patterns = listed.length ? [...listed] : usualPatterns(format);
  const prizes = patterns.map((name, i) => section.setting("prize").items[i] ?? "");
  const setPrize = (/** @type {number} */ at, /** @type {string} */ prize) => {
    prizes[at] = prize;
    editor.set(section, "prize", prizes);
  };
  const splice = (/** @type {number} */ at, /** @type {string[]} */ ...names) => {
    prizes.splice(at, 1, ...names.map(() => prizes[at] ?? ""));
    patterns.splice(at, 1, ...names);
    editor.set(section, "type", patterns);
    editor.set(section, "prize", prizes);
    editor.reshape();
  };
  const stages = patterns.map((name, i) =>
    h(
      "div",
      { class: "stage-row" },
      stageButton(patterns, i, { format, folder }, (picked) => splice(i, picked)),
      textField(labelOf(editor, section, "prize"), prizes[i], (prize) => setPrize(i, prize), {
        placeholder: _("20, or 10%, or A ham"),
      }),
      patterns.length > 1 && iconButton("close", _("Remove stage {1}", i + 1), () => splice(i)),
    ),
  );
  const add = () => pickPattern(format, folder, (picked) => splice(patterns.length, picked));
  return [
    ...stages,
    patterns.length > 1 && fieldOf(editor, section, "together"),
    errorSlot(slotName(section, "type")),
    errorSlot(slotName(section, "prize")),
    buttons(button([icon("plus"), _("Add a stage")], "quiet", add)),
  ];
}

/**
 * Gives a game the patterns of its format. Each prize keeps its stage. Without any, the game becomes
 * the format's usual one.
 * @param {Editor} editor
 * @param {Section} game
 */
function restage(editor, game) {
  const format = formatOf(game);
  const stages = game.setting("prize").items.length;
  const endsFull = ["blackout", "full-house"].includes(
    game.setting("type").items.slice(-1)[0] ?? "blackout",
  );
  const patterns = risingPatterns(format, endsFull ? stages : stages + 1).slice(0, stages);
  editor.set(game, "type", stages ? patterns : usualPatterns(format));
}

/**
 * Sets the format of a game, or of the night and so of every game.
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} format
 */
async function reformat(editor, section, format) {
  const games = section.kind === "game" ? [section] : editor.draft.all("game");
  const changing = games.filter((game) => formatOf(game) !== format);
  for (const game of games) if (game !== section) editor.set(game, "format", "");
  editor.set(section, "format", format);
  await editor.draft.store();
  for (const game of changing) restage(editor, game);
  await editor.reshape();
}

/**
 * Asks first, since every game's patterns may go. Until then the field shows what is stored.
 * @param {Editor} editor
 * @param {Section} night
 * @param {string} format
 */
async function offerForAll(editor, night, format) {
  await editor.reshape();
  confirm(
    formatName(format),
    _("Each game of another kind gets new patterns, and keeps its prizes."),
    _("Change every game"),
    () => reformat(editor, night, format),
  );
}

/** @param {Section} section */
function formatOf(section) {
  return section.text("format") || "75";
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {(format: string) => unknown} onChoice
 */
function formatField(editor, section, onChoice) {
  const choices = FORMATS.map((each) => [each, formatName(each)]);
  return selectField(labelOf(editor, section, "format"), formatOf(section), choices, onChoice, {
    name: slotName(section, "format"),
  });
}

/**
 * @param {Editor} editor
 * @param {Section} section
 * @param {string} key Whose value is a list of books.
 */
function booksField(editor, section, key) {
  const books = editor.draft.all("book");
  const find = (/** @type {string} */ name) =>
    books.filter((book) => book.name.toLowerCase() === name.toLowerCase());
  // Their order decides which cards each book holds, so it is kept.
  const chosen = new Set(section.setting(key).items.flatMap(find));
  const isDangling = section.setting(key).items.some((name) => find(name).length === 0);
  const tick = (/** @type {Section} */ book) =>
    checkField(book.name, chosen.has(book), (on) => {
      if (on) chosen.add(book);
      else chosen.delete(book);
      editor.set(
        section,
        key,
        [...chosen].map(({ name }) => name),
      );
    });
  return (
    (books.length > 1 || isDangling) &&
    h(
      "fieldset",
      {},
      h("legend", {}, labelOf(editor, section, key)),
      buttons(...books.map(tick)),
      errorSlot(slotName(section, key)),
    )
  );
}

/**
 * @param {Editor} editor
 * @param {Section} section A game or a break.
 */
export function itemForm(editor, section) {
  if (section.kind === "break") return sectionForm(editor, section, _("Break"));

  return sectionForm(
    editor,
    section,
    _("Game {1}", editor.draft.all("game").indexOf(section) + 1),
    {
      top: formatField(editor, section, (format) => reformat(editor, section, format)),
      main: stageFields(editor, section, formatOf(section)),
      more: [booksField(editor, section, "book")],
    },
  );
}
