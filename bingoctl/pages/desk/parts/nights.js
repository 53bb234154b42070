// The open nights, and which of them the desk is acting on.

import { h, refill } from "../../shared/dom.js";
import { _, day } from "../../shared/texts.js";
import { post } from "../core/api.js";
import { refresh, state } from "../core/state.js";
import { confirm } from "./dialog.js";
import { button } from "./form.js";
import { empty, link, toast } from "./page.js";

/** @typedef {import("../core/state.js").OpenNight} OpenNight */

/** @param {OpenNight} night */
export function nightName(night) {
  const name = [
    day(night.date),
    night.title || _("Night {1}", night.night),
    night.practice && _("Practice"),
  ];
  return name.filter(Boolean).join(" · ");
}

/**
 * Turns every page of the desk to a night, and resolves to whether it did. It asks first if that
 * takes a game off the host's screen.
 * @param {number} night 0 to play single games.
 */
export async function chooseNight(night) {
  const turn = () => post("night", { night }).then(refresh);
  if (night === (state.night?.night ?? 0)) return true;
  if (state.game?.state !== "open") return turn().then(() => true);
  const detail = _("It stays as it is, and you can come back to it. The projector may change too.");
  return confirm(_("Leave the game that is being played?"), detail, _("Leave it"), turn);
}

/**
 * Shows the strip under the bar, while any night is open.
 * @param {HTMLElement} strip
 */
export function showChooser(strip) {
  const { nights = [], night } = state;
  const chosen = String(night?.night ?? 0);
  const names = nights.map(nightName);
  strip.hidden = state.role !== "host" || nights.length === 0;
  refill(strip, [names, nights.map((each) => each.night), chosen], () => {
    const options = nights.map((each, i) => {
      const isTwin = names.indexOf(names[i]) !== names.lastIndexOf(names[i]);
      return h("option", { value: each.night }, names[i], isTwin && ` (${each.night})`);
    });
    const select = h(
      "select",
      { id: "chosen-night" },
      ...options,
      h("option", { value: 0 }, _("No night: single games")),
    );
    select.value = chosen;
    select.addEventListener("change", async () => {
      await chooseNight(Number(select.value)).catch(({ message }) => toast(message));
      select.value = String(state.night?.night ?? 0);
    });
    return [h("label", { id: `${select.id}-label`, for: select.id }, _("Working on")), select];
  });
}

/** What a screen for a night shows while the desk is acting on none. */
export function noNight() {
  const { nights = [] } = state;
  if (nights.length === 0)
    return empty(
      "book",
      _("No night is open"),
      _("Books are sold here once a night has been opened."),
      [link(_("Plan a night"), "#plan", "primary")],
    );
  const choices = nights.map((each) => button(nightName(each), "", () => chooseNight(each.night)));
  return empty("plan", _("Which night?"), _("These are open."), choices);
}
