// Every call in order, and a search that says whether and when a symbol was called.

import { find, h, refill, setVariables } from "../dom.js";
import { allBalls, ballName, longestName } from "../game.js";
import { makeSymbol, makeText } from "../symbol.js";
import { N_, _ } from "../texts.js";

/** @typedef {import("../game.js").Game} Game */

/** @type {?Game} */
let game = null;

const opener = find("#all-calls");
const title = h("h2", {});
const search = Object.assign(h("input", {}), { type: "search", dir: "auto" });
const closer = h("button", {});
const list = h("ol", { class: "calls" });
const sheet = h("section", {}, h("div", {}, title, search, closer), list);

/**
 * A ball, after the number of its call if it has had one.
 * @param {Game} current
 * @param {number} ball
 */
export function makeCall(current, ball) {
  const n = current.called.indexOf(ball) + 1;
  const item = makeSymbol(current, ball, "li");
  item.lastElementChild?.replaceWith(makeText(current, ballName(current, ball)));
  item.prepend(h("small", {}, n ? String(n) : _("Not called")));
  item.classList.toggle("uncalled", n === 0);
  return item;
}

/**
 * Without case, accents, or the spaces and dashes of "b-7".
 * @param {string} words
 */
function plain(words) {
  return words
    .normalize("NFKD")
    .replace(/[\p{M}\s-]/gu, "")
    .toLowerCase();
}

/**
 * The calls that match, in order, and after them the balls that match but are yet to come. In a
 * game of numbers, 7 does not find 17.
 * @param {Game} current
 * @param {string} wanted
 */
function lookUp(current, wanted) {
  const uncalled = allBalls(current).filter((ball) => !current.called.includes(ball));
  const isNumber = !current.symbols && /\d/.test(wanted);
  return [...current.called, ...uncalled].filter((ball) => {
    const name = plain(ballName(current, ball));
    return isNumber ? name === wanted || ball === Number(wanted) : name.includes(wanted);
  });
}

/** @param {Game} current */
function fill(current) {
  const wanted = plain(search.value);
  refill(list, [current.key, current.called, wanted], () => {
    const balls = wanted ? lookUp(current, wanted) : current.called;
    setVariables(list, { longest: longestName(current) + (wanted && _("Not called")).length });
    if (balls.length > 0) return balls.map((ball) => makeCall(current, ball));
    return [
      h(
        "li",
        { class: "none" },
        wanted ? _("Nothing in this game matches that.") : _("No ball yet"),
      ),
    ];
  });
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  sheet.hidden = !isOpen;
  // Hiding the game also keeps the keyboard's focus out of it.
  find("#game").style.visibility = isOpen ? "hidden" : "";
}

function open() {
  title.textContent = _("All calls");
  search.placeholder = _("Search");
  search.value = "";
  setOpen(true);
  showCalls(game);
  list.scrollTop = list.scrollHeight;
  // A phone's keyboard would cover the list.
  (matchMedia("(pointer: coarse)").matches ? closer : search).focus();
}

function close() {
  setOpen(false);
  opener.focus();
}

/**
 * Keeps the list up to date while it is open, and on the latest call if it was there.
 * @param {?Game} current
 */
export function showCalls(current) {
  game = current;
  if (!game) setOpen(false);
  if (!game || sheet.hidden) return;
  const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
  fill(game);
  if (isAtEnd && !search.value) list.scrollTop = list.scrollHeight;
}

Object.assign(sheet, { id: "calls", hidden: true });
sheet.setAttribute("role", "dialog");
sheet.dataset.label = N_("All calls");
search.dataset.label = N_("Search");
closer.dataset.text = N_("Close");
find("#game").after(sheet);
opener.addEventListener("click", open);
closer.addEventListener("click", close);
search.addEventListener("input", () => {
  showCalls(game);
  list.scrollTop = 0;
});
addEventListener("keydown", ({ key }) => key === "Escape" && !sheet.hidden && close());
