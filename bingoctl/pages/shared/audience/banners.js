// The winners of every stage that is on view, the time left for a tie, and the notice of an undo.

import { find, h, refill } from "../dom.js";
import { makeSentence } from "../symbol.js";
import { _ } from "../texts.js";
import { makeCountdown } from "../countdown.js";

const countDown = makeCountdown((seconds) => {
  find("#tie").hidden = seconds === 0;
  find("#tie").textContent = _("Bingo too? {1} s left to claim a share", seconds);
});

/**
 * When all the winners get the same, the share is shown once.
 * @param {import("../night.js").Winner[]} winners
 */
function makeShares(winners) {
  const isEven = winners.length > 1 && winners.every(({ share }) => share === winners[0].share);
  const names = winners.map(({ player, holding, share }) => {
    const name = h("b", {}, h("bdi", {}, player || holding));
    if (player && holding) name.append(" ", h("small", {}, holding));
    if (!isEven) name.append(" ", h("em", {}, share));
    return name;
  });
  return isEven ? [h("em", {}, _("Each: {1}", winners[0].share)), ...names] : names;
}

/**
 * @param {string} label
 * @param {boolean} isFresh
 */
function makeCard(label, isFresh) {
  return h("b", { class: isFresh ? "" : "earlier" }, "#\u00a0", h("bdi", {}, label));
}

/** @param {string} rest */
function makeRest(rest) {
  return rest ? [h("b", { class: "earlier" }, rest)] : [];
}

/** @param {import("../game.js").Win} win */
function makeLabels({ cards, rest, fresh, shares, places }) {
  if (shares) return [...makeShares(shares), ...makeRest(rest)];
  if (!places) return [...cards.map((card, i) => makeCard(card, i < fresh)), ...makeRest(rest)];
  return places.map((place) => {
    const labels = [
      ...place.cards.map((card) => makeCard(card, place.fresh)),
      ...makeRest(place.rest),
    ];
    return h(
      "span",
      { class: "place" },
      h("em", {}, place.title),
      ...labels.flatMap((label) => [" ", label]),
    );
  });
}

/** @param {import("../game.js").Win} win */
function makeWin(win) {
  const spaced = makeLabels(win).flatMap((label) => [" ", label]);
  return h("p", {}, h("strong", {}, win.heading), h("span", {}, ...spaced));
}

/**
 * @param {import("../game.js").News} news
 * @param {import("../game.js").Game} game
 */
export function showBanners(news, game) {
  const { wins } = game.view;
  const { sentence = "", ball = 0 } = game.undone ?? {};

  find("#winners").hidden = wins.length === 0;
  find("#winners").classList.toggle(
    "fresh",
    wins.some(({ fresh }) => fresh > 0),
  );
  refill(find("#winners .fit"), wins, () => wins.map(makeWin));
  if (news.view) countDown(news.view.tie_ms ?? 0);
  find("#undone").hidden = !sentence;
  refill(find("#undone .fit"), sentence, () => makeSentence(game, sentence, ball ? [ball] : []));
}
