// What the display and the phone's page both show: a game, or why there is none.

import { find } from "../dom.js";
import { symbolKind, timerText } from "../game.js";
import { isInGame } from "../night.js";
import { _ } from "../texts.js";
import { stayAwake } from "./awake.js";
import { showBall } from "./ball.js";
import { showBanners } from "./banners.js";
import { showCalls } from "./calls.js";
import { makeCountdown } from "../countdown.js";
import { showInterval } from "./interval.js";
import { showMusic } from "./music.js";
import { showNightBar } from "./night_bar.js";
import { showPattern } from "./pattern.js";
import { showTiebreak } from "./tiebreak.js";
import { announce } from "./voice.js";

/** @type {?import("../game.js").Game} */
let timed = null;
const countDown = makeCountdown((seconds) => {
  find("#timer").textContent = timed && seconds > 0 ? timerText(timed, seconds) : "";
});

stayAwake();

/**
 * @param {import("../game.js").News} news
 * @param {import("../night.js").Scene} scene
 */
export function showFrame(news, scene) {
  const { game, night } = scene;
  // When the connection is lost, a notice covers the last game or night. If there has been none,
  // the page only says that the host is not ready.
  find("#lost").hidden = !(game || night) || news.event !== "lost";
  find("#not-ready").hidden = Boolean(game || night) || news.event !== "lost";
  find("#waiting").hidden = isInGame(scene);
  find("#game").hidden = !isInGame(scene);
  showCalls(isInGame(scene) ? game : null);
  showInterval(news, night);
  showNightBar(scene);
  announce(news, scene);
  showMusic(isInGame(scene) ? game : null);
  if (!game) return;

  for (const kind of ["numbers", "pictures", "words"]) {
    document.body.classList.toggle(kind, kind === symbolKind(game));
  }
  document.body.classList.toggle("picture-clues", game.hasPictureClues);
  find("#progress").textContent = game.view.progress;
  find("#status").textContent = game.view.status;
  find("#specials").textContent = game.view.specials;
  find("#name").textContent = game.name;
  find("#practice").hidden = !game.practice;
  find("#manual").hidden = !game.manual;
  find("#commitment").textContent = _("Commitment {1}", game.short_commitment);
  timed = game;
  if (news.view) countDown(news.view.timer_ms ?? 0);
  showBall(game);
  showPattern(game);
  showBanners(news, game);
  showTiebreak(news, game);
}
