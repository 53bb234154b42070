// The desk: a fundraiser, from its piles to its account, with a club night in between.

import assert from "node:assert/strict";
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
import { PHONE, hallTest } from "./hall.js";
import { hides, shows, textsOf } from "./look.js";

const CLUB = `[night]\ntitle = Club night\ncurrency = EUR
[book main]\nprice = 10\ncopies = 9\n[book half]\nprice = 6\ncopies = 9
[game One]\nbook = main, half\ndeck = none\nprize = 7\n`;

async function planFundraiser(page) {
  await click(page, "Plan a night");
  await click(page, "Use it: Fundraiser");
  await type(page, "Copies", "30");
  await type(page, "Date", "2999-03-06");
  await type(page, "Cards a game", "6");
  await click(page, "Print the books");
  assert.equal(await page.getByLabel("Tickets on a page").inputValue(), "1");
  await answer(page, "Cancel");
  await type(page, "Cards a game", "1");
  await click(page, "Print the books");
  assert.equal(await page.getByLabel("Tickets on a page").inputValue(), "4");
  await answer(page, "Make the PDFs");
  await answer(page, "Close");
  await click(page, "Open the night");
  await confirmOpening(page);
}

async function handOut(page, name, books) {
  await click(page, "Hand out books");
  await type(page, "Name of the till or seller", name);
  await type(page, "Book numbers", books);
  await answer(page, "Hand out");
}

async function sellByPhone(hall, page) {
  await click(page, "More: north");
  await click(page, "Make a link");
  await click(page, "Let them connect");
  await page.getByText("Each seller has one link").waitFor();
  await answer(page, "Make a link");
  const link = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  await answer(page, "Close");

  const phone = await hall.open(Object.assign(link, { hostname: "127.0.0.1" }).href, PHONE);
  await type(phone, "Book numbers", "11");
  await click(phone, "Sell");
  await complains(phone, "Book numbers", "is with");
  await choose(phone, "3");
  await type(phone, "Name", "Ana");
  await click(phone, "Sell for €10.00");
  await shows(phone, "p", "You hold 7: 4-10");
  await shows(phone, "button", "Sell for €4.00");
  await assertAccessible(phone);
  await click(phone, "Send the ticket");
  await phone.getByRole("img", { name: "Book 3" }).waitFor();
  await answer(phone, "Close");
  return phone;
}

async function playClubNight(page) {
  await click(page, "Plan a night");
  await click(page, "New night");
  await click(page, "Edit as text");
  await type(page, "The programme's file", CLUB);
  await click(page, "Open the night");
  await confirmOpening(page);
  await shows(page, "h1", "Club night");
  await click(page, "Add to the basket");
  await shows(page, "h3", "In the basket");
  await choose(page, "half");
  await click(page, "Sell for €16.00");
  await shows(page, ".figures", "€16.00");
  await click(page, "Call the game");
  await click(page, "Start Game 1 of 1: One");
  await click(page, "Enter a winner");
  await type(page, "Name", "Eva");
  await answer(page, "Enter a winner");
  await click(page, "Finish");
  await answer(page, "Go on");
  await close(page);
}

async function close(page) {
  await click(page, "Close the night");
  await page.locator("body[data-place=account]").waitFor();
  await click(page, "Close the night");
  await answer(page, "Close the night");
  await shows(page, ".notice", "The audit passes");
}

async function settleUp(page) {
  await click(page, "Call the game");
  await click(page, "Start Game 1 of 8: Warm-up");
  await shows(page, "dialog", "17 in all, with north, south");
  await answer(page, "Sellers");
  await click(page, "Take back: north");
  await type(page, "The unsold books", "3-10");
  await click(page.getByRole("dialog"), "Take back");
  await complains(page, "The unsold books", "sold already");
  await type(page, "The unsold books", "4-10");
  await answer(page, "Take back");
  await click(page, "Sold the rest: south");
  await answer(page, "Record as sold");
  await click(page, "Cash: south");
  await type(page, "Amount", "35");
  await answer(page, "Record");
  await shows(page, ".figures", "€15.00");
  await assertAccessible(page);
}

hallTest("a fundraiser runs from its piles to its account, around a club night", async (hall) => {
  const page = await openDesk(hall);
  await planFundraiser(page);
  await click(page, "Sellers");
  await handOut(page, "north", "1-10");
  await handOut(page, "south", "11-20");
  const phone = await sellByPhone(hall, page);
  await playClubNight(page);

  await page.getByRole("combobox", { name: "Working on" }).selectOption("1");
  await settleUp(page);
  await click(page, "Call the game");
  await click(page, "Start Game 1 of 8: Warm-up");
  await page.getByRole("button", { name: "First ball" }).waitFor();
  hall.draw(75);
  await type(page, "Bingo? Card number", "5");
  await click(page, "Check");
  await shows(page, ".verdict", "is unsold");
  await type(page, "Bingo? Card number", "2");
  await click(page, "Check");
  await shows(page, ".chip", "Ana");
  await page.locator("button:not([aria-disabled])", { hasText: "Check" }).waitFor();
  // A scanner types a code of another print run, and then another card's number.
  await page.getByLabel("Bingo? Card number").pressSequentially("1000010002\n");
  await hides(page, ".verdict");
  await page.keyboard.type("5");
  assert.equal(await page.getByLabel("Bingo? Card number").inputValue(), "5");
  for (let item = 0; item < 8; item++) hall.bingo("night skip");
  await click(page, "Finish");
  await answer(page, "Go on");
  await close(page);
  await shows(page, ".sellers", "south");
  await shows(phone, "h1", "This link has ended");

  await click(page, "Accounts");
  await click(page, "Account of a season");
  await shows(page, "p", "Sellers have still to hand in €15.00");
  assert.deepEqual(await textsOf(page, ".sum dd"), [
    "€66.00",
    "€0.00",
    "−€7.00",
    "€0.00",
    "€59.00",
  ]);
  await assertAccessible(page);
  assert.match(await downloaded(page, "Excel"), /^PK/);

  await click(page, "Plan a night");
  await click(page.locator("li", { hasText: "Club night" }), "Copy for another date");
  await type(page, "Date", "2999-03-13");
  await answer(page, "Copy");
  await click(page, "Open the night");
  await confirmOpening(page);
  await shows(page, "#night", "2999");
});
