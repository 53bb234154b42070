// The frame around the screens, and the way from one to another.
//
// screens/ has a module for each screen, and account/, call/, deck/, door/ and plan/ their parts. core/ has the
// requests, the state and drafts, and parts/ the fields and dialogs. A command or an option that a
// page uses must be listed in bingoctl/desk/run.c.

import { find, findAll, h, refill } from "../shared/dom.js";
import { _, useTexts } from "../shared/texts.js";
import { followMusic } from "./call/music.js";
import { post, sellersKey, takeSecret } from "./core/api.js";
import { follow, state } from "./core/state.js";
import { confirm } from "./parts/dialog.js";
import { takeDrops } from "./parts/drop.js";
import { button } from "./parts/form.js";
import { icon } from "./parts/icon.js";
import { nightName, showChooser } from "./parts/nights.js";
import { empty, page, toast } from "./parts/page.js";
import { showAccount, showAccounts } from "./screens/account.js";
import { showCall } from "./screens/call.js";
import { showDeck, startDeck } from "./screens/deck.js";
import { showDoor } from "./screens/door.js";
import { showPlan } from "./screens/plan.js";
import { showQuick } from "./screens/quick.js";
import { showSeason } from "./screens/season.js";
import { showSellers } from "./screens/sellers.js";
import { showDecks, showNights } from "./screens/shelves.js";
import { showStart } from "./screens/start.js";

/** @typedef {import("./parts/page.js").Screen} Screen */

/** @type {Record<string, (id: string) => Promise<Screen>>} */
const screens = {
  start: showStart,
  quick: showQuick,
  cards: (id) => (id ? showDeck(id) : showDecks()),
  plan: (id) => (id ? showPlan(id) : showNights()),
  door: showDoor,
  sellers: showSellers,
  call: showCall,
  account: (id) => (id === "season" ? showSeason() : id ? showAccount(id) : showAccounts()),
};

/** @type {?Screen} */
let screen = null;
let visits = 0;
let role = "";
let night = 0;
let hasQuit = false;

function place() {
  const [name, id = ""] = location.hash.slice(1).split("/");
  if (role === "seller") return { name: "door", id: "" };
  return { name: Object.keys(screens).includes(name) ? name : "start", id };
}

async function quit() {
  const detail = _(
    "Games and sales are kept. The projector and the phones stop until you open Bingo again.",
  );
  if (!(await confirm(_("Quit the desk?"), detail, _("Quit")))) return;
  await post("quit", {});
  hasQuit = true;
  onState();
}

function showBar() {
  const isHost = role === "host";
  const here = place().name === "quick" ? "start" : place().name;
  const places = [
    ["start", _("Start")],
    ["cards", _("Make cards")],
    ["plan", _("Plan a night")],
    ["door", _("The door")],
    ["sellers", _("Sellers")],
    ["call", _("Call the game")],
    ["account", _("Accounts")],
  ];
  showChooser(find("#night"));
  find("#places").hidden = !isHost;
  refill(find("#places"), [isHost, here], () =>
    places.map(([name, label]) =>
      h("a", { href: `#${name}`, "aria-current": name === here && "page" }, label),
    ),
  );
  refill(find("#tools"), [isHost, state.display_url, state.display_query], () => {
    const href = state.display_url && state.display_url + (state.display_query ?? "");
    const link = { href, target: "_blank", rel: "noopener", class: "button" };
    return isHost
      ? [h("a", link, icon("screen"), _("Projector")), button(_("Quit"), "quiet", quit)]
      : [];
  });
}

/** @returns {Promise<Screen>} */
async function makeScreen() {
  if (role === "quit")
    return page(
      "",
      empty("screen", _("The desk is closed"), _("You can close this tab."), [], "h1"),
    );
  if (role === "locked" && sellersKey() !== undefined) {
    const cure = _("Its night has closed, or the host has ended it. Ask the host for a new one.");
    return page("", empty("lock", _("This link has ended"), cure, [], "h1"));
  }
  if (role === "locked") {
    const cure = _(
      "Open Bingo from the applications menu. On a seller's device, open the seller's link.",
    );
    return page("", empty("lock", _("This page is locked"), cure, [], "h1"));
  }
  try {
    return await screens[place().name](place().id);
  } catch (error) {
    const again = button(_("Try again"), "primary", navigate);
    return page(
      "",
      empty(
        "alert",
        _("This page could not be shown"),
        /** @type {Error} */ (error).message,
        [again],
        "h1",
      ),
    );
  }
}

async function navigate() {
  const visit = ++visits;
  showBar();
  await screen?.leave?.();
  const next = await makeScreen();
  if (visit !== visits) return;
  screen = next;
  document.body.dataset.place = role === "host" ? place().name : role;
  find("main").replaceChildren(screen.element);
  screen.update?.();
  (screen.focus ?? find("main")).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function trouble() {
  if (hasQuit || role === "locked") return "";
  if (state.lost && sellersKey() !== undefined)
    return _(
      "The host's computer does not answer. Your sales so far are safe, and this page goes on by itself.",
    );
  if (state.lost)
    return _("The desk does not answer. Nothing is lost: if this lasts, open Bingo again.");
  if (!state.connected) return _("Reconnecting. The game will go on at the same ball.");
  return (
    state.trouble || (state.display_trouble ? _("The projector: {1}", state.display_trouble) : "")
  );
}

function onState() {
  const before = role;
  role = hasQuit ? "quit" : state.role;
  refill(find("#trouble"), trouble(), () => (trouble() ? [h("p", {}, trouble())] : []));
  showBar();
  followMusic();
  // A question that was asked about one night must not be answered for another.
  const isOtherNight = night !== (state.night?.night ?? 0);
  if (isOtherNight && night && state.night) {
    for (const each of findAll("dialog")) /** @type {HTMLDialogElement} */ (each).close();
    const chosen = state.nights?.find((each) => each.night === state.night?.night);
    if (chosen) toast(_("Now working on {1}", nightName(chosen)));
  }
  night = state.night?.night ?? 0;
  if (role !== before || (isOtherNight && screen?.isOfNight)) navigate();
  else screen?.update?.();
}

/** @param {File[]} files */
function onDrop(files) {
  if (role !== "host") return;
  if (screen?.takeFiles) screen.takeFiles(files);
  else if (["start", "cards"].includes(place().name)) startDeck(files);
  else toast(_("To make cards of those, drop them on “Make cards”."));
}

takeSecret();
const key = sellersKey();
fetch("texts").then(async (response) => {
  useTexts(await response.json());
  addEventListener("hashchange", () =>
    takeSecret() || sellersKey() !== key ? location.reload() : navigate(),
  );
  addEventListener("keydown", (event) => {
    // A held ENTER would send a form again and again.
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
    screen?.press?.(event);
  });
  takeDrops(onDrop);
  follow(onState);
});
