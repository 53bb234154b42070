// A game as the server's events describe it. The pages apply no rules and know no format.

import { _ } from "./texts.js";

/**
 * @typedef {object} Win The winners of a stage that is on view.
 * @property {number} stage
 * @property {string} heading
 * @property {string} [takers] Who gets the prize, once a tie for it is settled.
 * @property {number} total
 * @property {string[]} cards Labels, the latest first.
 * @property {string} rest Counts those that are not listed, if there are any.
 * @property {number} fresh How many won with the last ball.
 * @property {import("./night.js").Winner[]} [shares] In a night.
 * @property {Place[]} [places] If the stage is played for several winners.
 *
 * @typedef {{title: string, cards: string[], rest: string, fresh: boolean}} Place
 *
 * @typedef {{state: "waits" | "open" | "won", takers: string}} Prize
 *
 * @typedef {object} Tiebreak
 * @property {number} seq
 * @property {number} stage
 * @property {string} heading
 * @property {{card?: number, label: string, ball: number, wins: boolean}[]} draws
 * @property {string} rest Counts those that are not listed, if there are any.
 * @property {string} sentence Says who won it.
 *
 * @typedef {object} Sound In a game of songs.
 * @property {"host" | "projector"} place
 * @property {boolean} phones May listen too.
 * @property {string} clip The URL of the latest, even once it is revealed; or "".
 * @property {number} take Changes whenever a clip begins.
 * @property {boolean} paused
 * @property {boolean} unheard It is paused because the projector could not play.
 *
 * @typedef {object} View How the game stands after an event.
 * @property {number} stage The first that is still played for, from 0.
 * @property {number[]} claimable The stages that a card can win or tie now.
 * @property {Prize[]} [prizes] One for each stage, if they are played side by side.
 * @property {Tiebreak} [tiebreak] If one has been drawn since the last ball.
 * @property {string} specials The hot ball, the wild balls and the skipped columns.
 * @property {number} ball The one that was drawn last, or 0.
 * @property {string} progress
 * @property {string} status
 * @property {Win[]} wins
 * @property {string} [nickname] Of the last ball.
 * @property {string} [clue] The open one, or words in place of a picture or a clip.
 * @property {string} [clue_picture] A URL.
 * @property {Sound} [sound]
 * @property {number} [timer_ms] How long was left until the timer's next step when this was sent.
 * @property {string} [jackpot]
 * @property {number} [tie_ms] How long was left to claim a tie when this was sent.
 *
 * @typedef {object} Layout
 * @property {number} card_width Printed columns.
 * @property {{name: string, last: number, color?: string}[]} heads None, if columns have no names.
 * @property {number} board_width
 *
 * @typedef {{title: string, masks: number[], need?: number}} Pattern
 *
 * @typedef {object} State What both servers say of a game.
 * @property {number} session
 * @property {number} seq
 * @property {string} name
 * @property {boolean} practice
 * @property {boolean} manual
 * @property {string} [language] Of the symbols.
 * @property {number} balls
 * @property {number} rows Of a card.
 * @property {number} columns Cells in a row, as masks count them.
 * @property {Layout} layout
 * @property {string} center
 * @property {string[]} [symbols] Absent for numbers.
 * @property {string[]} pictures A URL, or "", for each ball.
 * @property {("picture" | "text" | "both")[]} [shows] What a cell holds of each; else the picture.
 * @property {string} [center_picture] A URL.
 * @property {Pattern[]} patterns One for each stage, or none.
 * @property {number[]} called
 * @property {number[]} [skipped] The balls that are never drawn.
 * @property {number} [hot_ball]
 * @property {View} view
 *
 * @typedef {State & {short_commitment: string, dealing: boolean}} WebState
 *
 * @typedef {object} Memory What a page remembers from earlier events, since no state says it.
 * @property {string} key Identifies the game. Its session's number would not: two daemons can
 *   use the same one.
 * @property {number} movedAt The seq at which the called balls may last have changed.
 * @property {?{sentence: string, ball?: number}} undone The last undo, until the next ball or clue.
 * @property {string} answered The clue to the last ball.
 * @property {string} [answeredPicture] The same, as a URL.
 * @property {boolean} hasPictureClues Whether one has been asked.
 *
 * @typedef {WebState & Memory} Game
 *
 * @typedef {object} PrintedCard What is printed on a card.
 * @property {number[]} cells Balls; 0 is a free centre.
 * @property {number[]} places The cell in each printed place, by rows; -1 is a blank.
 *
 * @typedef {object} Judgement
 * @property {number} session
 * @property {number} seq
 * @property {number} card
 * @property {boolean} won
 * @property {boolean} [barred]
 * @property {boolean} [lost_tiebreak]
 * @property {string} sentence
 * @property {number[]} [lacks]
 * @property {number} [mask]
 * @property {string} [run]
 *
 * @typedef {Judgement & Partial<PrintedCard>} Verdict
 *
 * @typedef {(WebState & {event: "state"})
 *   | (Verdict & {event: "verify"})
 *   | {event: "call", ball: number, wild?: number[], winners: number[], sentence?: string}
 *   | {event: "stage", stage: number, winners: number[], sentence?: string}
 *   | {event: "undo", ball?: number, wild?: number[], sentence: string}
 *   | {event: "bar", card: number, barred: boolean}
 *   | {event: "hot_ball", ball: number}
 *   | {event: "tiebreak" | "tiebreak_undone"}
 *   | {event: "clue", clue: string}
 *   | ((import("./night.js").Night | {night: null}) & {event: "night"})
 *   | (import("./night.js").Lobby & {event: "lobby"})
 *   | {event: "end" | "played_on" | "auto" | "sound" | "sold" | "seats" | "gone" | "lost" | "reconnected"}} Body
 *
 * @typedef {Body & Partial<Pick<State, "seq" | "view" | "patterns">> & {spread_ms?: number}} News
 */

const EARLIER_BALLS = 5;

/**
 * @param {WebState} state
 * @param {?Game} before
 * @returns {Game}
 */
function begin(state, before) {
  const key = `${state.session} ${state.short_commitment}`;
  if (before?.key === key && before.seq === state.seq) return { ...before, ...state };
  return {
    ...state,
    key,
    movedAt: state.seq,
    undone: null,
    answered: "",
    hasPictureClues: Boolean(state.view.clue_picture),
  };
}

/**
 * The game after a piece of news; null while there is none.
 * @param {?Game} game
 * @param {News} news
 * @returns {?Game}
 */
export function applyNews(game, news) {
  if (news.event === "state") return begin(news, game);
  if (!game || news.event === "gone") return null;

  const { seq = game.seq, view = game.view, patterns = game.patterns } = news;
  const next = { ...game, seq, view, patterns };
  switch (news.event) {
    case "call": {
      const answered = (!game.view.clue_picture && !isSongOpen(game) && game.view.clue) || "";
      return {
        ...next,
        called: [...game.called, news.ball, ...(news.wild ?? [])],
        movedAt: seq,
        undone: null,
        answered,
        answeredPicture: game.view.clue_picture,
      };
    }
    case "undo": {
      const called = game.called.filter((ball) => ball !== news.ball && !news.wild?.includes(ball));
      const answered = news.ball ? "" : game.answered;
      return {
        ...next,
        called,
        movedAt: seq,
        undone: news,
        answered,
        answeredPicture: news.ball ? undefined : game.answeredPicture,
      };
    }
    case "clue":
      return {
        ...next,
        undone: null,
        hasPictureClues: game.hasPictureClues || Boolean(view.clue_picture),
      };
    case "hot_ball":
      return { ...next, hot_ball: news.ball };
    default:
      return next;
  }
}

/**
 * Masks have up to 49 bits, and JavaScript's bit operators only 32.
 * @param {number} mask
 * @param {number} cell
 */
export function maskHas(mask, cell) {
  return Math.floor(mask / 2 ** cell) % 2 === 1;
}

/**
 * How many more cells a card needs for a stage; Infinity if that has no pattern.
 * @param {State} game
 * @param {number} stage
 * @param {boolean[]} covered For each cell.
 */
export function cellsToGo(game, stage, covered) {
  const { masks = [], need } = game.patterns[stage] ?? {};
  return masks.reduce((fewest, mask) => {
    const cells = covered.filter((_, cell) => maskHas(mask, cell));
    const lacking = (need ?? cells.length) - cells.filter(Boolean).length;
    return Math.min(fewest, Math.max(0, lacking));
  }, Infinity);
}

/**
 * The stages that are played for now. Once all are won, it is the last.
 * @param {State} game
 */
export function stagesInPlay({ view }) {
  const open = view.prizes?.flatMap(({ state }, stage) => (state === "open" ? stage : []));
  return open?.length ? open : [view.stage];
}

/** @param {State} game */
export function allBalls(game) {
  return Array.from({ length: game.balls }, (_, index) => index + 1);
}

/**
 * @param {State} game
 * @returns {"numbers" | "pictures" | "words"}
 */
export function symbolKind(game) {
  if (!game.symbols) return "numbers";
  return allBalls(game).some((ball) => cellShows(game, ball) === "text") ? "words" : "pictures";
}

/**
 * Which of the layout's heads a ball stands under; -1 if there are none.
 * @param {State} game
 * @param {number} ball
 */
export function headOf(game, ball) {
  return game.layout.heads.findIndex(({ last }) => ball <= last);
}

/**
 * How many letters the longest of a game's names has.
 * @param {State} game
 */
export function longestName(game) {
  return Math.max(...allBalls(game).map((ball) => ballName(game, ball).length));
}

/**
 * A ball as it is called: "B 7", "red 7", "7", or its word.
 * @param {State} game
 * @param {number} ball
 */
export function ballName(game, ball) {
  const head = game.layout.heads[headOf(game, ball)];
  return head && !game.symbols ? `${head.name} ${ball}` : symbolText(game, ball);
}

/**
 * A ball as it is printed: its number or its word.
 * @param {Pick<State, "symbols" | "center">} game
 * @param {number} ball 0 is the free centre.
 */
export function symbolText({ symbols, center }, ball) {
  return ball ? (symbols?.[ball - 1] ?? String(ball)) : center;
}

/**
 * A ball's picture as a URL, or "".
 * @param {Partial<Pick<State, "pictures" | "center_picture">>} game
 * @param {number} ball 0 is the free centre.
 */
export function symbolPicture({ pictures, center_picture: center }, ball) {
  return (ball ? pictures?.[ball - 1] : center) ?? "";
}

/**
 * What a card's cell holds of a ball.
 * @param {Partial<Pick<State, "pictures" | "center_picture" | "shows">>} game
 * @param {number} ball 0 is the free centre.
 */
export function cellShows(game, ball) {
  return symbolPicture(game, ball) ? (game.shows?.[ball - 1] ?? "picture") : "text";
}

/**
 * The last ball as the caller says it, after its nickname if it has one.
 * @param {State} game
 */
export function lastCall(game) {
  const name = ballName(game, game.view.ball);
  return game.view.nickname ? `${game.view.nickname}, ${name}` : name;
}

/**
 * Whether a clip has been called, and its title is still to come.
 * @param {State} game
 */
export function isSongOpen({ view }) {
  return Boolean(view.clue && view.sound?.clip);
}

/**
 * The open clue as the screens show it.
 * @param {State} game
 */
export function clueText(game) {
  if (!isSongOpen(game)) return game.view.clue ?? "";
  return `♪ ${game.view.sound?.paused ? _("Paused") : game.view.clue}`;
}

/**
 * What the timer does next.
 * @param {State} game
 * @param {number} seconds
 */
export function timerText({ view }, seconds) {
  if (!view.sound) return _("Next call in {1} s", seconds);
  return view.clue ? _("The title in {1} s", seconds) : _("Next song in {1} s", seconds);
}

/**
 * Whether the last ball brought wild balls with it.
 * @param {State} game
 */
export function hasGoneWild({ called, view }) {
  return called.length > 1 && called[0] === view.ball;
}

/**
 * The few balls before the current ball or clue, the latest first.
 * @param {State} game
 */
export function earlierBalls({ called, view }) {
  const earlier = called.filter((ball) => view.clue || ball !== view.ball);
  return earlier.slice(-EARLIER_BALLS).reverse();
}

/**
 * The title of the place that a card has won, if it is on view; else "".
 * @param {State} game
 * @param {number} card
 */
export function placeOf({ view }, card) {
  const places = view.wins.flatMap((win) => win.places ?? []);
  const has = (/** @type {Place} */ { cards }) =>
    cards.some((label) => Number(cardNumber({ label })) === card);
  return places.filter(has).pop()?.title ?? "";
}

/**
 * A card's number, from a label that may go on with its holder's name.
 * @param {{label: string}} card
 */
export function cardNumber({ label }) {
  return label.split(" ")[0];
}
