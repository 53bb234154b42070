// Planning one night: its forms, `night check` beside them, its books, and the opening.

import { fill, h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { attempt, Refusal, save, succeeded } from "../core/api.js";
import { afterTyping } from "../core/drafts.js";
import { sentence } from "../core/sentence.js";
import { mendText } from "../parts/encoding.js";
import {
  button,
  buttons,
  errorSlot,
  rebuild,
  reveal,
  setError,
  showErrors,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { heading, link, notice, panel, toast } from "../parts/page.js";
import { Draft, PROGRAMME, WHOLE_TEXT } from "../plan/draft.js";
import { slotName } from "../plan/fields.js";
import { bookForm, itemForm, jackpotForm, nightForm } from "../plan/forms.js";
import { nightsOf, openNight, printBooks, updateNight } from "../plan/paper.js";
import { errorsOf, placeOf, verdictOn } from "../plan/verdict.js";

/** @typedef {import("../plan/verdict.js").Finding} Finding */

const operands = [PROGRAMME];

/**
 * Another program may have saved the file in an old encoding, which the host is then asked for.
 * @param {Draft} draft
 */
function readMending(draft) {
  return draft.read().catch(async (error) => {
    const isMisread = error instanceof Refusal && error.code === "bad-encoding";
    if (isMisread && (await mendText(draft.folder, PROGRAMME, _("The programme's file"))))
      return draft.read();
    throw error;
  });
}

/**
 * @param {import("../plan/fields.js").Editor} editor
 * @param {(kind: string) => Promise<void>} add
 */
function allForms(editor, add) {
  const { draft } = editor;
  const adder = (/** @type {string} */ label, /** @type {string} */ kind) =>
    button([icon("plus"), label], "", () => add(kind));
  return [
    nightForm(editor, draft.sections[0]),
    h("h2", {}, _("Books to sell")),
    ...draft.all("book").map((section) => bookForm(editor, section)),
    buttons(adder(_("Add a kind of book"), "book")),
    h("h2", {}, _("Games and breaks")),
    ...draft.all("game", "break").map((section) => itemForm(editor, section)),
    buttons(adder(_("Add a game"), "game"), adder(_("Add a break"), "break")),
    h("h2", {}, _("Jackpots")),
    ...draft.all("jackpot").map((section) => jackpotForm(editor, section)),
    buttons(adder(_("Add a jackpot"), "jackpot")),
  ];
}

/**
 * @param {Draft} draft
 * @param {(text: string) => void} retype
 */
function textForm(draft, retype) {
  return h(
    "div",
    { class: "panel source" },
    textField(_("The programme's file"), draft.text, retype, { rows: 24, name: WHOLE_TEXT }),
  );
}

/**
 * @param {?HTMLTextAreaElement} area
 * @param {number} line From 1.
 */
function selectLine(area, line) {
  if (!area) return;
  const lines = area.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  area.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  area.scrollTop = (area.scrollHeight * (line - 3)) / lines.length;
  area.focus();
}

/** @param {string} id */
export async function showPlan(id) {
  const folder = `nights/${id}`;
  const draft = new Draft(folder);
  const forms = h("div", { class: "stack" });
  const verdict = h("div", { class: "stack", role: "status" });
  const slot = errorSlot();
  const showFault = (/** @type {Error} */ { message }) => setError(slot, message);
  let isText = false;
  /** @type {(() => void)[]} What the controls do to keep up with the stored programme. */
  let followers = [];
  /** @type {Record<string, string>} Why the desk did not take what is in a field, by its slot. */
  let refusals = {};
  /** @type {Finding[]} */
  let mistakes = [];

  /** @type {import("../plan/fields.js").Editor} */
  const editor = {
    draft,
    set(section, key, value) {
      delete refusals[slotName(section, key)];
      draft.set(section, key, value);
      check.soon();
    },
    async reshape() {
      await draft.store().catch(showFault);
      if (draft.isStored) render();
      check.soon();
    },
    follow: (follow) => (followers.push(follow), follow()),
  };

  draft.onAnswer = (refused, isStale) => {
    for (const { section, key, text } of refused) {
      if (key === WHOLE_TEXT) refusals[key] = sentence(text);
      else if (section && key) refusals[slotName(section, key)] = sentence(text);
      else toast(sentence(text));
    }
    if (isStale) {
      toast(
        _(
          "The programme was changed elsewhere, and is shown as it now is. Make your last change again.",
        ),
      );
      render();
    } else if (draft.isStored) {
      for (const follow of followers) follow();
    }
    if (refused.length) showErrors(forms, refusals);
  };

  const find = (/** @type {Finding} */ finding) => placeOf(draft, forms, finding);

  /** @param {Finding} finding */
  async function goTo(finding) {
    const place = find(finding);
    const list = finding.code === "bad-encoding" && place?.section.text("symbols");
    if (place && list && (await mendText(folder, list))) {
      editor.set(place.section, "encoding", "");
      return editor.reshape();
    }
    if (place) return void reveal(forms, place.name);
    if (!finding.line) return;
    if (!isText) await showAs(true);
    selectLine(forms.querySelector("textarea"), finding.line);
  }

  /** @param {import("../plan/verdict.js").Forecast} forecast */
  function showForecast(forecast) {
    const isGood = forecast.ok && !Object.keys(refusals).length;
    ({ mistakes } = forecast);
    fill(
      verdict,
      isGood && notice("good", _("The programme has no mistakes.")),
      ...verdictOn(forecast, find, goTo),
    );
    showErrors(forms, { ...errorsOf(mistakes, find), ...refusals });
  }

  const check = afterTyping(async () => {
    await draft.store();
    const checked = draft.text;
    const result = await attempt("night check", { folder, operands });
    if (!result.output?.mistakes) succeeded(result);
    setError(slot, "");
    if (draft.isStored && checked === draft.text) showForecast(result.output);
  }, showFault);

  /** @param {string} kind */
  async function add(kind) {
    const before = draft.sections;
    draft.queue({ do: "add", kind });
    await editor.reshape();
    const added = draft.all(kind).find((section) => !before.includes(section));
    if (added) reveal(forms, slotName(added, "name"));
  }

  /** @param {string} value */
  function retype(value) {
    refusals = {};
    draft.queue({ do: "replace", value });
    check.soon();
  }

  function render() {
    isText = isText || !draft.sections.length;
    followers = [];
    // The fields go back to what is stored, so the reason must not go unseen.
    for (const refusal of Object.values(refusals)) toast(refusal);
    refusals = {};
    toggle.textContent = isText ? _("Edit in forms") : _("Edit as text");
    rebuild(forms, ...(isText ? [textForm(draft, retype)] : allForms(editor, add)));
  }

  /** @param {boolean} asText */
  async function showAs(asText) {
    await draft.store().catch(showFault);
    if (refusals[WHOLE_TEXT]) return void reveal(forms, WHOLE_TEXT);
    isText = asText;
    await editor.reshape();
  }

  /** The file may have been edited elsewhere while this page was not in use. */
  async function reread() {
    if (!forms.isConnected) return removeEventListener("focus", reread);
    if (await draft.read().catch(() => false)) await editor.reshape();
  }

  /**
   * A button for work that needs the stored programme. A mistake that stops it is brought into view.
   * @param {Parameters<typeof button>[0]} label
   * @param {string} look
   * @param {(editor: import("../plan/fields.js").Editor) => Promise<void>} work
   */
  function action(label, look, work) {
    const run = async () => {
      await check.settled();
      await draft.store();
      const [refused] = Object.keys(refusals);
      if (refused) return void reveal(forms, refused);
      await work(editor).catch(async (error) => {
        if (mistakes.length) await goTo(mistakes[0]);
        throw error;
      });
    };
    return button(label, look, run, slot);
  }

  const open = action(_("Open the night"), "primary large", openNight);
  const apply = action(_("Update the open night"), "", updateNight);
  const print = action([icon("book"), _("Print the books")], "", printBooks);
  const toggle = h("button", { type: "button", class: "quiet", onclick: () => showAs(!isText) });
  const saveFile = button([icon("save"), _("Save as a file")], "quiet", async () => {
    await draft.store();
    save(PROGRAMME, draft.text);
  });
  await readMending(draft);
  addEventListener("focus", reread);
  render();
  // A programme that has just been uploaded may have its first mistake far down.
  check.now().then(() => {
    const place = mistakes.length > 0 && find(mistakes[0]);
    if (place && document.activeElement?.tagName !== "INPUT") reveal(forms, place.name);
  });

  const aside = h(
    "div",
    { class: "stack sticky" },
    panel("", h("div", { class: "menu" }, print, open, apply), slot),
    panel(_("What to expect"), verdict),
  );
  const top = heading(
    _("Plan a night"),
    toggle,
    saveFile,
    link(_("All my nights"), "#plan", "quiet"),
  );
  function update() {
    const nights = nightsOf(folder);
    apply.hidden = nights.length === 0;
    open.hidden = nights.some(({ practice }) => !practice);
  }
  return {
    element: h("div", { class: "page" }, top, h("div", { class: "columns" }, forms, aside)),
    update,
    leave: check.settled,
  };
}
