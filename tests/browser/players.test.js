// Players with names, with several cards, and with books that they have bought.

import assert from "node:assert/strict";
import { OLD_PROJECTOR, PHONE, PROJECTOR, SMALL_PHONE, hallTest, kill } from "./hall.js";
import { assertTidy, ballsOf, hides, lastSpoken, recordSpeech, shows, textsOf } from "./look.js";

const TOUCH = { hasTouch: true };
const labelsOf = (phone) => textsOf(phone, ".held h2 span");

async function giveName(phone, name) {
  await phone.fill("#player", name);
  await phone.tap("#naming button");
}

hallTest("a player gives a name, waits in the lobby, and wins by it", async (hall) => {
  await hall.startWeb("--deal", "1-9", "--cards-each", "3", "--names");
  const display = await hall.open("", PROJECTOR, { script: recordSpeech });
  const phone = await hall.open("card", SMALL_PHONE, TOUCH);
  await giveName(phone, "x".repeat(200));
  await shows(phone, "#name-hint", "cannot be used");
  await assertTidy(phone, SMALL_PHONE);
  await giveName(phone, "<i>Ana</i>");
  await shows(phone, "#hello", "<i>Ana</i>");
  await shows(display, "#waiting .lobby li", "<i>Ana</i>");
  await assertTidy(display, OLD_PROJECTOR);

  hall.bingo("seats close");
  await shows(display, "#waiting .lobby", "The door is closed");
  await hides(display, "#waiting .join");
  const late = await hall.open("card", PHONE, TOUCH);
  await shows(late, "#seated", "closed the door");
  hall.bingo("seats open");
  await giveName(late, "Bo");

  hall.bingo("call classic.idx -t any-line --manual --claims --claim-seconds 60 --detach");
  await shows(display, "#game .lobby", "Players: 2");
  assert.deepEqual(await textsOf(display, "#game .lobby li"), ["Bo", "<i>Ana</i>"]);
  await display.click("#speak");
  await phone.tap("#claim");
  await shows(phone, "#message", "lacks");
  assert.equal(await phone.locator("#message p").count(), 1);

  hall.callTopRow(2);
  await hides(display, "#game .lobby");
  await kill(hall.web);
  await hall.startWeb("--deal", "1-9", "--cards-each", "3", "--names");
  await phone.reload();
  await shows(phone, "#me", "<i>Ana</i>");
  await shows(display, "#progress", "Call 5 of 75");
  await hides(display, "#lost");
  await phone.tap("#claim");
  await shows(phone, "#message .won", "Card # 002");
  await shows(display, "#winners", "002 (<i>Ana</i>)");
  assert.match((await lastSpoken(display)).join(), /Ana/);
  await shows(late, "#tie", /Bingo too\? (60|[1-5]\d) s left/);
  await assertTidy(phone, PHONE, SMALL_PHONE);
});

hallTest("one tap daubs every card, and the best goes first, but under no finger", async (hall) => {
  hall.bingo("call classic.idx -t any-line --manual --claims --detach");
  await hall.startWeb("--deal", "1-12", "--cards-each", "12");
  const phone = await hall.open("setup", SMALL_PHONE);
  await phone.clock.install();
  await phone.goto(`${hall.url}card`);
  await shows(phone, ".held h2", "Card # 012");
  const row = (await ballsOf(phone, ".held:last-child .symbol")).slice(0, 4);
  hall.type(...row);
  await shows(phone, "#progress", "Call 4 of 75");

  // The ball and the calls before it daub too, which spares a search through twelve cards.
  await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 500);
  await phone.locator(".held").first().hover({ force: true });
  await phone.mouse.down();
  await phone.dispatchEvent("#best", "click");
  await phone.dispatchEvent(`.held:last-child [data-ball="${row[0]}"]`, "click");
  for (const ball of row.slice(1)) {
    await phone.dispatchEvent(`header [data-ball="${ball}"]`, "click");
  }
  const onCards = (await ballsOf(phone, ".held .symbol")).filter((ball) => row.includes(ball));
  assert.ok(onCards.length > row.length);
  assert.deepEqual(await ballsOf(phone, ".held .marked:not(.free)"), onCards);
  await shows(phone, ".held:last-child h2", "needs 1");

  await phone.clock.runFor(2000);
  await phone.mouse.move(0, 0);
  await phone.mouse.up();
  assert.equal((await labelsOf(phone))[0], "Card # 001");
  await phone.clock.runFor(1500);
  assert.equal((await labelsOf(phone))[0], "Card # 012");
  await phone.locator(".held .marked:not(.free)").first().click({ force: true }); // aimed too late
  await phone.clock.resume();

  await phone.reload();
  await shows(phone, ".held:first-child h2", "Card # 012");
  assert.equal((await ballsOf(phone, ".held .marked:not(.free)")).length, onCards.length);
  await assertTidy(phone, { width: 568, height: 320 }, PHONE, SMALL_PHONE);

  hall.bingo("generate 12 --format 90 --index-only");
  hall.bingo("call cards.idx --detach");
  await phone.locator(".held:nth-child(12) .blank").first().waitFor();
  await assertTidy(phone, SMALL_PHONE);
  const { width, height } = await phone.locator(".held .symbol").first().boundingBox();
  assert.ok(width >= 24 && height >= 24);
});

hallTest("phones of a large hall do not all ask for their cards at once", async (hall) => {
  await hall.startWeb("--deal", "100");
  const script = () => (Math.random = () => 0.5);
  const phone = await hall.open("card", PHONE, { script });
  await shows(phone, "#seated", "Card # 100");
  const streams = await Promise.all(Array.from({ length: 200 }, () => fetch(`${hall.url}events`)));
  await phone.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, ms) =>
      ms > 100 && ms < 110 ? (window.due = run) : setTimeout(run, ms);
  });
  hall.bingo("call classic.idx --detach");
  await shows(phone, "#message", "Getting your cards");
  await phone.evaluate(() => window.due());
  await shows(phone, ".held h2", "Card # 100");
  await Promise.all(streams.map(({ body }) => body.cancel()));
});

const PROGRAMME = `
[night]
title = Winter bingo
currency = EUR
[book main]
price = 10
copies = 5
cards = 3
[book extra]
price = 1
copies = 5
[game Early bird]
book = main
type = any-line
manual = yes
prize = 20
[game Special]
book = extra
prize = 5
[game Tickets]
book = main
format = 90
type = full-house
prize = A ham
`;

hallTest("a link brings a book, its winnings and its sheets, until it ends", async (hall) => {
  hall.openNight(PROGRAMME);
  await hall.startWeb("--invited");
  const path = hall.invite("2 --book main", "Ana");
  const phone = await hall.open("card", SMALL_PHONE, TOUCH);
  await shows(phone, "#seated", "open your own link");
  await phone.goto("about:blank");

  const posted = [];
  phone.on("request", (request) => request.postData() && posted.push(request.postData()));
  await phone.goto(hall.url + path);
  await shows(phone, "#mine", "Book 2 (main)");
  await shows(phone, "#programme", "Full house A ham");
  assert.equal(phone.url(), `${hall.url}card`);
  await assertTidy(phone, SMALL_PHONE);

  await phone.tap("#to-book");
  await shows(phone, "#sheets footer", "Winter bingo · Book 2 (main) · Ana");
  assert.deepEqual(await textsOf(phone, "#sheets h2"), ["Early bird", "Tickets"]);
  assert.equal(String(await phone.pdf()).match(/\/Type \/Page\b/g).length, 2);
  const printed = await textsOf(phone, "section:first-child .grid > div:not(.free)");
  await phone.tap("nav a");

  hall.bingo("night next");
  await shows(phone, ".held h2", "Card # 06");
  assert.deepEqual(await textsOf(phone, ".held .symbol:not(.free)"), printed);
  hall.callTopRow(5);
  await shows(phone, "#message .won", "Card # 05");
  await assertTidy(phone, SMALL_PHONE);
  await phone.tap("#night");
  await shows(phone, "#winnings", "Early bird Any line €20.00");
  await phone.tap("#back");
  await phone.tap("nav a");
  await phone.tap("aside .join");
  await shows(phone, ".held h2", "Card # 04");

  hall.bingo("night next");
  await shows(phone, "#message", "Your book has no cards in this game.");
  assert.equal(posted.length, 1);

  const fresh = JSON.parse(hall.bingo("link 2 --book main --json")).path;
  await shows(phone, "#message", "ask the host for a new one");
  await phone.evaluate((link) => (location.hash = link.split("#")[1]), fresh);
  await shows(phone, "#me", "Ana · Book 2 (main)");
});

hallTest("a phone hears of a win that it missed, and keeps it with a second link", async (hall) => {
  hall.openNight(PROGRAMME);
  await hall.startWeb("--invited");
  const phone = await hall.open(hall.invite("1 --book main", "Ana"), SMALL_PHONE, TOUCH);
  await shows(phone, "#mine", "Book 1 (main)");
  await phone.goto("about:blank");
  hall.bingo("night next");
  hall.callTopRow(1);
  hall.bingo("night next");

  await phone.goto(hall.url + hall.invite("3 --book extra", "Ana"));
  await shows(phone, "#me", "Book 1 (main) · Book 3 (extra)");
  await shows(phone, "#message .won", "Early bird");
  await phone.tap("#night");
  await shows(phone, "#winnings", "Early bird Any line €20.00");

  hall.bingo("night close");
  const stranger = await hall.open("", PROJECTOR);
  await stranger.getByText("Winners: 1").waitFor();
  assert.doesNotMatch(await stranger.textContent("body"), /Ana/);
});
