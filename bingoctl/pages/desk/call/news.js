// What the host must notice: the pattern and its prize, winners, and a checked card.

import { lightDiagram, makeDiagram } from "../../shared/diagram.js";
import { h } from "../../shared/dom.js";
import { maskHas } from "../../shared/game.js";
import { _ } from "../../shared/texts.js";
import { run } from "../core/api.js";
import { button } from "../parts/form.js";
import { markedCard } from "./board.js";
import { itemThatIs } from "./night.js";

/** @typedef {import("../core/state.js").Game} Game */

/** @param {Game} game */
export function goal(game) {
  const item = itemThatIs("now");
  const stage = item?.paper ? item.stage : game.stage - 1;
  const pattern = game.patterns[stage];
  if (!pattern) return [];
  const diagram = makeDiagram(game);
  lightDiagram(diagram, (cell) => maskHas(pattern.mask, cell));
  const count =
    game.patterns.length > 1 &&
    h("small", {}, _("Stage {1} of {2}", stage + 1, game.patterns.length));
  const ways = pattern.ways > 1 && h("small", {}, _("{1} ways", pattern.ways));
  const prize = item?.prizes[stage] && h("b", {}, item.prizes[stage]);
  return [
    diagram,
    h(
      "div",
      {},
      count,
      h("strong", {}, pattern.title),
      !count && ways,
      prize,
      item?.jackpot && h("small", {}, item.jackpot),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {(card: string) => unknown} check
 */
export function winners(game, check) {
  const chip = (/** @type {string} */ label, /** @type {string | number} */ card) =>
    game.cards
      ? button(label, "chip", () => check(String(card)))
      : h("span", { class: "chip" }, label);
  const banners = game.wins.map(({ heading, winners: all, total, fresh, gift_tied: isTied }) => {
    const chips = all.flatMap(({ card, who, share, kind = "", player = "" }) => [
      chip(share ? `${who}: ${share}` : who, card),
      isTied &&
        button(_("Gift to {1}", card || player), "chip quiet", () =>
          run("night gift", {
            operands: [String(card || ""), player].filter(Boolean),
            options: { book: kind },
          }),
        ),
    ]);
    const rest = total > all.length && _("and {1} more", total - all.length);
    return h(
      "div",
      { class: `win ${fresh ? "fresh" : ""}` },
      h("strong", {}, heading),
      " ",
      ...chips,
      rest,
    );
  });
  if (!game.unclaimed?.total) return banners;
  const secret = _(
    "For you alone: complete, but not claimed: {1}",
    game.unclaimed.labels.join(", "),
  );
  return [...banners, h("p", { class: "aside" }, secret)];
}

/**
 * @param {Game} game
 * @param {import("../core/state.js").Verdict} verdict
 * @param {() => void} dismiss
 */
export function verdictView(game, verdict, dismiss) {
  const words = h(
    "div",
    {},
    verdict.by_phone && h("small", {}, _("Claimed from a phone")),
    h("h2", {}, verdict.won ? _("BINGO!") : _("No bingo")),
    h("p", {}, verdict.sentence),
    verdict.holder && h("p", {}, verdict.holder),
    verdict.run && h("small", {}, _("Print run {1}", verdict.run)),
    h("button", { type: "button", onclick: dismiss }, _("See the board")),
  );
  return h(
    "section",
    { class: `verdict ${verdict.won ? "won" : ""}` },
    verdict.cells && markedCard(game, verdict),
    words,
  );
}

/**
 * What a screen reader and the voice say of a change.
 * @param {Game} game
 * @param {Game} before
 */
export function announcement(game, before) {
  const isNew = (/** @type {import("../core/state.js").Win} */ win) =>
    !before.wins.some(({ heading }) => heading === win.heading);
  return [
    game.called.length < before.called.length && _("The last ball was taken back."),
    game.called.length > before.called.length && game.spoken,
    game.clue !== before.clue && game.clue,
    ...game.wins
      .filter((win) => win.fresh && isNew(win))
      .map(({ heading }) => `${_("BINGO!")} ${heading}.`),
    game.verdict?.id !== before.verdict?.id && game.verdict?.sentence,
  ]
    .filter(Boolean)
    .join(" ");
}
