// How long a game on these cards will take, and what would fit the host's time. `bingo forecast`
// works all of it out.

import { fill, h } from "../../shared/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { run } from "../core/api.js";
import { formatName } from "../core/decks.js";
import { afterTyping } from "../core/drafts.js";
import { errorSlot, rebuild, showErrors, textField } from "../parts/form.js";
import { figures, notice } from "../parts/page.js";
import { QUICK_FOLDER, firstPatterns, keepFitting, patternTile } from "../parts/patterns.js";

/**
 * @typedef {object} Facts What a game's length depends on.
 * @property {string} format
 * @property {number} symbols
 * @property {number[]} [columns] How many symbols each has, if they are kept in their columns.
 * @property {number} cards
 * @property {boolean} free These cards have a free centre.
 * @property {boolean} wantsFree So would those of another grid that usually has one.
 * @property {boolean} hasClues
 * @property {number} songSeconds Of each clip; 0 without any.
 * @property {boolean} isFixed The grid cannot change.
 * @property {string[]} patterns The stages that the host chose, if any.
 * @property {string[]} [usual] The patterns that a ready list is played for.
 *
 * @typedef {object} Game
 * @property {string} format
 * @property {string} type Its stages, between commas.
 * @property {string} title
 * @property {number} calls
 * @property {number} minutes
 * @property {number} shared
 * @property {boolean} [fits]
 *
 * @typedef {Game & {call_seconds: number, choices: Game[], suggestions: Game[]}} Forecast
 */

/** @param {Game} game */
function length({ minutes }) {
  return _("{1} min", Math.round(minutes));
}

/** @param {Game} game */
function ties({ shared }) {
  return `${Math.round(100 * shared)}%`;
}

/** For which the timer shows a song's title. */
const TITLE_SECONDS = 4;

/**
 * @param {Facts} facts
 * @param {string} minutes
 * @returns {Promise<Forecast>}
 */
async function ask(facts, minutes) {
  const { format } = facts;
  const stages = await keepFitting(facts.patterns, format);
  const options = {
    format,
    balls: format.includes("x") && String(facts.columns?.length ? facts.columns : facts.symbols),
    free: facts.free,
    "no-free": !facts.free && (facts.isFixed || !facts.wantsFree),
    "with-clues": facts.hasClues && !facts.songSeconds,
    pace: facts.songSeconds > 0 && String(facts.songSeconds + TITLE_SECONDS),
    "same-format": facts.isFixed,
    type: String(stages.length ? stages : firstPatterns(format)),
    among: String(await keepFitting(facts.usual ?? [], format)),
    minutes,
  };
  return run("forecast", { operands: [String(facts.cards)], options });
}

/** @param {Forecast} forecast */
function verdict({ fits, suggestions }) {
  const isOne = suggestions.length === 1;
  if (fits && !suggestions.length) return notice("good", _("That fits your time."));
  if (fits)
    return notice(
      "good",
      isOne ? _("That fits your time. So would this:") : _("That fits your time. So would these:"),
    );
  return suggestions.some((game) => game.fits)
    ? notice(
        "warning",
        isOne ? _("That is too long. This is shorter:") : _("That is too long. These are shorter:"),
      )
    : notice("warning", _("No game is that short."));
}

/** @param {(choice: {format?: string, patterns: string[]}) => void} onChoose */
export function makeForecast(onChoose) {
  const [summary, advice] = [
    h("div", { role: "status" }),
    h("div", { class: "stack", role: "status" }),
  ];
  const choices = h("div", { class: "choices-of-game" });
  const work = afterTyping(answer, fail);
  const time = textField(
    _("Minutes that you have"),
    recall("desk-minutes") ?? "",
    (minutes) => (remember("desk-minutes", minutes.trim()), work.soon()),
    { name: "minutes", mode: "numeric" },
  );
  const element = h(
    "section",
    { class: "forecast stack", hidden: true },
    h("h2", {}, _("How long a game takes")),
    summary,
    choices,
    time,
    advice,
    errorSlot("forecast"),
  );
  /** @type {?Facts} */
  let facts = null;
  /** The question that the figures on view answer. */
  let answered = "";

  /**
   * @param {Game} game
   * @param {Forecast} now
   */
  function tile(game, now) {
    const { format, type } = game;
    const isNewGrid = format !== now.format;
    const detail = [isNewGrid && formatName(format), length(game), _("ties: {1}", ties(game))];
    return patternTile(
      { name: type, format, folder: QUICK_FOLDER },
      {
        detail: detail.filter(Boolean).join(" · "),
        isChosen: !isNewGrid && type === now.type,
        onclick: () => onChoose(isNewGrid ? { format, patterns: [type] } : { patterns: [type] }),
      },
    );
  }

  /** @param {Forecast} now */
  function show(now) {
    const basis = [
      _("On average, for {1}, at {2} seconds a call.", now.title, now.call_seconds),
      facts?.hasClues &&
        !facts.songSeconds &&
        _("That is twice the usual, to give time for a clue."),
      _("The time includes a minute to start, and a minute to check the winner of each stage."),
    ];
    fill(
      summary,
      figures([
        [_("Calls"), Math.round(now.calls)],
        [_("Time"), length(now)],
        [_("Ends in a tie"), ties(now)],
      ]),
      h("small", {}, basis.filter(Boolean).join(" ")),
    );
    rebuild(choices, ...now.choices.map((game) => tile(game, now)));
    fill(
      advice,
      now.fits !== undefined && verdict(now),
      now.suggestions.length > 0 &&
        h("div", { class: "choices-of-game" }, ...now.suggestions.map((game) => tile(game, now))),
    );
  }

  async function answer() {
    const minutes = recall("desk-minutes") ?? "";
    const question = JSON.stringify([facts, minutes]);
    if (!facts || question === answered) return;
    answered = "";
    element.setAttribute("aria-busy", "true");
    show(await ask(facts, minutes));
    answered = question;
    element.setAttribute("aria-busy", "false");
    showErrors(element, {});
  }

  /** @param {Error & {field?: string}} error */
  function fail({ field, message }) {
    [summary, choices, advice].forEach((part) => fill(part));
    element.setAttribute("aria-busy", "false");
    showErrors(element, { [field === "minutes" ? field : "forecast"]: message });
  }

  /** @param {?Facts} latest Null hides it. */
  function update(latest) {
    facts = latest && latest.cards >= 1 ? latest : null;
    element.hidden = !facts;
    work.now();
  }

  return { element, update };
}
