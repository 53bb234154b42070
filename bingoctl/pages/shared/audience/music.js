// Songs and chimes on the display and on a phone.

import { find } from "../dom.js";
import { isSongOpen } from "../game.js";
import { makeChime } from "../sound/chime.js";
import { makeClipPlayer } from "../sound/clips.js";
import { duringGestures } from "../sound/gesture.js";
import { makeSwitch } from "../storage.js";

/** A phone can show the display's page too, and is no projector for that. */
const IS_PHONE = location.pathname.endsWith("/card") || Math.min(screen.width, screen.height) < 600;

/** @type {?import("../game.js").Game} */
let game = null;
/** The browser has let this page make sound, and no song is being missed. */
let isAudible = false;

const chime = makeChime(makeSwitch(find("#chime"), () => chime.sample()));
const player = makeClipPlayer(() => {
  isAudible = false;
  show();
  reportSilence();
});
// The projector plays unless it is switched off, and a phone only once it is switched on.
const isListening = makeSwitch(find("#listen"), onSwitch, { usual: !IS_PHONE });

/** Only the projector's key makes this pause the game, so that its timer skips no song. */
function reportSilence() {
  if (!IS_PHONE && (game?.view.clue || game?.view.timer_ms !== undefined))
    fetch("silence", { method: "POST", keepalive: true }).catch(() => {});
}

function onSwitch() {
  if (!isListening()) reportSilence();
  showMusic(game);
}

function mayListen() {
  const sound = game?.view.sound;
  return IS_PHONE ? Boolean(sound?.phones) : sound?.place === "projector";
}

function show() {
  find("#listen").hidden = !mayListen();
  find("#unmute").hidden = !mayListen() || !isListening() || isAudible;
}

/** @param {?import("../game.js").Game} next */
export function showMusic(next) {
  const sound = (game = next)?.view.sound;
  chime.follow(game);
  player.follow(
    game && sound ? { game: game.key, sound, isHere: mayListen() && isListening() } : null,
  );
  show();
}

player.audio.addEventListener("playing", () => ((isAudible = true), show()));
duringGestures(() => {
  if (!isAudible && game && isSongOpen(game)) player.play();
  isAudible = true;
  setTimeout(show);
});
