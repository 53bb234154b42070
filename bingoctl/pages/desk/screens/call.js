// Calling: one large button, and all that the host needs around it.

import { h, present, refill } from "../../shared/dom.js";
import { ballName, clueText, isSongOpen, symbolText } from "../../shared/game.js";
import { makeWorths } from "../../shared/prizes.js";
import { recall } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { board, currentBall, recentBalls } from "../call/board.js";
import { makeMusicControls } from "../call/music.js";
import { announcement, goal, verdictView, winnerLabel, winners } from "../call/news.js";
import { askNext, enterPaperWinner, interval, itemThatIs, nightTools } from "../call/night.js";
import { breakTie, dueTie, passTie, rulingTools } from "../call/rulings.js";
import { makeTimer } from "../call/timer.js";
import { chime, speak, voiceSwitches } from "../call/voice.js";
import { act, position, state } from "../core/state.js";
import { confirm, openDialog, openMenu } from "../parts/dialog.js";
import { DOUBLE_CLICK_MS, button, errorSlot, field, form, setError } from "../parts/form.js";
import { empty, link, toast } from "../parts/page.js";
import { makeSeats } from "../parts/seats.js";
import { PHONES_ROOM, startGame } from "./quick.js";

/** @typedef {import("../core/state.js").Game} Game */

/** The button rests so long after a win, so that a host who keeps pressing it sees who won. */
const AFTER_WIN_MS = 1500;
const CALL_KEYS = [" ", "PageDown", "ArrowRight"];

/** @param {Game} game */
function isOver(game) {
  if (game.state === "finished" && game.stage_due) return false;
  return game.state !== "open" || Boolean(itemThatIs("now")?.over);
}

/** @param {Game} game */
function playAgain(game) {
  const played = recall("desk-played");
  if (played?.session !== game.session) return (location.hash = "quick");
  const detail = _("After this, no tie can be claimed and no ball taken back.");
  return confirm(_("Play again with the same cards?"), detail, _("Play again"), () =>
    startGame(played.choices),
  );
}

/**
 * What the button that plays on says; "" if there is no place left to play for.
 * @param {Game} game
 */
function playOnLabel({ can_play_on, view }) {
  const taken = view.wins.find(({ stage }) => stage === view.stage)?.places?.length ?? 1;
  const labels = [_("Play on for second place"), _("Play on for third place")];
  return (can_play_on && labels[taken - 1]) || "";
}

/**
 * @typedef {{label: string, work?: () => unknown}} Action
 * @param {number} ms
 * @returns {Action}
 */
function startTimer(ms) {
  return { label: _("Start the timer"), work: () => act("auto", String(ms / 1000)) };
}

/**
 * Among songs, one press shows a title and plays the next clip.
 * @param {Game} game
 * @param {number} [pace]
 * @returns {Action}
 */
function songAction({ auto_ms, manual, called, balls, view, bingo_called }, pace) {
  const reveal = { label: _("Show the title"), work: () => act("reveal") };
  if (bingo_called) return reveal;
  if (auto_ms) return { label: _("Pause"), work: () => act("sound", "pause") };
  if (pace) return startTimer(pace);
  if (view.clue && (manual || called.length + 1 === balls)) return reveal;
  if (manual) return { label: _("Tap the ball on the board") };
  return {
    label: called.length || view.clue ? _("Next song") : _("First song"),
    work: () => act("draw"),
  };
}

/**
 * What the large button says and does.
 * @param {Game} game
 * @returns {Action}
 */
function mainAction(game) {
  const pace = itemThatIs("now")?.auto_ms;
  const tie = dueTie(game);
  if (tie && !game.auto_ms)
    return { label: _("Draw the tie-break"), work: () => breakTie(game, tie) };
  if (isOver(game) && !state.night) return { label: _("Play again"), work: () => playAgain(game) };
  if (isOver(game))
    return { label: itemThatIs("to_come") ? _("Next game") : _("Finish"), work: askNext };
  if (game.view.sound) return songAction(game, pace);
  if (game.auto_ms) return { label: _("Pause"), work: () => act("auto") };
  if (game.view.clue) return { label: _("Show the answer"), work: () => act("reveal") };
  if (game.manual) return { label: _("Tap the ball on the board") };
  if (pace) return startTimer(pace);
  return { label: game.called.length ? _("Next ball") : _("First ball"), work: () => act("draw") };
}

/** On bought paper it asks first, since a win that the undo removes must be entered again. */
function undoBall() {
  const seen = position();
  const work = async () => (await act("undo", "", seen)).forEach(toast);
  const names = state.game?.view.wins.flatMap(({ shares = [] }) => shares.map(winnerLabel)) ?? [];
  if (!itemThatIs("now")?.paper || !names.length) return work();
  const detail = _("A win on that ball goes with it: {1}.", names.join("; "));
  return confirm(_("Take back the last ball?"), detail, _("Take it back"), work);
}

function showPlayers() {
  const seats = makeSeats(({ room }) => room === PHONES_ROOM, _("Nobody has joined yet."));
  openDialog(_("Players"), seats);
}

function showMore() {
  const { game, night } = state;
  const seen = position();
  const stop = () =>
    confirm(
      _("End this game"),
      _("It ends as it stands, and cannot be played on."),
      _("End this game"),
      () => act("stop", "", seen),
    );
  const calls = () =>
    game &&
    openDialog(
      _("All calls"),
      h(
        "ol",
        { class: "calls", tabindex: 0 },
        ...game.called.map((ball) => h("li", {}, ballName(game, ball))),
      ),
    );
  const tools = present([
    game?.called.length ? button(_("All calls"), "", calls) : null,
    ...(game && game.state !== "closed" ? rulingTools(game) : []),
    ...(night ? nightTools() : [link(_("Play another game"), "#quick")]),
    game && game.state !== "closed" && button(_("End this game"), "", stop),
  ]);
  openMenu(_("More"), ...tools);
}

/** @param {Element} slot */
function makeTools(slot) {
  const [timer, music] = [makeTimer(), makeMusicControls(slot)];
  const players = h("button", { type: "button", onclick: showPlayers }, _("Players"));
  const more = h("button", { type: "button", onclick: showMore }, _("More"));
  const update = () => {
    const { game } = state;
    players.hidden = game?.name !== PHONES_ROOM;
    timer.element.hidden = !game || game.manual || isOver(game);
    timer.update();
    music.update();
  };
  const element = h(
    "div",
    { class: "buttons" },
    players,
    music.where,
    timer.element,
    ...voiceSwitches(),
    more,
  );
  return { element, countdown: timer.countdown, music, update };
}

export async function showCall() {
  const part = (/** @type {string} */ name) => h("div", { class: name });
  const [ball, caption, aim, standing, specials, wins, table, between] = [
    "current",
    "caption",
    "goal",
    "standing",
    "specials",
    "wins",
    "table",
    "between",
  ].map(part);
  const title = h("h1", {});
  const recent = h("ol", { class: "recent", "aria-label": _("Last calls") });
  const prizes = h("ol", { class: "prizes", "aria-label": _("Prizes") });
  const announcer = h("p", { class: "unseen", role: "status" });
  const slot = errorSlot();
  const tools = makeTools(slot);
  const main = h("button", { type: "button", class: "gold main", onclick: () => press() });
  const keys = h("small", { class: "keys" }, _("or press the space bar"));
  const undo = button(_("Undo"), "", undoBall, slot);
  const playOn = button("", "play-on", () => act("play-on"), slot);
  const pass = button(
    _("Go on without a tie-break"),
    "pass",
    () => state.game && (passTie(state.game), update()),
  );
  const paperWin = button(_("Enter a winner"), "", enterPaperWinner, slot);
  const number = h("input", { inputmode: "numeric", autocomplete: "off" });
  const checkButton = h("button", {}, _("Check"));
  /** After a refusal the next scan replaces the number, and no earlier verdict passes for its. */
  async function check() {
    try {
      // Players call bingo as soon as they know a song, so that song counts.
      if (state.game && isSongOpen(state.game) && number.value.trim()) await act("reveal");
      await act("verify", number.value.trim());
      number.value = "";
    } catch (refusal) {
      dismissed = state.game?.verdict?.id ?? 0;
      update();
      number.select();
      throw refusal;
    }
  }
  const checker = form(
    checkButton,
    check,
    slot,
    field(_("Bingo? Card number"), number, {}),
    checkButton,
  );
  const side = h(
    "div",
    { class: "side" },
    ball,
    caption,
    slot,
    main,
    h("div", { class: "hints" }, keys, tools.countdown),
    tools.music.row,
    h("div", { class: "pair" }, checker, paperWin, undo),
  );
  const playing = h(
    "div",
    { class: "playing" },
    side,
    h(
      "div",
      { class: "hall" },
      h("div", { class: "facts" }, aim, h("div", {}, standing, recent)),
      tools.music.notice,
      specials,
      prizes,
      wins,
      playOn,
      pass,
      table,
    ),
  );
  const top = h("div", { class: "heading" }, title, tools.element);
  const element = h("div", { class: "stage by-tens" }, top, playing, between, announcer);

  /** @type {Game | null | undefined} */
  let before = null;
  let dismissed = 0;
  let isBusy = false;
  let rest = 0;
  let restMs = 0;

  /** @param {number} ms For which the button does nothing. */
  function settle(ms) {
    clearTimeout(rest);
    restMs = ms;
    rest = setTimeout(() => ((restMs = 0), showButton()), ms);
  }

  function showButton() {
    table.setAttribute("aria-busy", String(isBusy));
    if (!state.game) return;
    const { label, work } = mainAction(state.game);
    const canPause = state.game.auto_ms > 0 && !isBusy;
    if (main.textContent !== label) main.textContent = label;
    main.classList.toggle("idle", !work);
    main.setAttribute(
      "aria-disabled",
      String(
        !work || isBusy || (restMs > 0 && !canPause) || !state.connected || Boolean(state.lost),
      ),
    );
    keys.hidden = !work || state.game.auto_ms > 0;
  }

  /** @param {() => unknown} work */
  async function perform(work) {
    isBusy = true;
    showButton();
    setError(slot, "");
    try {
      await work();
    } catch (error) {
      setError(slot, /** @type {Error} */ (error).message);
    }
    isBusy = false;
    showButton();
  }

  function press() {
    if (restMs === AFTER_WIN_MS) settle(AFTER_WIN_MS);
    const work = state.game && mainAction(state.game).work;
    if (work && main.getAttribute("aria-disabled") !== "true") perform(work);
  }

  /** @param {string} text */
  function tap(text) {
    if (!isBusy) perform(() => act("draw", text));
  }

  /** @param {Game} game */
  function notice(game) {
    const count = (/** @type {Game} */ each) =>
      each.view.wins.reduce((sum, { total, fresh }) => sum + (fresh ? total : 0), 0);
    const moved = (/** @type {Game} */ each) =>
      [each.session, each.called.length, each.view.clue, each.auto_ms].join();
    const words = before?.session === game.session ? announcement(game, before) : "";
    const hasWon =
      before &&
      count(game) > 0 &&
      (count(game) !== count(before) || game.called.length > before.called.length);
    const hasDrawn =
      before && game.view.tiebreak && game.view.tiebreak.seq !== before.view.tiebreak?.seq;
    if (
      hasWon ||
      hasDrawn ||
      (before && game.verdict?.by_phone && game.verdict.id !== before.verdict?.id)
    )
      settle(AFTER_WIN_MS);
    else if (!before || moved(game) !== moved(before)) settle(Math.max(restMs, DOUBLE_CLICK_MS));
    if (before && moved(game) !== moved(before)) setError(slot, "");
    if (words) speak(game, before, (announcer.textContent = words));
  }

  /** @param {Game} game */
  function showTable(game) {
    const verdict = game.verdict?.id === dismissed ? undefined : game.verdict;
    const canTap = game.manual && !isOver(game);
    const focused = [...table.querySelectorAll("button.symbol")].findIndex(
      (each) => each === document.activeElement,
    );
    const dismiss = () => ((dismissed = verdict?.id ?? 0), update(), main.focus());
    refill(table, [game.session, game.called, game.hot_ball, verdict, canTap], () => [
      verdict ? verdictView(game, verdict, dismiss) : board(game, canTap ? tap : null),
    ]);
    /** @type {HTMLElement | undefined} */ (
      table.querySelectorAll("button.symbol")[focused]
    )?.focus();
  }

  /** @param {Game} game */
  function showGame(game) {
    const item = itemThatIs("now");
    const count = game.called.length;
    const said = game.answer
      ? _("Answer, for you alone: {1}", symbolText(game, game.answer))
      : (game.view.nickname ?? "");
    const hasBegun = count > 0 || Boolean(game.view.clue);
    const ready = [_("Ready to begin"), game.cards && _("Cards in play: {1}", game.sold)];
    const progress = hasBegun ? game.view.progress : ready.filter(Boolean).join(" · ");
    const advice =
      game.name === PHONES_ROOM
        ? _("Open the projector, and let the players scan its code first.")
        : _("Open the projector to show the game to the room.");
    notice(game);
    refill(ball, [game.session, game.called, clueText(game), game.view.clue_picture], () => [
      currentBall(game),
    ]);
    refill(caption, said, () => [said]);
    refill(aim, [game.session, game.view.stage, game.view.jackpot, item], () => goal(game));
    refill(standing, [progress, game.view.status, advice], () => [
      h("strong", {}, progress),
      " ",
      h("span", {}, game.view.status || (hasBegun ? "" : advice)),
    ]);
    refill(recent, [game.session, game.called, game.view.clue], () => recentBalls(game));
    specials.textContent = [game.view.specials, game.view.prizes && game.view.jackpot]
      .filter(Boolean)
      .join(" · ");
    refill(prizes, [game.view.prizes, game.patterns, item], () => makeWorths(game, item));
    const rulings = [game.ties, game.view.tiebreak, game.barred];
    refill(wins, [game.view.wins, item?.gifts, game.unclaimed, rulings], () =>
      winners(game, (card) => act("verify", card)),
    );
    showTable(game);
    showButton();
    playOn.textContent = playOnLabel(game);
    playOn.hidden = !playOn.textContent;
    pass.hidden = dueTie(game)?.must ?? true;
    checker.hidden = !game.cards;
    paperWin.hidden = !item?.paper;
    undo.disabled = !hasBegun || game.state === "closed";
  }

  function update() {
    const { game, night } = state;
    const name =
      (game && itemThatIs("now")?.label) ||
      night?.title ||
      (game?.name !== PHONES_ROOM && game?.name) ||
      _("Quick game");
    const isPractice = night?.practice || game?.practice;
    refill(title, [name, isPractice], () =>
      present([name, isPractice && h("span", { class: "mark" }, _("Practice"))]),
    );
    top.hidden = !game && !night;
    playing.hidden = !game;
    between.hidden = Boolean(game);
    tools.update();
    if (game) showGame(game);
    if (game && !before && !document.querySelector("dialog")) main.focus();
    before = game;
    chime.follow(game ?? null);
    refill(between, game ? null : [night], () => {
      if (game || night?.phase === "game") return [];
      const ways = [
        link(_("Play a quick game"), "#quick", "gold"),
        link(_("Plan a night"), "#plan"),
      ];
      return night
        ? interval(night)
        : [
            empty(
              "play",
              _("No game is being played"),
              _("Start one now, or open a night that you have planned."),
              ways,
              "h1",
            ),
          ];
    });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (event.repeat && (key === "Enter" || key === " ")) event.preventDefault();
    if (document.querySelector("dialog") || event.ctrlKey || event.altKey || event.metaKey) return;
    if (state.game && /^\d$/.test(key) && !checker.hidden) return number.focus();
    // The space bar still works the control that the keyboard has reached.
    const isTaken =
      target instanceof HTMLSelectElement ||
      (key === " " && target instanceof HTMLButtonElement && target !== main);
    const isTyping = target === number && number.value && key !== "PageDown";
    if (!CALL_KEYS.includes(key) || isTaken || isTyping) return;
    event.preventDefault();
    const start = element.querySelector(".lead button");
    if (start instanceof HTMLElement) {
      if (!event.repeat) start.click();
    } else if (state.game && (!event.repeat || restMs === AFTER_WIN_MS)) {
      press();
    }
  }

  // After a click on Undo, the space bar must call the next ball and not undo another.
  element.addEventListener("click", ({ detail, target }) => {
    if (
      detail &&
      target instanceof Element &&
      target.closest("button") &&
      !document.querySelector("dialog")
    )
      main.focus();
  });
  return { element, update, press: onKey, focus: main };
}
