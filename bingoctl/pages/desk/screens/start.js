// Where the host comes in.

import { h, refill } from "../../shared/dom.js";
import { _, when } from "../../shared/texts.js";
import { sentence } from "../core/sentence.js";
import { act, state } from "../core/state.js";
import { button } from "../parts/form.js";
import { icon } from "../parts/icon.js";
import { chooseNight, nightName } from "../parts/nights.js";
import { link, notice, page, panel, row, rows } from "../parts/page.js";
import { PHONES_ROOM } from "./quick.js";

const MOST_GAMES = 4;

/**
 * @param {import("../parts/icon.js").IconName} drawing
 * @param {string} title
 * @param {string} detail
 * @param {string} href
 */
function tile(drawing, title, detail, href) {
  return h(
    "a",
    { class: "tile", href },
    icon(drawing),
    h("strong", {}, title),
    " ",
    h("span", {}, detail),
  );
}

function interrupted() {
  const { night, nights = [], sessions } = state;
  const open = nights.map((each) => {
    const isChosen = each.night === night?.night;
    const now = night?.items.find((item) => item.state === "now");
    const facts = isChosen ? [now?.label, _("Books sold: {1}", night.books_sold)] : [];
    const way = (/** @type {string} */ label, /** @type {string} */ place, look = "") =>
      isChosen
        ? link(label, `#${place}`, look)
        : button(label, "", async () => (await chooseNight(each.night)) && (location.hash = place));
    return row(
      nightName(each),
      facts.filter(Boolean).join(" · "),
      way(_("The door"), "door"),
      way(_("Go on"), "call", "primary"),
    );
  });
  if (night) return open;
  const unfinished = (sessions ?? []).filter(({ open }) => open).slice(0, MOST_GAMES);
  const games = unfinished.map(({ session, name, calls, touched }) => {
    const resume = () => act("follow", "", { session }).then(() => (location.hash = "call"));
    const detail = `${_("Balls called: {1}", calls)} · ${when(touched)}`;
    return row(
      (name !== PHONES_ROOM && name) || _("Game {1}", session),
      detail,
      button(_("Go on"), "primary", resume),
    );
  });
  return [...open, ...games];
}

export async function showStart() {
  const resumable = h("div", {});
  const balls = [
    ["B", 7],
    ["N", 42],
    ["O", 68],
  ].map(([letter, number], i) =>
    h("span", { class: `ball hue-${i * 2}` }, h("small", {}, String(letter)), String(number)),
  );
  const quick = h(
    "a",
    { class: "button gold large", href: "#quick" },
    icon("play"),
    _("Play a quick game"),
  );
  const welcome = h(
    "div",
    {},
    h("h1", {}, _("Let's play bingo")),
    h(
      "p",
      {},
      _("Call a game right now, with any cards or with phones. There is nothing to prepare."),
    ),
    quick,
  );
  const { element } = page(
    "",
    resumable,
    h(
      "section",
      { class: "hero" },
      welcome,
      h("div", { class: "balls", "aria-hidden": "true" }, ...balls),
    ),
    h(
      "div",
      { class: "tiles" },
      tile(
        "cards",
        _("Make cards"),
        _("Numbers, or your own words and pictures, as a PDF to print."),
        "#cards",
      ),
      tile(
        "plan",
        _("Plan a night"),
        _("Games, breaks, prizes and a jackpot, with books to sell at the door."),
        "#plan",
      ),
      tile(
        "money",
        _("Past nights"),
        _("Who won what, and what was left, to print or to open in a spreadsheet."),
        "#account",
      ),
    ),
  );
  const update = () =>
    refill(resumable, [state.night, state.nights, state.sessions, state.expired], () => {
      const items = interrupted();
      if (!items.length && state.expired) return [notice("warning", sentence(state.expired))];
      return items.length ? [panel(_("Go on where you left off"), rows(items))] : [];
    });
  return { element, update };
}
