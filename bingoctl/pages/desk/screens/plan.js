// Planning one night: its forms, `night check` beside them, its books, and the opening.

import { fill, findAll, h } from "../../shared/dom.js";
import { money } from "../../shared/money.js";
import { _ } from "../../shared/texts.js";
import { attempt, save, succeeded } from "../core/api.js";
import { afterTyping, keepDraft, readDraft, storeDraft } from "../core/drafts.js";
import { sentence } from "../core/sentence.js";
import { state } from "../core/state.js";
import {
  button,
  buttons,
  errorSlot,
  rebuild,
  setError,
  showErrors,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { figures, heading, link, notice, panel } from "../parts/page.js";
import { bookForm, itemForm, jackpotForm, nightForm, slotName } from "../plan/forms.js";
import { openNight, printBooks, updateNight } from "../plan/paper.js";
import { PROGRAMME, Programme } from "../plan/programme.js";

/**
 * As `bingo night check --json` gives it. All but the first three are there only if it is ok.
 * @typedef {{line?: number, text: string}} Finding
 * @typedef {object} Forecast
 * @property {boolean} ok
 * @property {Finding[]} mistakes
 * @property {Finding[]} warnings
 * @property {number} minutes
 * @property {number} sales
 * @property {number} prizes
 * @property {import("../../shared/money.js").Money} money
 * @property {?{books: number}} cover
 * @property {{name: string, minutes: number, deck?: string, stages?: {gift?: string}[]}[]} items
 * @property {{name: string, amount: number, within: number, chance: number}[]} jackpots
 */

const operands = [PROGRAMME];

/** @param {Forecast} forecast */
function outlook({ minutes, sales, prizes, money: style, cover, items, jackpots }) {
  const gifts = items.flatMap(({ stages = [] }) => stages.flatMap(({ gift }) => gift ?? []));
  const lines = [
    cover && _("Books to sell to cover the prizes: {1}", cover.books),
    gifts.length > 0 && _("Gifts: {1}", gifts.join(" · ")),
    ...jackpots.flatMap(({ name, amount, within, chance }) => [
      _("The jackpot {1} stands at {2}, within {3} calls.", name, money(amount, style), within),
      _("Chance that {1} is won: {2}", name, `${(chance * 100).toFixed(1)}%`),
    ]),
  ];
  const length = (/** @type {number} */ count) => _("{1} min", Math.round(count));
  return [
    figures([
      [_("Length"), length(minutes)],
      [_("If all sell"), money(sales, style)],
      [_("Prizes"), money(prizes, style)],
    ]),
    h(
      "ul",
      { class: "plain" },
      ...items.map((item) =>
        h(
          "li",
          {},
          h("span", {}, item.name || _("Break")),
          " ",
          h("span", {}, length(item.minutes)),
        ),
      ),
    ),
    ...lines.map((line) => line && h("p", { class: "dim" }, line)),
  ];
}

/** @param {string} id */
export async function showPlan(id) {
  const folder = `nights/${id}`;
  const text = await readDraft(folder, PROGRAMME);
  if (text === null) throw new Error(_("The desk has no such file."));
  const [forms, verdict, actions] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack", role: "status" }),
    h("div", { class: "menu" }),
  ];
  const slot = errorSlot();
  let isText = false;

  /** @type {import("../plan/forms.js").Editor} */
  const editor = {
    programme: new Programme(text),
    folder,
    typed: () => (keepDraft(folder, PROGRAMME, String(editor.programme)), check.soon()),
    reshaped: () => (render(), check.soon()),
  };

  /** @param {Forecast} forecast */
  function showForecast(forecast) {
    const { programme } = editor;
    const slots = new Map(findAll("[data-error]", forms).map((each) => [each.dataset.error, each]));
    /** @type {Record<string, string>} */
    const errors = {};
    const remark = (
      /** @type {"bad" | "warning"} */ kind,
      /** @type {Finding} */ { line, text: said },
    ) => {
      const place = line ? programme.locate(line) : null;
      const names = place
        ? [place.key, ""].map((key) => slotName(programme, place.section, key))
        : [];
      const name = names.find((each) => slots.has(each));
      if (name && kind === "bad")
        errors[name] = [errors[name], sentence(said)].filter(Boolean).join("\n");
      const where = isText || !name ? line && _("Line {1}", line) : place?.section.name;
      return notice(
        kind,
        where ? h("strong", {}, `${where}: `) : null,
        where ? said : sentence(said),
      );
    };
    const findings = [
      ...forecast.mistakes.map((each) => remark("bad", each)),
      ...forecast.warnings.map((each) => remark("warning", each)),
    ];
    fill(
      verdict,
      forecast.ok && notice("good", _("The programme has no mistakes.")),
      ...findings,
      ...(forecast.ok ? outlook(forecast) : []),
    );
    showErrors(forms, errors);
  }

  const check = afterTyping(
    async () => {
      const checked = String(editor.programme);
      await storeDraft(folder, PROGRAMME);
      const result = await attempt("night check", { folder, operands });
      if (!result.output?.mistakes) succeeded(result);
      setError(slot, "");
      if (checked === String(editor.programme)) showForecast(result.output);
    },
    ({ message }) => setError(slot, message),
  );

  /**
   * @param {string} label
   * @param {string} kind
   * @param {string} stem Of its name, which is numbered until no other has it.
   * @param {Record<string, string>} settings
   */
  function adder(label, kind, stem, settings) {
    return button([icon("plus"), label], "", () => {
      const { programme } = editor;
      const names = programme.all(kind).map(({ name }) => name);
      let number = names.length + 1;
      while (names.includes(`${stem} ${number}`)) number++;
      // With one kind of book, games need not name it. With a second, they must.
      const [only, ...others] = programme.all("book");
      const [night] = programme.all("night");
      if (kind === "book" && only && !others.length && !night.text("book"))
        night.write("book", [only.name]);
      const section = programme.add(kind, stem && `${stem} ${number}`, settings);
      editor.typed();
      render();
      forms
        .querySelector(`[data-error="${slotName(programme, section, "")}"]`)
        ?.parentElement?.querySelector("input")
        ?.focus();
    });
  }

  function render() {
    const { programme } = editor;
    toggle.textContent = isText ? _("Edit in forms") : _("Edit as text");
    if (isText) {
      const retype = (/** @type {string} */ typed) => (
        (editor.programme = new Programme(typed)),
        editor.typed()
      );
      const hint = `${state.folder ?? ""}/${folder}/${PROGRAMME}`;
      return rebuild(
        forms,
        h(
          "div",
          { class: "panel source" },
          textField(_("The programme's file"), String(programme), retype, { rows: 24, hint }),
        ),
      );
    }
    rebuild(
      forms,
      nightForm(editor, programme.all("night")[0] ?? programme.add("night", "", {})),
      h("h2", {}, _("Books to sell")),
      ...programme.all("book").map((section) => bookForm(editor, section)),
      buttons(
        adder(_("Add a kind of book"), "book", _("Book"), {
          price: "5",
          copies: "100",
          cards: "1",
        }),
      ),
      h("h2", {}, _("Games and breaks")),
      ...programme.all("game", "break").map((section) => itemForm(editor, section)),
      buttons(
        adder(_("Add a game"), "game", _("Game"), {}),
        adder(_("Add a break"), "break", "", { minutes: "15" }),
      ),
      h("h2", {}, _("Jackpots")),
      ...programme.all("jackpot").map((section) => jackpotForm(editor, section)),
      buttons(adder(_("Add a jackpot"), "jackpot", _("Jackpot"), { start: "100", within: "50" })),
    );
  }

  /** The file may have been edited elsewhere while this page was not in use. */
  async function reread() {
    if (!forms.isConnected) return removeEventListener("focus", reread);
    const before = String(editor.programme);
    const fresh = new Programme((await readDraft(folder, PROGRAMME).catch(() => null)) ?? before);
    if (String(fresh) === before || String(editor.programme) !== before) return;
    editor.programme = fresh;
    editor.reshaped();
  }

  const saved = (/** @type {() => unknown} */ work) => () => check.settled().then(work);
  const open = button(
    _("Open the night"),
    "primary large",
    saved(() => openNight(editor)),
    slot,
  );
  const apply = button(
    _("Update the open night"),
    "",
    saved(() => updateNight(editor)),
    slot,
  );
  const toggle = h("button", {
    type: "button",
    class: "quiet",
    onclick: () => ((isText = !isText), editor.reshaped()),
  });
  const saveFile = button([icon("save"), PROGRAMME], "quiet", () =>
    save(PROGRAMME, String(editor.programme)),
  );
  fill(
    actions,
    button(
      [icon("book"), _("Print the books")],
      "",
      saved(() => printBooks(editor)),
      slot,
    ),
    open,
    apply,
  );
  addEventListener("focus", reread);
  render();
  check.now();

  const aside = h(
    "div",
    { class: "stack sticky" },
    panel("", actions, slot),
    panel(_("What to expect"), verdict),
  );
  const top = heading(
    _("Plan a night"),
    toggle,
    saveFile,
    link(_("All my nights"), "#plan", "quiet"),
  );
  const update = () => void (apply.hidden = !(open.hidden = Boolean(state.night)));
  return {
    element: h("div", { class: "page" }, top, h("div", { class: "columns" }, forms, aside)),
    update,
    leave: check.settled,
  };
}
