// The QR code on the display. It leads to a card or, in a night that deals none, to this display.
// On a phone a link to the player's cards takes its place, even when nobody else may join.

import { setup } from "../shared/audience/setup.js";
import { findAll, h, refill } from "../shared/dom.js";
import { _ } from "../shared/texts.js";

const RETRY_MS = 1000;

/**
 * @param {string} url
 * @param {boolean} joins
 */
function makeCode(url, joins) {
  const src = `${joins ? "join" : "display"}.svg?${encodeURIComponent(url)}`;
  const address = h("small", {}, url.replace("http://", ""));
  const image = Object.assign(new Image(), { src, alt: "" });
  // The server may be restarting, as the desk's does when a night opens.
  image.onerror = () => setTimeout(() => image.isConnected && (image.src = src), RETRY_MS);
  return [
    image,
    h(
      "span",
      { class: "fit" },
      joins ? _("Scan for a card") : _("Scan to follow the games"),
      address,
    ),
  ];
}

/** @param {import("../shared/night.js").Scene} scene */
export function showJoining({ game, night, lobby }) {
  const isOver = night?.phase === "end" || night?.phase === "closed";
  for (const link of findAll(".join")) {
    const isInGame = link.closest("#game") !== null;
    const deals = Boolean(setup.join_url) && !(isInGame && game?.dealing === false);
    const hasCards = deals || setup.invited;
    const joins = deals && !setup.invited && !lobby?.closed;
    const watchUrl = night && !isInGame ? setup.display_url : null;
    const url = isOver ? null : joins ? setup.join_url : watchUrl;
    link.hidden = !url && !hasCards;
    link.classList.toggle("codeless", !url);
    link.classList.toggle("cardless", !hasCards);
    refill(link, [url, setup.language], () => [
      ...(url ? makeCode(url, joins) : []),
      h("b", {}, _("My card")),
    ]);
  }
}
