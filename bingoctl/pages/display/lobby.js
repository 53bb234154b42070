// Who has joined: while there is no game, and over the board until the first ball.

import { setup } from "../shared/audience/setup.js";
import { find, h, refill } from "../shared/dom.js";
import { _ } from "../shared/texts.js";

/** @param {import("../shared/night.js").Lobby} lobby */
function makeLobby({ count, names, closed }) {
  const title = [_("Players: {1}", count), ...(closed ? [_("The door is closed")] : [])].join(
    " · ",
  );
  // The latest come first, so that everyone sees their own name arrive.
  const chips = names.map((name) => h("li", {}, h("bdi", {}, name)));
  return [h("h2", {}, title), h("ol", { class: "fit" }, ...chips)];
}

/** @param {import("../shared/night.js").Scene} scene */
export function showLobby({ game, night, lobby }) {
  const hasNames = Boolean((setup.join_url || setup.invited) && lobby?.names.some(Boolean));
  const isUnbegun = game?.called.length === 0 && !game.view.clue && !game.view.status;
  const places = [
    { element: find("#waiting .lobby"), isDue: !night || night.phase === "welcome" },
    { element: find("#game .lobby"), isDue: !night && isUnbegun && !game.undone },
  ];
  for (const { element, isDue } of places) {
    element.hidden = !hasNames || !isDue;
    if (lobby && !element.hidden) refill(element, lobby, () => makeLobby(lobby));
  }
  find("#waiting").classList.toggle("of-lobby", hasNames);
}
