// Tells screen readers what happens, and says it aloud if that is switched on.

import { find, h } from "../dom.js";
import { hasGoneWild, isSongOpen, lastCall } from "../game.js";
import { itemInPlay, winnerName } from "../night.js";
import { makeVoice } from "../sound/speech.js";
import { makeSwitch } from "../storage.js";
import { _ } from "../texts.js";
import { setup } from "./setup.js";

/** @typedef {import("../sound/speech.js").Line} Line */

const SPOKEN_SHARES = 6; // of a stage

const isSpeaking = makeSwitch(find("#speak"), () => {
  find("#mute").hidden = true;
  speak([ours(_("Speak the calls"))], true);
});
const voice = makeVoice({
  isOn: isSpeaking,
  ask: (path) => fetch(path),
  onTried: (isMute) => (find("#mute").hidden = !isMute),
});

/** @param {string} words */
function ours(words) {
  return { words, lang: setup.language };
}

/**
 * @param {Line[]} lines
 * @param {boolean} interrupts
 */
function speak(lines, interrupts) {
  if (interrupts) voice.hush();
  voice.say(lines);
}

/**
 * @param {Line[]} lines
 * @param {boolean} interrupts
 */
function say(lines, interrupts) {
  if (interrupts) find("#announcer").replaceChildren();
  for (const { words, lang } of lines) {
    find("#announcer").append(Object.assign(h("p", {}, words), { lang }));
  }
  speak(lines, interrupts);
}

/** @param {string} words In the page's language. They wait for their turn. */
export function tell(words) {
  say([ours(words)], false);
}

/**
 * Symbols, nicknames and clues are in the deck's language, and all else is in the page's.
 * @param {import("../game.js").News} news
 * @param {import("../game.js").Game} game
 * @returns {Line[]}
 */
function linesFor(news, game) {
  const { specials, status } = game.view;
  const decks = (/** @type {string} */ words) => ({ words, lang: game.language ?? setup.language });
  const cheer = (winners = "") => (winners ? [ours(`${_("BINGO!")} ${winners}`)] : []);

  switch (news.event) {
    case "call":
      return [
        decks(lastCall(game)),
        ...(hasGoneWild(game) ? [ours(specials)] : []),
        ...cheer(news.sentence),
      ];
    case "clue":
      return [
        game.view.clue_picture || isSongOpen(game) ? ours(game.view.clue ?? "") : decks(news.clue),
      ];
    case "stage":
      return [ours(game.patterns[news.stage - 1]?.title ?? ""), ...cheer(news.sentence)];
    case "undo":
    case "verify":
      return [ours(news.sentence)];
    case "end":
      return [ours(status)];
    default:
      return [];
  }
}

/** @type {string[]} */
let nightSaid = [];

/**
 * What a night has to say that it did not before: a new game, a winner's share, the host's word.
 * @param {import("../night.js").Scene} scene
 */
function nightLines(scene) {
  const item = itemInPlay(scene);
  const wins = (item && scene.game?.view.wins) ?? [];
  const drawnFor = scene.game?.view.tiebreak?.stage; // it tells its own result, when that is due
  const shares = wins.flatMap(({ stage, shares = [] }) =>
    shares
      .slice(0, stage === drawnFor ? 0 : SPOKEN_SHARES)
      .map((winner) => `${item?.stages[stage].title}: ${winnerName(winner)}: ${winner.share}`),
  );
  const standing = [item ? `${item.heading}: ${item.name}` : "", ...shares, scene.night?.message];
  const before = nightSaid;
  nightSaid = standing.flatMap((words) => words || []);
  return nightSaid.filter((words) => !before.includes(words)).map(ours);
}

/**
 * @param {import("../game.js").News} news
 * @param {import("../night.js").Scene} scene
 */
export function announce(news, scene) {
  const lines = [...(scene.game ? linesFor(news, scene.game) : []), ...nightLines(scene)];
  // Speech must not lag behind the balls. All else waits its turn, so that each winner is heard.
  say(lines, news.event === "call" || news.event === "undo");
  if (news.event === "clue" && scene.game && isSongOpen(scene.game)) voice.hush();
}
