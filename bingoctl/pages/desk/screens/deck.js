// Making one deck: its draft, a card beside it, and its print runs. deck/ has the parts.

import { fill, findAll, h, picture, present, refill } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { Refusal, refusalOf, succeeded } from "../core/api.js";
import { afterTyping, newName } from "../core/drafts.js";
import { chosenPaper } from "../core/paper.js";
import { sentence } from "../core/sentence.js";
import { state } from "../core/state.js";
import { Draft, clipsOf, filledRows, formatOf } from "../deck/draft.js";
import { makeForecast } from "../deck/forecast.js";
import { makeList } from "../deck/list.js";
import { Look, hasCenter } from "../deck/look.js";
import { Pictures } from "../deck/pictures.js";
import { earlierRuns, latestRun } from "../deck/runs.js";
import { confirm } from "../parts/dialog.js";
import { button, buttons, errorSlot, rebuild, setError, showFailure } from "../parts/form.js";
import { heading, link, notice, panel } from "../parts/page.js";

/** @param {import("../core/api.js").Result} result */
function warningsOf({ notes = [] }) {
  return notes.map(({ text }) => sentence(text));
}

/**
 * What the forecast is of: the latest run, unless there is a draft.
 * @param {Draft} draft
 * @param {boolean} isFixed
 */
function factsOf({ form, runs: [run], isDraft }, isFixed) {
  const rows = form.kind === "words" ? filledRows(form) : [];
  const format = formatOf(form);
  const columns = form.heads.map((_head, i) => rows.filter(({ head = 0 }) => head === i).length);
  const facts = {
    format,
    symbols: format.includes("x") ? rows.length : Number(format),
    cards: Number(form.count),
    free: hasCenter(form) && form.free,
    wantsFree: form.free,
    hasClues: rows.some(({ clues }) => clues.some(({ text, picture }) => text || picture)),
    songSeconds: rows.length && clipsOf(form).length ? Number(form.clipSeconds) : 0,
    columns: rows.length && columns.length ? columns : undefined,
    isFixed,
    patterns: form.play.patterns ?? [],
    usual: form.play.usual,
  };
  if (!run || isDraft) return facts;
  return {
    ...facts,
    format: run.format,
    symbols: run.symbols,
    cards: run.cards,
    free: run.free,
    hasClues: run.clues,
  };
}

/** @type {File[]} For the deck that is about to be shown. */
const brought = [];

/** @param {File[]} [files] Its list, pictures or songs. */
export function startDeck(files = []) {
  brought.push(...files);
  location.hash = `cards/${newName()}`;
}

/** @param {string} id */
export async function showDeck(id) {
  const draft = new Draft(id);
  await draft.open();
  const pictures = new Pictures(draft);
  const look = new Look(draft, pictures, renderFields);
  const list = makeList(draft, pictures, () => look.choose({}));
  const forecast = makeForecast(({ format, patterns }) =>
    look.choose({
      ...(format && (draft.form.kind === "words" ? { size: format } : { kind: format })),
      ...(patterns && { play: { ...draft.form.play, patterns } }),
    }),
  );
  const [kind, grid, others, made, earlier, dealer] = Array.from({ length: 6 }, () =>
    h("div", { class: "stack" }),
  );
  const contents = panel("", kind, list.element, grid);
  const [preview, caption] = [h("div", { class: "preview" }), h("small", { class: "of-card" })];
  const warnings = h("div", { class: "stack", role: "status" });
  const badge = h("span", { class: "badge", hidden: true }, _("Draft"));
  const slot = errorSlot();
  const top = heading(_("Make cards"), link(_("All my cards"), "#cards", "quiet"));
  top.firstChild?.after(badge);
  earlier.classList.add("earlier");
  made.classList.add("made");
  forecast.element.classList.add("panel");
  const element = h(
    "div",
    { class: "page deck" },
    top,
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, contents, others),
      h(
        "div",
        { class: "stack" },
        made,
        panel("", preview, caption, warnings, dealer, slot),
        forecast.element,
      ),
    ),
    earlier,
  );
  const lacksWords = () => draft.form.kind === "words" && filledRows(draft.form).length === 0;
  const noWords = _("Type some words or add pictures, and a card will appear here.");

  /** What dealing said, which holds for as long as its run is the one that is shown. */
  let dealt = { run: "", warnings: /** @type {string[]} */ ([]) };
  /** What the preview is of, so that it is not made again for nothing. */
  let shown = "";

  /**
   * Shows a failure beside its control. The controls of the source have their own.
   * @param {?(Error & {field?: string})} error
   */
  function showError(error) {
    const slots = findAll("[data-error]", element).filter(
      (each) => !list.reading.contains(each) && !each.dataset.error?.startsWith("upload"),
    );
    const place = slots.find(({ dataset }) => dataset.error === error?.field) ?? slot;
    for (const each of slots) setError(each, error && each === place ? error.message : "");
    return place;
  }

  /** @param {Error} error */
  function fail(error) {
    shown = "";
    preview.classList.add("stale");
    if (!preview.querySelector("img"))
      fill(preview, h("p", {}, _("A card will appear here as soon as one can be made.")));
    forecast.update(null);
    showError(error);
  }

  async function showCard() {
    const [run] = draft.runs;
    const isReal = run && !draft.isDraft;
    const wanted = isReal && !run.imported ? run.index : `${isReal} ${draft.version}`;
    if (wanted === shown || draft.isDealing) return;
    const result = isReal
      ? await draft.task("card", { index: run.index })
      : lacksWords()
        ? null
        : await draft.task("sample");
    const said = result ? warningsOf(succeeded(result)) : [];
    const all = new Set(isReal && dealt.run === run.run ? [...dealt.warnings, ...said] : said);
    const real = run?.imported
      ? _("The first card, as it was read. Hold it against the paper.")
      : _("The first card of print run {1}", run?.run);

    fill(
      preview,
      result ? picture(result.output.card, _("One of the cards")) : h("p", {}, noWords),
    );
    fill(
      caption,
      result && (isReal ? real : _("An example. The cards are dealt when you make them.")),
    );
    fill(warnings, ...[...all].map((text) => notice("warning", text)));
    preview.classList.remove("stale");
    showError(null);
    shown = wanted;
  }

  const follow = afterTyping(async () => {
    await draft.sync();
    renderRuns();
    list.update();
    await look.learn();
    await showCard();
    const { heads, imported } = draft.form;
    const isFixed = Boolean(look.ownDesign() || heads.length || imported);
    forecast.update(lacksWords() ? null : factsOf(draft, isFixed));
  }, fail);

  async function deal() {
    const detail = _(
      "The cards that you have now stay under “Earlier print runs”, and can still be played.",
    );
    await list.settled();
    await draft.sync();
    if (
      draft.runs.length &&
      !draft.isDraft &&
      !(await confirm(_("Deal different cards?"), detail, _("Deal again")))
    )
      return;
    if (lacksWords()) return showFailure(element, new Refusal(noWords, { field: "symbols" }));
    if (!draft.form.paper) draft.change({ paper: chosenPaper() });
    const result = await draft.deal();
    if (result?.ok) dealt = { run: result.output.run, warnings: warningsOf(result) };
    shown = "";
    renderRuns();
    if (result?.ok) made.querySelector("button")?.focus();
    await follow.now();
    if (result && !result.ok) showFailure(element, refusalOf(result));
  }

  function discard() {
    const detail = _(
      "The list and the choices become those of print run {1} again.",
      draft.runs[0].run,
    );
    return confirm(_("Discard the changes?"), detail, _("Discard them"), async () => {
      await draft.discard();
      await follow.now();
    });
  }

  function dealerContent() {
    const [run] = draft.runs;
    if (draft.isDealing)
      return [h("p", { class: "dealing busy", role: "status" }, _("The cards are being made…"))];
    if (!run) return [button(_("Make the cards"), "primary large", deal, slot)];
    if (!draft.isDraft) return run.imported ? [] : [button(_("Deal again"), "quiet", deal, slot)];
    return [
      notice(
        "warning",
        _("This is a draft. The PDF and the game stay as they were until you deal again."),
      ),
      buttons(
        button(_("Deal again"), "primary", deal, slot),
        button(_("Discard the changes"), "", discard, slot),
      ),
    ];
  }

  function renderRuns() {
    const { runs, isDraft, isDealing } = draft;
    refill(made, [runs, isDraft], () => present([runs.length > 0 && latestRun(draft)]));
    refill(earlier, runs, () => present([earlierRuns(draft)]));
    refill(dealer, [runs.length, isDraft, isDealing], dealerContent);
    badge.hidden = !isDraft;
    element.classList.toggle("is-draft", isDraft);
    element.classList.toggle("is-made", runs.length > 0);
  }

  function renderFields() {
    const { imported } = draft.form;
    const hasWords = draft.form.kind === "words";
    contents.hidden = Boolean(imported);
    list.element.hidden = !hasWords;
    rebuild(kind, look.kindField());
    rebuild(grid, hasWords && look.gridFields());
    rebuild(others, panel("", ...look.designFields()), !imported && panel("", look.paperFields()));
  }

  function render() {
    list.render();
    renderFields();
    renderRuns();
  }

  await list.readStored();
  draft.onEdit = () => {
    for (const each of findAll("[data-error^=upload]", element)) setError(each, "");
    follow.soon();
  };
  draft.onReplace = render;
  render();
  follow.now();

  /** @param {File[]} files */
  function takeFiles(files) {
    if (draft.form.imported) return;
    if (draft.form.kind !== "words") look.choose({ kind: "words", perPage: "2" });
    list.take(files);
  }
  if (brought.length) takeFiles(brought.splice(0));

  let changes = state.deck_changes;
  const update = () => {
    if (changes !== state.deck_changes) follow.soon();
    changes = state.deck_changes;
  };
  return { element, update, takeFiles, leave: follow.settled };
}
