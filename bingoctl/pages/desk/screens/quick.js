// A single game, in a few choices.

import { fill, h } from "../../shared/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { Refusal, post, read, run, succeeded, upload } from "../core/api.js";
import { deckName, deckTask, formatName, listRuns } from "../core/decks.js";
import { afterTyping } from "../core/drafts.js";
import { awaitProjector, state } from "../core/state.js";
import { shareWithHall } from "../parts/devices.js";
import {
  button,
  buttons,
  checkField,
  choiceField,
  errorSlot,
  folded,
  iconButton,
  rebuild,
  selectField,
  showErrors,
  showFailure,
  textField,
} from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { empty, link, notice, page, panel } from "../parts/page.js";
import { chooseNight } from "../parts/nights.js";
import {
  QUICK_FOLDER,
  firstPatterns,
  keepFitting,
  patternTile,
  pickPattern,
  stageButton,
} from "../parts/patterns.js";

/**
 * @typedef {Awaited<ReturnType<typeof listRuns>>[number]} Made
 *
 * @typedef {object} Choices
 * @property {string} cards "paper", "phones", or a print run's key.
 * @property {string} format
 * @property {string[]} patterns
 * @property {string} [winners] How many cards end the last stage.
 * @property {boolean} [together]
 * @property {string} [wild]
 * @property {boolean} [skipsColumns]
 * @property {boolean} [barsFalseClaims]
 * @property {boolean} manual
 * @property {boolean} claims
 * @property {boolean} [phoneClaims] In its place, in a game on phones.
 * @property {boolean} nicknames
 * @property {string} [where] A print run is played on "paper", on "phones", or on "both".
 * @property {string} sold The cards that were handed out, as the host typed them.
 * @property {string} [offered] The patterns that the run came with when it was last chosen.
 */

const PHONES = 600;
const TIE_SECONDS = "5";
const TAMBOLA = [
  "early-five",
  "top-line",
  "middle-line",
  "bottom-line",
  "four-corners",
  "full-house",
  "full-house",
];
/** Games with cards on phones have a name, so that no other game loses those cards. */
export const PHONES_ROOM = "phones";

/** @param {Choices} choices */
function whereOf({ cards, where = "paper" }) {
  return cards === "paper" || cards === "phones" ? cards : where;
}

/**
 * The ranges of a run's cards that play on paper and that are dealt to phones, which get those that
 * were not handed out. No range for paper means all that are not dealt.
 * @param {Made} made
 * @param {Choices} choices
 * @returns {Promise<{paper?: string, phones?: string, left?: number}>}
 */
async function splitCards({ id, index }, choices) {
  const where = whereOf(choices);
  const cards = where === "phones" ? "" : choices.sold.trim();
  const refusal = (/** @type {string} */ text) => new Refusal(text, { field: "cards" });
  if (where === "paper" && !cards) return {};
  const split = succeeded(await deckTask(id, "split", { index, cards })).output;
  if (where !== "phones" && !split.paper)
    throw refusal(_("Say how many cards were handed out, or choose “On phones”."));
  if (where === "paper") return { paper: split.paper };
  if (!split.left)
    throw refusal(
      _(
        "That leaves no card for phones. Hand out fewer, or add some with “More cards” under “Make cards”.",
      ),
    );
  return split;
}

/** @param {Choices} choices */
async function findCards(choices) {
  const { cards, format } = choices;
  if (cards === "paper") return { folder: QUICK_FOLDER, options: { format } };
  if (cards === "phones") {
    const folder = `games/phones-${format}`;
    const options = { format, "index-only": true };
    if (!(await read(folder, "cards.idx")))
      await run("generate", { folder, operands: [String(PHONES)], options });
    return { folder, index: "cards.idx", deal: `1-${PHONES}` };
  }
  const made = (await listRuns()).find(({ key }) => key === cards);
  if (!made) throw new Error(_("Those cards are no longer here. Choose others."));
  const { paper, phones } = await splitCards(made, choices);
  const { id, index, language } = made;
  return { folder: `decks/${id}`, index, language, deal: phones, options: { cards: paper } };
}

/**
 * A phone that is left on a table must not win by itself, so there claims are the default.
 * @param {Choices} choices
 */
function claimsOf(choices) {
  const { claims, phoneClaims = true } = choices;
  const onPhones = whereOf(choices) !== "paper";
  return {
    key: onPhones ? "phoneClaims" : "claims",
    isOn: onPhones ? phoneClaims : claims,
    onPhones,
  };
}

/** @param {Choices} choices */
export async function startGame(choices) {
  const { folder, index, language, deal, options } = await findCards(choices);
  if (deal && !(await shareWithHall())) return;
  const patterns = index ? choices.patterns : choices.patterns.slice(0, 1);
  for (const name of patterns.filter((each) => each.endsWith(".txt"))) {
    await upload(folder, name, (await read(QUICK_FOLDER, name)) ?? "");
  }
  const { manual, nicknames } = choices;
  const { isOn: claims, onPhones } = claimsOf(choices);
  const winners = [...patterns.slice(1).map(() => "1"), choices.winners ?? "1"].join(",");
  const rules = index && {
    winners,
    claims,
    together: patterns.length > 1 && choices.together,
    "claim-seconds": claims && onPhones && TIE_SECONDS,
    "bar-false-claims": claims && choices.barsFalseClaims,
  };
  await post("projector", { deal, room: PHONES_ROOM });
  // Cards that an earlier game dealt to phones may be on paper in this one, so free them.
  if (deal) await run("release", { options: { name: PHONES_ROOM, except: deal } });
  const { session } = await run("call", {
    folder,
    operands: index ? [index] : [],
    options: {
      ...options,
      ...rules,
      detach: true,
      name: deal && PHONES_ROOM,
      type: patterns.join(","),
      wild: choices.wild,
      "skip-columns": choices.skipsColumns,
      manual,
      nicknames,
      language,
    },
  });
  remember("desk-played", { session, choices });
  await awaitProjector();
  location.hash = "call";
}

/**
 * A deck's patterns may have been chosen for another grid than this run's.
 * @param {Made} made
 */
async function withFittingPatterns(made) {
  const patterns = await keepFitting(made.patterns, made.format);
  return {
    ...made,
    patterns: patterns.length ? patterns : firstPatterns(made.format),
    usual: await keepFitting(made.usual ?? [], made.format),
  };
}

/** @param {string} wanted The key of a print run to begin with, or "". */
export async function showQuick(wanted) {
  if (state.night) {
    const detail = _(
      "The desk is working on {1}. That night stays open while you play a single game.",
      state.night.title,
    );
    const ways = [
      button(_("Play a single game"), "primary", () => chooseNight(0)),
      link(_("Go on"), "#call"),
    ];
    return {
      ...page(_("Quick game"), empty("plan", _("A night is open"), detail, ways)),
      isOfNight: true,
    };
  }
  // An earlier run is offered only to a host who has asked for it, now or the last time.
  const asked = wanted || recall("desk-quick")?.cards;
  const runs = (await listRuns()).filter(({ key, isLatest }) => isLatest || key === asked);
  const decks = await Promise.all(runs.map(withFittingPatterns));
  const usual = {
    cards: "paper",
    format: "75",
    patterns: ["any-line"],
    manual: false,
    claims: false,
    nicknames: false,
  };
  /** @type {Choices} */
  const choices = { ...usual, sold: "", ...recall("desk-quick") };
  const body = h("div", { class: "stack" });
  const chosenDeck = () => decks.find(({ key }) => key === choices.cards);

  const set = (/** @type {Partial<Choices>} */ changes) =>
    remember("desk-quick", Object.assign(choices, changes));
  const choose = (/** @type {Partial<Choices>} */ changes) => {
    const { format: before, cards } = choices;
    set(changes);
    if (choices.cards !== cards) set({ sold: "" });
    set({
      format: chosenDeck()?.format ?? (choices.format.includes("x") ? "75" : choices.format),
    });
    if (choices.format !== before)
      set({ patterns: firstPatterns(choices.format), together: false });
    const deck = chosenDeck();
    const offered = String(deck?.patterns);
    if (deck && changes.cards && (wanted || changes.cards !== cards || offered !== choices.offered))
      set({ patterns: deck.patterns, offered });
    render();
    showSplit.now();
  };

  const split = h("div", { role: "status" });
  const showSplit = afterTyping(
    async () => {
      const deck = chosenDeck();
      const isUnsaid = whereOf(choices) === "both" && !choices.sold.trim();
      const { phones, left = 0 } = deck && !isUnsaid ? await splitCards(deck, choices) : {};
      fill(
        split,
        phones &&
          notice("good", _("Phones get cards {1}. Players who can join: {2}", phones, left)),
      );
      showErrors(body, {});
    },
    (/** @type {Error & {field?: string}} */ { field = "", message }) => {
      fill(split);
      showErrors(body, { [field]: message });
    },
  );

  /** Which cards are played, and whether on paper or on phones. */
  function cardFields() {
    const deck = chosenDeck();
    const where = whereOf(choices);
    const sources = [
      ["", _("Numbers"), _("75, 90, 80 or 30 balls")],
      ...decks.map((made) => [
        made.key,
        deckName(made),
        [formatName(made.format), _("Cards: {1}", made.cards), _("Print run {1}", made.run)].join(
          " · ",
        ),
      ]),
    ];
    const phones = ["phones", _("On phones"), _("Players scan the projector")];
    const places = deck
      ? [
          ["paper", _("On paper"), _("The cards that you printed")],
          phones,
          ["both", _("Paper and phones"), _("Phones get the cards that are left")],
        ]
      : [["paper", _("Any paper cards"), _("You check the winners yourself")], phones];
    const formats = ["75", "90", "80", "30"].map((format) => [format, formatName(format)]);
    const hint =
      where === "both"
        ? _("How many, such as 24, or which, such as 11-34.")
        : _("How many, such as 24, or which, such as 11-34. Leave it empty for all of them.");
    const setSold = (/** @type {string} */ sold) => (set({ sold }), showSplit.soon());
    return [
      decks.length > 0 &&
        choiceField(_("What is on the cards"), deck?.key ?? "", sources, (key) =>
          choose({ cards: key || (where === "paper" ? "paper" : "phones"), where }),
        ),
      choiceField(_("The players' cards"), where, places, (place) =>
        choose(deck ? { where: place } : { cards: place }),
      ),
      !deck &&
        choiceField(_("Kind of bingo"), choices.format, formats, (format) => choose({ format })),
      deck &&
        where !== "phones" &&
        textField(_("Cards that were handed out"), choices.sold, setSold, { name: "cards", hint }),
      deck && where !== "paper" && split,
    ];
  }

  function stages() {
    const { format, patterns } = choices;
    const isJudged = choices.cards !== "paper";
    const splice = (/** @type {number} */ at, /** @type {string[]} */ ...names) =>
      choose({ patterns: [...patterns.slice(0, at), ...names, ...patterns.slice(at + 1)] });
    const each = (isJudged ? patterns : patterns.slice(0, 1)).map((name, i) =>
      h(
        "span",
        { class: "joined" },
        stageButton(patterns, i, { format, folder: QUICK_FOLDER }, (picked) => splice(i, picked)),
        isJudged &&
          patterns.length > 1 &&
          iconButton("close", _("Remove stage {1}", i + 1), () => splice(i)),
      ),
    );
    const add = () =>
      pickPattern(format, QUICK_FOLDER, (picked) => splice(patterns.length, picked));
    const more = isJudged && button([icon("plus"), _("Add a stage")], "quiet", add);
    const tambola = () => choose({ patterns: TAMBOLA, together: true, winners: "1" });
    const together = checkField(
      _("All prizes are open from the first ball"),
      Boolean(choices.together),
      (on) => set({ together: on }),
    );
    return h(
      "fieldset",
      {},
      h("legend", {}, _("What wins")),
      buttons(
        ...each,
        more,
        isJudged && format === "90" && button(_("Play tambola"), "quiet", tambola),
      ),
      each.length > 1 && together,
      errorSlot("type"),
    );
  }

  /** The patterns that the cards' list is usually played for. Each replaces the last stage. */
  function usualTiles() {
    const { format, patterns } = choices;
    const tiles = (chosenDeck()?.usual ?? []).map((name) =>
      patternTile(
        { name, format, folder: QUICK_FOLDER },
        {
          isChosen: name === patterns[patterns.length - 1],
          onclick: () => choose({ patterns: [...patterns.slice(0, -1), name] }),
        },
      ),
    );
    return (
      tiles.length > 0 &&
      h(
        "fieldset",
        {},
        h("legend", {}, _("Usual with these cards")),
        h("div", { class: "choices-of-game" }, ...tiles),
      )
    );
  }

  async function start() {
    await showSplit.settled();
    await startGame(choices).catch((error) => showFailure(body, error));
  }

  /** A choice is remembered, so one that changes the game keeps its fold open. */
  function moreOptions() {
    const { nicknames, wild = "", skipsColumns = false, barsFalseClaims = false } = choices;
    const claims = claimsOf(choices);
    const isJudged = choices.cards !== "paper";
    const wilds = [
      ["", _("None")],
      ["digit", _("Same last digit")],
      ["parity", _("Odd or even")],
    ];
    const options = folded(
      _("More options"),
      isJudged &&
        checkField(_("A card wins only once it is claimed"), claims.isOn, (on) =>
          choose({ [claims.key]: on }),
        ),
      isJudged &&
        claims.isOn &&
        checkField(_("A false claim puts the card out"), barsFalseClaims, (on) =>
          set({ barsFalseClaims: on }),
        ),
      checkField(_("Say the traditional nicknames"), nicknames, (on) => set({ nicknames: on })),
      checkField(_("Skip the columns that no pattern uses"), skipsColumns, (on) =>
        set({ skipsColumns: on }),
      ),
      selectField(_("Wild balls"), wild, wilds, (kind) => set({ wild: kind }), { name: "wild" }),
    );
    options.open = Boolean(wild) || skipsColumns || barsFalseClaims;
    return options;
  }

  function render() {
    const endings = [
      ["1", _("One card wins")],
      ["2", _("Two cards win")],
      ["3", _("Three cards win")],
    ];
    const drawers = [
      ["", _("The computer")],
      ["cage", _("I do, from a cage")],
    ];
    rebuild(
      body,
      ...cardFields(),
      h(
        "div",
        { class: "across" },
        stages(),
        choiceField(_("Who draws the balls"), choices.manual ? "cage" : "", drawers, (who) =>
          set({ manual: who === "cage" }),
        ),
      ),
      usualTiles(),
      choices.cards !== "paper" &&
        choiceField(_("Play until"), choices.winners ?? "1", endings, (winners) =>
          set({ winners }),
        ),
      moreOptions(),
      errorSlot(),
      buttons(button([icon("play"), _("Start the game")], "primary large", start)),
    );
  }

  const cards = wanted || choices.cards;
  choose({ cards: cards === "phones" || decks.some(({ key }) => key === cards) ? cards : "paper" });
  const screen = page(_("Quick game"), panel("", body));
  screen.element.classList.add("narrow");
  return screen;
}
