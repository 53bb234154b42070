// Claims, and what a phone has to say about each of its cards.
//
// A verdict comes twice, as an event and as the answer to the claim. Either may be late or lost, so
// each is placed by its seq, and holds only until the called balls change.

import { cardNumber, isSongOpen, placeOf } from "../shared/game.js";
import { _ } from "../shared/texts.js";
import { isWinner } from "../shared/verdict.js";
import { ask } from "./ask.js";
import { explain } from "./refusals.js";

/**
 * @typedef {import("../shared/game.js").Game} Game
 * @typedef {{sentence: string, won?: boolean, barred?: boolean, lacks?: number[]}} Message
 * @typedef {Message & {game: string, seq: number}} Dated
 * @typedef {import("./seat.js").Dealt} Dealt
 */

/**
 * The latest on each card, in the order in which they came.
 * @type {Map<number, Dated>}
 */
const verdicts = new Map();

/**
 * @param {number} card
 * @param {Dated} verdict
 */
function keep(card, verdict) {
  const kept = verdicts.get(card);
  if (kept?.game === verdict.game && kept.seq > verdict.seq) return;
  verdicts.delete(card);
  verdicts.set(card, verdict);
}

/**
 * @param {import("../shared/game.js").Verdict} verdict
 * @param {Game} game
 */
export function takeVerdict(verdict, game) {
  if (verdict.session === game.session)
    keep(verdict.card, { ...verdict, won: isWinner(verdict), game: game.key });
}

/** @param {number} card Whose bar has been set or lifted, which outdates what was said of it. */
export function forgetVerdict(card) {
  verdicts.delete(card);
}

/** The game and the call during whose clip a claim was made. It goes in again with the title. */
let held = { game: "", calls: 0 };

/**
 * Whether that time has come. It says so once.
 * @param {Game} game
 */
export function isHeldClaimDue({ key, called, view }) {
  const isDue = held.game === key && called.length === held.calls + 1;
  if (called.length !== held.calls || !view.clue) held = { game: "", calls: 0 };
  return isDue;
}

/**
 * @param {number[]} cards The phone's.
 * @param {() => ?Game} currentGame
 * @param {boolean} mayWait For the title of a song.
 */
export async function claim(cards, currentGame, mayWait) {
  const before = currentGame();
  const known = cards.map((card) => verdicts.get(card));
  const answer = await ask("POST", "claim", { session: before?.session });
  const game = currentGame();

  if (!game || game.key !== before?.key) return;
  if (!answer.error) {
    for (const verdict of answer.claims) takeVerdict(verdict, game);
    return;
  }
  // A verdict that has come meanwhile shows that the claim did arrive.
  if (cards.some((card, index) => verdicts.get(card) !== known[index])) return;
  const { seq } = answer.error === "failed" ? game : before;
  const waits = mayWait && answer.error === "answer_hidden" && isSongOpen(before);
  if (waits) held = { game: game.key, calls: before.called.length };
  const sentence = waits
    ? _("The host has been told. Your card is checked once the title is shown.")
    : explain(answer.error);
  keep(cards[0], { sentence, game: game.key, seq });
}

/**
 * A card's part in the tie-break that is on view.
 * @param {Dealt} dealt
 * @param {Game} game
 */
function drawOf(dealt, game) {
  return game.view.tiebreak?.draws.find(({ card }) => card === dealt.card);
}

/**
 * The stages on view whose tie-break a card has lost.
 * @param {Dealt} dealt
 * @param {Game} game
 */
function lostStages({ lost_stages = [] }, { view }) {
  return lost_stages.filter((stage) => view.wins.some((win) => win.stage === stage));
}

/**
 * What stays true of a card, whatever it has claimed since: its tie-break, and its bar.
 * @param {Dealt} dealt
 * @param {Game} game
 * @returns {Message[]}
 */
function standingOf(dealt, game) {
  const { ball, wins } = drawOf(dealt, game) ?? {};
  const number = cardNumber(dealt);
  const title = game.patterns[game.view.tiebreak?.stage ?? -1]?.title;
  const drew = wins
    ? _("Card # {1} has won the tie-break for {2}!", number, title)
    : _("Card # {1} tied for {2}, and drew {3} in the tie-break.", number, title, String(ball));
  // The view has only the latest tie-break, and of a large one only some cards.
  const lost = lostStages(dealt, game)
    .filter((stage) => !ball || stage !== game.view.tiebreak?.stage)
    .map((stage) =>
      _("Card # {1} lost the tie-break for {2}.", number, game.patterns[stage].title),
    );
  const barred = _("Card # {1} is barred, and wins nothing more in this game.", number);
  return [
    ...(ball ? [{ sentence: drew, won: wins }] : []),
    ...lost.map((sentence) => ({ sentence })),
    ...(dealt.barred ? [{ sentence: barred }] : []),
  ];
}

/**
 * @param {Dealt} dealt
 * @param {Game} game
 * @param {boolean} isOnly Whether the phone has no other card.
 * @returns {?Message}
 */
function messageFor(dealt, game, isOnly) {
  const kept = verdicts.get(dealt.card);
  const lost = lostStages(dealt, game);
  const drawn = drawOf(dealt, game) && game.view.tiebreak;
  const since = ((drawn || lost.length > 0) && game.view.tiebreak?.seq) || game.movedAt;
  const verdict = kept?.game === game.key && kept.seq >= since ? kept : null;
  const wins = game.view.wins.filter(
    ({ stage }) =>
      dealt.won_stages.includes(stage) && stage !== drawn?.stage && !lost.includes(stage),
  );

  // A refusal is no verdict, and never hides a win.
  if (wins.length === 0 || verdict?.won !== undefined) return verdict;
  const titles = wins.map(({ stage }) => game.patterns[stage]?.title).join(", ");
  const sentence = isOnly
    ? _("Your card has won {1}!", titles)
    : _("Card # {1} has won {2}!", cardNumber(dealt), titles);
  return { sentence, won: true };
}

/**
 * A message for each card that has won. If none has, the latest verdict or refusal. After those come
 * the cards' tie-breaks and bars.
 * @param {Dealt[]} cards
 * @param {Game} game
 * @returns {Message[]}
 */
export function messagesFor(cards, game) {
  const isOnly = cards.length === 1;
  if (cards.length > 0 && !cards.some(({ playing }) => playing)) {
    return [
      {
        sentence: isOnly
          ? explain("not_playing")
          : _("This game began without your cards. They play from the next game."),
      },
    ];
  }
  const messages = cards.flatMap((dealt) => {
    const message = messageFor(dealt, game, isOnly);
    const place = message?.won && placeOf(game, dealt.card);
    return place ? { ...message, sentence: `${message.sentence} ${place}.` } : (message ?? []);
  });
  const wins = messages.filter(({ won }) => won);
  const latest = [...verdicts.values()].filter((verdict) => messages.includes(verdict)).slice(-1);
  const told = wins.length > 0 ? wins : latest;
  // A verdict that bars a card says so itself.
  const others = cards.filter(
    ({ card }) => !told.some((each) => each.barred && each === verdicts.get(card)),
  );
  return [...told, ...others.flatMap((dealt) => standingOf(dealt, game))];
}
