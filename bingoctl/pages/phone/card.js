// The page for a player's phone.

import { follow } from "../shared/audience/feed.js";
import { keepFitted } from "../shared/audience/fit.js";
import { showFrame } from "../shared/audience/frame.js";
import { hasSetup, setup } from "../shared/audience/setup.js";
import { find, findAll, h, refill } from "../shared/dom.js";
import { isInGame } from "../shared/night.js";
import { makeSentence } from "../shared/symbol.js";
import { _ } from "../shared/texts.js";
import { claim, forgetVerdict, isHeldClaimDue, messagesFor, takeVerdict } from "./claims.js";
import { showMyCards } from "./my_cards.js";
import { makeNaming } from "./naming.js";
import { refusalOf, showPlayer, unaddedOf } from "./player.js";
import { makeSeat } from "./seat.js";
import { missedIn, winningsOf } from "./winnings.js";

/** @type {import("../shared/night.js").Scene} */
let scene = { game: null, night: null, lobby: null };
/** The key of the game during which the player is reading the programme. */
let readingIn = "";

const fitSoon = keepFitted();
const seat = makeSeat(() => hasSetup.then(show));
const showNaming = makeNaming(seat);
const numbers = () => seat.cards.map(({ card }) => card);

/** Says why this phone has no cards in the game. */
function excuse() {
  if (seat.refusal === "failed" || !seat.isDue)
    return refusalOf(seat) || _("Your book has no cards in this game.");
  return _("Getting your cards…");
}

/** @param {import("../shared/game.js").Game} game */
function showMessages(game) {
  /** @type {import("./claims.js").Message[]} */
  const messages = [
    ...(seat.cards.length > 0 ? messagesFor(seat.cards, game) : [{ sentence: excuse() }]),
    ...(seat.holder ? missedIn(winningsOf(seat.holder, scene.night), game) : []),
    ...(unaddedOf(seat) ? [{ sentence: unaddedOf(seat) }] : []),
  ];
  refill(
    find("#message"),
    messages.map(({ sentence }) => sentence),
    () =>
      messages.map(({ sentence, won, lacks = [] }) =>
        h("p", { class: won ? "won" : "" }, ...makeSentence(game, sentence, lacks)),
      ),
  );
}

function show() {
  const { game, night } = scene;
  if (game && isHeldClaimDue(game)) sendClaim(false);
  const isNaming = showNaming();
  const isReading = night?.phase === "game" && readingIn === game?.key;
  const isPlaying = isInGame(scene) && !isReading;

  find("#game").hidden = isNaming || !isPlaying;
  find("#waiting").hidden = isNaming || isPlaying;
  find("#back").hidden = !isReading;
  for (const take of findAll(".take")) take.hidden = seat.refusal !== "no_seat" || setup.invited;
  showPlayer(seat, night);
  if (game) {
    showMyCards(game, seat.cards);
    showMessages(game);
    find("#claim").hidden = !seat.cards.some(({ playing, barred }) => playing && !barred);
  }
  fitSoon();
}

/** @param {boolean} isPressed And not one that has waited for a song's title. */
async function sendClaim(isPressed) {
  find("#claim").toggleAttribute("disabled", true);
  await claim(numbers(), () => scene.game, isPressed);
  find("#claim").toggleAttribute("disabled", false);
  show();
}

/** @param {boolean} isReading */
function setReading(isReading) {
  readingIn = (isReading && scene.game?.key) || "";
  show();
  find(isReading ? "#back" : "#night").focus();
}

for (const button of findAll(".take")) button.addEventListener("click", () => seat.take());
find("#night").addEventListener("click", () => setReading(true));
find("#back").addEventListener("click", () => setReading(false));
find("#claim").addEventListener("click", () => sendClaim(true));

follow((news, current) => {
  const { game } = (scene = current);
  if (news.event === "sold") return;
  showFrame(news, scene);
  seat.takeNews(news, game);
  if (game && news.event === "verify" && numbers().includes(news.card)) takeVerdict(news, game);
  if (news.event === "bar") forgetVerdict(news.card);
  show();
});
