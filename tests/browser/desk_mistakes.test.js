// The desk, for a host who changes their mind.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import {
  LAPTOP,
  answer,
  assertAccessible,
  choose,
  click,
  confirmOpening,
  openDesk,
  type,
} from "./desk.js";
import { PHONE, hallTest, kill } from "./hall.js";
import { hides, shows, textsOf } from "./look.js";

const HEAD =
  "[night]\ncurrency = EUR\nmanual = yes\ntype = any-line\n[book b]\nprice = 1\ncopies = 5\n";
const game = (name, prize) => `[game ${name}]\nprize = ${prize}\n`;
const account = (hall) => JSON.parse(hall.bingo("night account --json"));

/** The desk restarts the projector's server for a night, which would cut a page's loading short. */
async function projectorFollowsNight({ displayUrl }) {
  for (let tries = 0; tries < 1000; tries++) {
    const setup = await fetch(`${displayUrl}setup`)
      .then((reply) => reply.json())
      .catch(() => ({}));
    if (setup.invited) return;
    await pause(50);
  }
  assert.fail("the projector does not follow the night");
}

async function planAsText(hall, text) {
  const page = await openDesk(hall);
  await click(page, "Plan a night");
  await click(page, "New night");
  await click(page, "Edit as text");
  await type(page, "The programme's file", text);
  return page;
}

hallTest("a renamed game is asked about, and an update tells only what changes", async (hall) => {
  const page = await planAsText(hall, HEAD + game("One", 10) + game("Two", 20));
  await click(page, "Print the books");
  await answer(page, "Make the PDFs");
  await answer(page, "Close");
  const folder = `desk/nights/${page.url().split("/").pop()}`;
  const printed = hall
    .read(`${folder}/night-two.idx`)
    .match(/^0*1 \|.*/m)[0]
    .match(/\d+/g);

  await type(page, "The programme's file", HEAD + game("Red", 5) + game("Blue", 5));
  await click(page, "Open the night");
  await shows(page, "dialog", "Which game is Red?");
  await assertAccessible(page);
  await choose(page, "Two");
  await answer(page, "Go on");
  const plan = page.url();
  await shows(page, "dialog", "Which game is Blue?");
  await choose(page, "One");
  await answer(page, "Go on");
  await confirmOpening(page);
  await shows(page, "h2", "Sell books");
  hall.bingo("sell 1");
  hall.bingo("night next");
  const { cells } = JSON.parse(hall.bingo("verify 1 --json"));
  assert.deepEqual(cells.slice(0, 5), printed.slice(1, 6).map(Number));

  await page.goto(plan);
  await click(page, "Update the open night");
  await shows(page, "dialog", "Nothing changes");
  await answer(page, "Close");
  await page.getByLabel("Prize", { exact: true }).first().fill("7");
  await click(page, "Update the open night");
  await shows(page, "dialog", "The prizes of Red are now: €7.00");
  await answer(page, "Update the open night");
  assert.equal(account(hall).games[0].stages[0].prize, 700);
});

hallTest("an answer can be changed, and is forgotten once the books are printed", async (hall) => {
  const page = await planAsText(hall, HEAD + game("One", 10) + game("Two", 20));
  const print = async () => {
    await answer(page, "Make the PDFs");
    await answer(page, "Close");
  };
  const programme = () => hall.read(`desk/nights/${page.url().split("/").pop()}/night.ini`);
  await click(page, "Print the books");
  await print();
  await type(page, "The programme's file", HEAD + game("Two", 10) + game("One", 20));
  await click(page, "Print the books");
  await choose(page, "Two");
  await answer(page, "Go on");
  await shows(page, "dialog", "Which game is One?");
  await answer(page, "Cancel");

  await page.reload();
  await page.locator(".game summary").first().click();
  await type(page, "Its name in the printed books", "");
  await click(page, "Print the books");
  await choose(page, "One");
  await answer(page, "Go on");
  assert.match(programme(), /was = One/);
  await print();
  assert.doesNotMatch(programme(), /was/);
});

hallTest("a game that is called new gets its own cards, time after time", async (hall) => {
  const page = await planAsText(hall, HEAD + game("One", 10) + game("Two", 20));
  const print = async (asked) => {
    await click(page, "Print the books");
    for (const name of asked) {
      await shows(page, "dialog", `Which game is ${name}?`);
      await choose(page, "A new game");
      await answer(page, "Go on");
    }
    await answer(page, "Make the PDFs");
    await answer(page, "Close");
    return JSON.parse(hall.read(`desk/nights/${page.url().split("/").pop()}/night-printed.json`));
  };
  const runs = new Set([(await print([]))[0].run]);
  for (const [prize, names] of [
    ["Red", "Blue"],
    ["Gold", "Pink"],
  ].entries()) {
    await type(
      page,
      "The programme's file",
      HEAD + names.map((name) => game(name, prize + 1)).join(""),
    );
    for (const { run } of await print(names)) runs.add(run);
  }
  assert.equal(runs.size, 3);
});

hallTest("printing names the games that get new cards, and asks for an update", async (hall) => {
  const page = await planAsText(hall, HEAD + game("One", 10));
  await click(page, "Print the books");
  await answer(page, "Make the PDFs");
  await answer(page, "Close");
  hall.bingo(`night open desk/nights/${page.url().split("/").pop()}/night.ini`);
  await type(page, "The programme's file", HEAD + game("One", 10) + game("Ham", 5));
  await click(page, "Print the books");
  await shows(page, "dialog", "New cards are dealt for: Ham.");
  await answer(page, "Make the PDFs");
  await shows(page, "dialog", "The open night does not have these changes yet.");
});

hallTest("a till does not offer the book that it has just sold", async (hall) => {
  const page = await openDesk(hall);
  hall.openNight(HEAD + game("One", 10));
  await click(page, "The door");
  await shows(page, "button", "Sell for €1.00");

  // Another till sells while this one is still reading its own sale back.
  let overtake;
  const overtaken = new Promise((resolve) => (overtake = resolve));
  await page.route("**/api/door", async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes("Bob")) {
      overtake();
      await pause(1000);
    }
    await overtaken;
    await route.fulfill({ response });
  });
  await click(page, "Sell for €1.00");
  await shows(page, ".notice", "Sold: book 1");
  await pause(200);
  hall.bingo("sell 4 --to Bob");
  await shows(page, "li", "Book 4 · Bob");
  await hides(page, "button.busy");
  assert.notEqual(await page.getByLabel("Book numbers").inputValue(), "1");
  await page.unrouteAll({ behavior: "wait" });
});

hallTest("a till keeps its number, and a sale, a skip and a close are put right", async (hall) => {
  const page = await openDesk(hall);
  const pot = "jackpot = pot\n[jackpot pot]\nstart = 500\nwithin = 50\n";
  hall.openNight(HEAD + game("One", "A ham") + pot + game("Two", 20));
  await click(page, "The door");
  await type(page, "Name", "An");
  hall.bingo("sell 1 --to Bob");
  await shows(page, ".notice", "Book 1 has just been sold at another till");
  assert.equal(await page.getByLabel("Book numbers").inputValue(), "1");
  await click(page, "Sell book 2 instead");
  await click(page, "Sell for €1.00");
  await click(page.locator("li", { hasText: "Book 2 · An" }), "Correct");
  await type(page.getByRole("dialog"), "Name", "Ana");
  await type(page, "Price of each", "3");
  await answer(page, "Correct");
  await shows(page, ".figures", "€4.00");

  hall.bingo("night next");
  const rows = [1, 2].map((card) => JSON.parse(hall.bingo(`verify ${card} --json`)).cells);
  hall.bingo(`draw --ball ${rows[1][0]}`);
  await click(page, "Sell for €1.00");
  await shows(page, ".notice", "One");
  hall.type(...rows[1].slice(1, 5));

  await click(page, "Call the game");
  for (const [tool, yes] of [
    ["Skip what comes next", "Skip it"],
    [/^Bring back/, "Bring it back"],
  ]) {
    await click(page, "More");
    await click(page, tool);
    await answer(page, yes);
  }
  await click(page, "Accounts");
  await click(page, "See the account");
  await shows(page, "td", "€500.00 + A ham, with the jackpot of €500.00");
  await click(page, "Close the night");
  await shows(page, "dialog", "These have not been played: Game 2 of 2: Two");
  await answer(page, "Close the night");
  await click(page, "Reopen the night");
  await answer(page, "Reopen the night");
  await page.getByRole("button", { name: "Close the night" }).waitFor();
  assert.deepEqual([account(hall).state, account(hall).not_played], ["open", ["Two"]]);
});

hallTest("on bought paper the desk shows the pattern, and asks before an undo", async (hall) => {
  const page = await openDesk(hall);
  hall.write("mine.txt", `title: Top hat\nXXXXX\n${".....\n".repeat(4)}`);
  hall.write(
    "n.ini",
    `${HEAD}[game P]\ndeck = none\ntype = mine.txt, blackout\nprize = A ham, 5\n`,
  );
  hall.bingo("night open n.ini");
  hall.bingo("sell 1");
  hall.bingo("night next");
  hall.bingo("draw --ball 7");
  await projectorFollowsNight(hall);
  const projector = await hall.open(hall.displayUrl, LAPTOP);
  await click(page, "Call the game");
  for (const screen of [page, projector]) {
    await screen.getByText("Top hat").first().waitFor();
    await screen.locator(".diagram:visible").first().waitFor();
  }
  await click(page, "Enter a winner");
  await click(page.getByRole("dialog"), "Enter a winner");
  await shows(page, "dialog .error", "book");
  await type(page, "Name", "Eva");
  await answer(page, "Enter a winner");
  await shows(page, ".win", "Top hat: 1 winner");
  await click(page, "Undo");
  await shows(page, "dialog", "goes with it: Eva");
  await answer(page, "Cancel");

  hall.bingo("night win 1");
  await shows(page, ".win", "Top hat: 2 winners");
  await click(page, "Enter a winner");
  await type(page, "Book number", "1");
  await click(page.getByRole("dialog"), "Enter a winner");
  await shows(page, "dialog .error", "Book 1 has just been entered");
  await answer(page, "Cancel");
  hall.bingo("night gift 1");
  await click(page, "Accounts");
  await click(page, "See the account");
  await shows(page, "td", "Top hat");
  assert.deepEqual(
    (await textsOf(page, "td")).filter((text) => text.includes("ham")),
    ["tied for A ham, which another took", "A ham"],
  );
});

hallTest("a count of cards that were handed out plays so many", async (hall) => {
  const page = await openDesk(hall);
  await click(page, "Make cards");
  await click(page, "New cards");
  await click(page, "Make the cards");
  await click(page, "Play with these cards");
  await type(page, "Cards that were handed out", "24");
  await click(page, "Start the game");
  await shows(page, ".standing", "Cards in play: 24");
});

hallTest("a game on phones takes claims, and the host removes a player", async (hall) => {
  const page = await openDesk(hall);
  await click(page, "Play a quick game");
  await choose(page, "On phones");
  await click(page, "Start the game");
  await answer(page, "Let them connect");
  await shows(page, ".standing", "Ready to begin");
  const phone = await hall.open(`${hall.displayUrl}card`, PHONE);
  await phone.fill("#player", "Ana");
  await phone.click("#naming button");
  await phone.locator("#claim").waitFor();

  await click(page, "Players");
  await click(page, "Remove Ana");
  await click(page.getByRole("dialog").last(), "Remove");
  await shows(phone, "#message", "no longer has a card");
  await hides(phone, ".held");

  await phone.click("#game .take");
  await phone.fill("#player", "Bo");
  await phone.click("#naming button");
  const projector = await hall.open(hall.displayUrl, LAPTOP);
  await shows(projector, ".lobby", "Bo");
  hall.openNight(HEAD + game("One", 5));
  await projector.getByText("Scan to follow").waitFor();
  await projector.waitForFunction(() => {
    const isShown = (element) => element.offsetParent !== null;
    const code = [...document.querySelectorAll(".join img")].find(isShown);
    return code?.naturalWidth && ![...document.querySelectorAll(".lobby li")].some(isShown);
  });
});

hallTest("a game that has expired while the desk was closed says so", async (hall) => {
  await kill(hall.daemon);
  await hall.startDaemon("--limit", "untouched-ms=100");
  hall.bingo("call classic.idx --detach");
  for (let tries = 0; !hall.bingo("list --all").includes("expired"); tries++) {
    assert.ok(tries < 1000, "the game does not expire");
    await pause(50);
  }
  await shows(await openDesk(hall), ".notice", "untouched");
});
