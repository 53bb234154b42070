// The desk: a club's night, from its plan to its account.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  answer,
  assertAccessible,
  choose,
  click,
  complains,
  confirmOpening,
  downloaded,
  openDesk,
  type,
} from "./desk.js";
import { PHONE, PROJECTOR, hallTest } from "./hall.js";
import { shows, textsOf } from "./look.js";

/** The rows of the tickets of the only game, in the order of their index. */
function ticketRows(hall) {
  const nights = join(hall.folder, "desk/nights");
  const folder = join(nights, readdirSync(nights)[0]);
  const index = readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".idx")),
    ),
    "utf8",
  );
  return [...index.matchAll(/\|((?: \d\d){5})/g)].map(([, row]) =>
    row.trim().split(" ").map(Number),
  );
}

async function plan(page) {
  await click(page, "Plan a night");
  await click(page, "New night");
  for (const name of [
    "Four corners",
    "The big X",
    "Break",
    "Picture frame",
    "The big one",
    "snowball",
  ]) {
    await click(page, `Remove ${name}`);
    await answer(page, "Remove");
  }
  await type(page, "Title", "Club night");
  await type(page, "Currency", "EUR");
  await type(page, "Copies", "4");
  await type(page, "Cards a game", "6");
  await page.getByLabel("Prize", { exact: true }).first().fill("25.10");
  await page.locator(".game").getByLabel("Kind of bingo").selectOption("90");
  await shows(page, ".pattern", "Full house");
  await click(page, "Remove stage 2");
  await page.locator(".game summary").click();
  await page.locator(".game").getByLabel("Balls come from a cage").check();
  await type(page, "Price", "ten");
  await complains(page, "Price", "is not an amount");
  await assertAccessible(page);
  await type(page, "Price", "10");
  await shows(page, ".notice", "no mistakes");
  await click(page, "Print the books");
  await answer(page, "Make the PDFs");
  assert.match(await downloaded(page, "Books: main"), /^%PDF/);
  await answer(page, "Close");
  await click(page, "Open the night");
  await confirmOpening(page);
}

async function sell(hall, page) {
  await type(page, "Name", "Ana");
  await page.getByRole("button", { name: "Sell for €10.00" }).dblclick({ delay: 30 });
  await shows(page, ".rows", "Book 1 · Ana");

  await click(page, "Sell from another device");
  await answer(page, "Let them connect");
  await answer(page, "Make a link");
  const link = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  await answer(page, "Close");
  const door = await hall.open(Object.assign(link, { hostname: "127.0.0.1" }).href, PHONE);
  await type(door, "Book numbers", "1");
  await click(door, "Sell");
  await complains(door, "Book numbers", "sold already");
  await assertAccessible(door);
  assert.equal(await door.getByRole("link").count(), 0);
  await choose(door, "2");
  await type(door, "Name", "Ben");
  await door.getByLabel("Plays on a phone").check();
  await click(door, "Sell for €20.00");
  assert.match(await door.getByLabel("Link", { exact: true }).inputValue(), /:\d+\/card#key=\w+/);

  await shows(page, ".figures", "€30.00");
  await click(page.locator("li", { hasText: "Book 2-3 · Ben" }), "Refund");
  await type(page.getByRole("dialog"), "Book numbers", "3");
  await answer(page, "Refund");
  await shows(page, ".figures", "€20.00");
  await assertAccessible(page);
}

hallTest("a club plans a 90-ball night, sells, has a tie and gets its account", async (hall) => {
  const page = await openDesk(hall);
  await plan(page);
  await sell(hall, page);
  await click(page, "Call the game");
  await click(page, "Start Game 1 of 1: Early bird");
  const rows = ticketRows(hall);
  const [shared] = rows[0];
  await page.locator(".board").getByLabel(String(shared), { exact: true }).click();
  await shows(page, ".standing", "Call 1 of 90");
  await click(page, "Accounts");
  await click(page, "See the account");
  await click(page, "Close the night");
  await shows(page, "dialog", "Early bird is not over");
  await answer(page, "Call the game");

  await click(page, "Undo");
  await shows(page, ".standing", "Ready to begin");

  // Each strip has every number, so a row of Ben's shares one with Ana's first.
  const bens = rows.slice(18, 36).find((row) => row.includes(shared));
  const balls = [...new Set([shared, ...rows[0], ...bens])].reverse();
  for (const [i, ball] of balls.entries()) {
    // A ball shows before its tap has been answered, and until then the board takes no other.
    await page
      .locator("[aria-busy=false] .board")
      .getByLabel(String(ball), { exact: true })
      .click();
    await shows(page, ".standing", `Call ${i + 1} of 90`);
  }
  await shows(page, ".win", "One line: 2 winners");
  await shows(page, ".chip", "Ana: €13.00");
  await shows(page, ".chip", "Ben: €13.00");
  await type(page, "Bingo? Card number", "13");
  await click(page, "Check");
  await shows(page, ".verdict", "No bingo");
  await click(page, "Finish");
  await answer(page, "Go on");

  await click(page, "Close the night");
  await click(page, "Add income");
  await type(page, "What for", "Raffle");
  await type(page, "Amount", "8,50");
  await answer(page, "Add");
  await shows(page, "td", "Raffle");
  await click(page, "Close the night");
  await answer(page, "Close the night");
  await shows(page, ".notice", "The audit passes");
  assert.deepEqual(await textsOf(page, ".sum dd"), [
    "€30.00",
    "−€10.00",
    "−€26.00",
    "€8.50",
    "€2.50",
  ]);
  await assertAccessible(page);
  assert.match(await downloaded(page, "PDF"), /^%PDF/);
  assert.equal(await downloaded(page, "CSV"), hall.bingo("night account --csv"));
});

hallTest("a night on bought paper is updated, skips a game and has a tied gift", async (hall) => {
  const paper = (name, prize) =>
    `[game ${name}]\ndeck = none\ntype = any-line, blackout\nprize = ${prize}, 50\n`;
  const page = await openDesk(hall);
  const write = (prize) =>
    type(
      page,
      "The programme's file",
      `[book main]\nprice = 1\ncopies = 5\n${paper("Dull", 1)}${paper("Fun", prize)}`,
    );
  await click(page, "Plan a night");
  await click(page, "New night");
  await click(page, "Edit as text");
  await write("A pie");
  await click(page, "Open the night");
  const plan = page.url();
  await confirmOpening(page);
  await page.goto(plan);
  await page.reload();
  await click(page, "Edit as text");
  await write("A ham");
  await click(page, "Update the open night");
  await answer(page, "Update the open night");

  await click(page, "Call the game");
  await click(page, "More");
  await click(page, "Skip what comes next");
  await answer(page, "Skip it");
  await shows(page, ".lead", "Start Game 1 of 1: Fun");
  await page.keyboard.press("PageDown");
  await page.getByRole("button", { name: "First ball" }).waitFor();
  await click(page, "More");
  await click(page, "Message on the screens");
  await type(page, "Message", "Eyes down");
  await answer(page, "Show it");
  const projector = await hall.open(hall.displayUrl, PROJECTOR);
  await projector.getByText("Eyes down").first().waitFor();

  for (const name of ["Eva", "Flo"]) {
    await click(page, "Enter a winner");
    await type(page, "Name", name);
    await page.getByLabel("What was won").selectOption("1");
    await answer(page, "Enter a winner");
  }
  await click(page, "Gift to Flo");
  await shows(page, ".chip", "Eva: tied for A ham, which another took");
  assert.match(hall.bingo("night account"), /Flo: A ham\n[^]*Dull was skipped/);
});

hallTest("neither a held key nor a try after silence sells a second book", async (hall) => {
  const page = await openDesk(hall);
  for (const command of ["new", "print night.ini --index-only", "open night.ini"])
    hall.bingo(`night ${command}`);
  const sold = () => JSON.parse(hall.bingo("night account --json")).books[0].sold;
  const isReady = () => page.locator("form button.large:not([aria-disabled])").waitFor();
  await click(page, "The door");
  await type(page, "Name", "Ana");
  await page.keyboard.down("Enter");
  await shows(page, ".rows", "Book 1 · Ana");
  await isReady();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");

  await page.route("**/api/run", async (route) => {
    await route.fetch();
    await page.evaluate(
      () =>
        (Date.now = (
          (now) => () =>
            now() + 11000
        )(Date.now)),
    );
    await route.abort();
  });
  await type(page, "Name", "Cy");
  await page.keyboard.press("Enter");
  await complains(page, "Book numbers", "does not answer");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await shows(page, ".rows", "Book 2 · Cy");
  await isReady();
  await page.keyboard.press("Enter");
  await shows(page, ".notice", "Sold: book 2");
  assert.equal(sold(), 2);
});
