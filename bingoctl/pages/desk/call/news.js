// What the host must notice: the pattern and its prize, winners, and a checked card.

import { lightDiagram, makeDiagram } from "../../shared/diagram.js";
import { h, present } from "../../shared/dom.js";
import { cardNumber, hasGoneWild, lastCall, maskHas } from "../../shared/game.js";
import { makeCheckedCard } from "../../shared/grid.js";
import { isWinner, verdictHeading } from "../../shared/verdict.js";
import { _ } from "../../shared/texts.js";
import { run } from "../core/api.js";
import { button, buttons } from "../parts/form.js";
import { itemThatIs } from "./night.js";
import { breakTie, setBar } from "./rulings.js";

/**
 * @typedef {import("../core/state.js").Game} Game
 * @typedef {import("../../shared/game.js").Win} Win
 */

/**
 * The stage in play. Prizes that are played side by side have a list in its place.
 * @param {Game} game
 */
export function goal(game) {
  const item = itemThatIs("now");
  const { stage, jackpot, prizes } = game.view;
  const pattern = game.patterns[stage];
  if (!pattern || prizes) return [];
  const diagram = makeDiagram(game);
  lightDiagram(diagram, (cell) => maskHas(pattern.masks[0], cell));
  const count =
    game.patterns.length > 1 &&
    h("small", {}, _("Stage {1} of {2}", stage + 1, game.patterns.length));
  const ways = pattern.masks.length > 1 && h("small", {}, _("{1} ways", pattern.masks.length));
  const prize = item?.stages[stage]?.prize;
  return [
    diagram,
    h(
      "div",
      {},
      count,
      h("strong", {}, pattern.title),
      !count && ways,
      prize && h("b", {}, prize),
      jackpot && h("small", {}, jackpot),
    ),
  ];
}

/**
 * The card comes first, since that is what the host checks.
 * @param {import("../../shared/night.js").Winner} winner
 */
export function winnerLabel({ holding, player }) {
  return [holding, player].filter(Boolean).join(", ");
}

/** @param {import("../../shared/night.js").Winner} winner */
function giftButton({ card, book, player, kind, was_given: undo }) {
  const number = card ?? book;
  return button(
    undo ? _("Take the gift back") : _("Gift to {1}", number || player),
    "chip quiet",
    () =>
      run("night gift", {
        operands: [String(number || ""), player].filter(Boolean),
        options: { book: kind, undo },
      }),
  );
}

/** @param {import("../../shared/night.js").Winner[]} shares */
function beatenLast(shares) {
  return [...shares].sort((a, b) => Number(a.is_beaten) - Number(b.is_beaten));
}

/** @param {import("../../shared/game.js").Tiebreak} tiebreak */
function drawsOf({ draws, rest }) {
  const balls = draws.map(({ label, ball }) => _("{1} draws {2}", label, ball));
  return [...balls, rest].filter(Boolean).join(" · ");
}

/**
 * The winners, the tie-break, the barred cards and any that have not claimed.
 * @param {Game} game
 * @param {(card: string) => unknown} check
 */
export function winners(game, check) {
  const chip = (/** @type {string} */ label, /** @type {string} */ card) =>
    game.cards ? button(label, "chip", () => check(card)) : h("span", { class: "chip" }, label);
  const cardChip = (/** @type {string} */ label) =>
    chip(_("card # {1}", label), cardNumber({ label }));
  const placed = (/** @type {import("../../shared/game.js").Place} */ { title, cards, rest }) =>
    h("span", { class: "place" }, h("b", {}, title), " ", ...cards.map(cardChip), rest);
  const banners = game.view.wins.map((win) => {
    const { stage, heading, total, cards, shares, rest, fresh, places } = win;
    const isGiftTied = total > 1 && itemThatIs("now")?.gifts[stage];
    const chips =
      (shares &&
        beatenLast(shares).map((winner) =>
          h(
            "span",
            { class: "place" },
            chip(`${winnerLabel(winner)}: ${winner.share}`, String(winner.card)),
            isGiftTied && giftButton(winner),
          ),
        )) ||
      cards.map(cardChip);
    const tie = game.ties.find((each) => each.stage === stage);
    const look = `win ${fresh > 0 ? "fresh" : ""}`;
    return h(
      "div",
      { class: look },
      h("strong", {}, heading),
      " ",
      ...(places && !shares ? places.map(placed) : [...chips, rest]),
      tie && button(_("Tie-break"), "chip quiet", () => breakTie(game, tie)),
    );
  });
  const { view, barred, unclaimed } = game;
  const aside = (/** @type {string} */ words) => h("p", { class: "aside" }, words);
  return present([
    view.tiebreak && h("p", { class: "aside" }, h("strong", {}, view.tiebreak.sentence)),
    ...banners,
    view.tiebreak && aside(drawsOf(view.tiebreak)),
    barred.length > 0 && aside(_("Barred cards: {1}", barred.join(", "))),
    unclaimed?.total
      ? aside(_("For you alone: complete, but not claimed: {1}", unclaimed.labels.join(", ")))
      : null,
  ]);
}

/**
 * @param {Game} game
 * @param {import("../core/state.js").Verdict} verdict
 * @param {() => void} dismiss
 */
export function verdictView(game, verdict, dismiss) {
  const canBar = Boolean(verdict.lacks?.length) && !verdict.barred && game.state === "open";
  const words = h(
    "div",
    {},
    verdict.by_phone && h("small", {}, _("Claimed from a phone")),
    h("h2", {}, verdictHeading(verdict)),
    h("p", {}, verdict.sentence),
    verdict.holder && h("p", {}, verdict.holder),
    verdict.held_by && h("p", {}, _("It is with {1}, who has recorded no sale.", verdict.held_by)),
    verdict.run && h("small", {}, _("Print run {1}", verdict.run)),
    buttons(
      h("button", { type: "button", onclick: dismiss }, _("See the board")),
      verdict.barred && button(_("Lift the bar"), "", () => setBar(verdict.card, false)),
      canBar && button(_("Bar this card"), "", () => setBar(verdict.card, true)),
    ),
  );
  return h(
    "section",
    { class: `verdict ${isWinner(verdict) ? "won" : ""}` },
    makeCheckedCard(game, verdict),
    words,
  );
}

/**
 * What a screen reader and the voice say of a change.
 * @param {Game} game
 * @param {Game} before
 */
export function announcement(game, before) {
  const isNew = (/** @type {Win} */ win) =>
    !before.view.wins.some(({ heading }) => heading === win.heading);
  return [
    game.called.length < before.called.length && _("The last ball was taken back."),
    game.called.length > before.called.length && lastCall(game),
    game.called.length > before.called.length && hasGoneWild(game) && game.view.specials,
    game.view.clue !== before.view.clue && game.view.clue,
    ...game.view.wins
      .filter((win) => win.fresh > 0 && isNew(win))
      .map(
        ({ heading, places = [] }) =>
          `${_("BINGO!")} ${places[places.length - 1]?.title ?? heading}.`,
      ),
    game.view.tiebreak?.seq !== before.view.tiebreak?.seq && game.view.tiebreak?.sentence,
    game.verdict?.id !== before.verdict?.id && game.verdict?.sentence,
  ]
    .filter(Boolean)
    .join(" ");
}
