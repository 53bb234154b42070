// Cards on phones, which sleep, lose answers and have more than one tab.

import assert from "node:assert/strict";
import { OLD_PROJECTOR, PHONE, SMALL_PHONE, hallTest, kill } from "./hall.js";
import { assertTidy, ballsOf, hides, scan, shows, textsOf } from "./look.js";

/** Opens a game and a phone that holds its card 100. Returns the phone and the card's balls. */
async function seat(hall, rules, viewport = PHONE, options = {}) {
  hall.bingo(`call classic.idx --manual --detach ${rules}`);
  await hall.startWeb("--deal", "100");
  const phone = await hall.open("card", viewport, { hasTouch: true, ...options });
  await shows(phone, ".held h2", "Card # 100");
  return [phone, await ballsOf(phone, ".held .symbol")];
}

const daub = (phone, ball) => phone.tap(`.held [data-ball="${ball}"]`);
const daubsOf = (phone) => ballsOf(phone, ".held [aria-pressed=true]:not(.free)");

hallTest("30 phones that scan the code at once get 30 cards, and keep them", async (hall) => {
  hall.bingo("call classic.idx --detach");
  await hall.startWeb("--deal", "71-100");
  assert.equal(await scan(hall, await hall.open("", OLD_PROJECTOR)), `${hall.url}card`);

  const labelOf = async (phone) => {
    await shows(phone, ".held h2", "Card");
    return phone.textContent(".held h2");
  };
  const phones = await Promise.all(Array.from({ length: 30 }, () => hall.open("card", PHONE)));
  const labels = await Promise.all(phones.map(labelOf));
  const wanted = phones.map((_, i) => `Card # ${String(71 + i).padStart(3, "0")}`);
  assert.deepEqual([...labels].sort(), wanted);
  await phones[7].reload();
  assert.equal(await labelOf(phones[7]), labels[7]);

  const late = await hall.open("card", PHONE);
  await shows(late, "#message", "All the cards have been dealt");
  hall.bingo(`release ${labels[7].slice(-3)}`);
  assert.equal(await labelOf(late), labels[7]);
  await shows(phones[7], "#message", "no longer has a card");
  hall.bingo("release 71-100");
  await phones[7].click("#game .take");
  assert.equal(await labelOf(phones[7]), "Card # 071");
});

hallTest("a phone that scans before there is a game, and sleeps, plays the first", async (hall) => {
  await hall.startWeb("--deal", "100");
  assert.equal(await scan(hall, await hall.open("", OLD_PROJECTOR)), `${hall.url}card`);
  const phone = await hall.open("card", PHONE);
  await shows(phone, "#seated", "Card # 100 is yours");
  await phone.goto("about:blank");

  hall.bingo("call classic.idx -t any-line --manual --claims --detach");
  hall.type(...JSON.parse(hall.bingo("verify 100 --json")).cells.slice(0, 5));
  await phone.goto(`${hall.url}card`);
  await phone.click("#claim");
  await shows(phone, "#message", "Card # 100 won Any line on call 5.");
});

hallTest("after a night's close, the projector invites phones to the next game", async (hall) => {
  hall.openNight("[book b]\nprice = 1\ncopies = 5\n[game One]\nmanual = yes\ntype = any-line\n");
  hall.bingo("sell 1 --to Ana");
  hall.bingo("night next");
  hall.callTopRow(1);
  hall.bingo("night close");
  await hall.startWeb("--deal", "100");
  const projector = await hall.open("", OLD_PROJECTOR);
  assert.equal(await scan(hall, projector), `${hall.url}card`);
  assert.doesNotMatch(await projector.locator("body").innerText(), /Ana/);
});

hallTest("a phone keeps its card through a game whose deck lacks it", async (hall) => {
  const [phone] = await seat(hall, "-t any-line");
  hall.bingo("generate 40 --index-only");
  hall.bingo("call cards.idx --detach");
  await shows(phone, "#message", "This game has fewer cards");
  await hides(phone, "#game .take");
  hall.bingo("call classic.idx --detach");
  await shows(phone, ".held h2", "Card # 100");
  await hides(phone, "#message p");
});

hallTest("a phone says it has won only while that is so, whatever it misses", async (hall) => {
  const [phone, balls] = await seat(hall, "-t any-line,blackout");
  const unheard = async (line) => {
    await kill(hall.web);
    await shows(phone, "#lost", "Connection lost");
    hall.type(line);
    await hall.startWeb("--deal", "100");
  };
  hall.type(...balls.slice(0, 5));
  await shows(phone, "#message", "Your card has won Any line!");

  await unheard("/undo");
  await shows(phone, "#progress", "Call 4 of 75");
  assert.deepEqual(await textsOf(phone, "#message p"), []);
  await unheard(balls[4]);
  await shows(phone, "#message", "Your card has won Any line!");

  // The next ball ends it, with no need of an answer.
  await phone.route("**/seat", (route) => route.abort());
  hall.type(balls[5]);
  await shows(phone, "#progress", "Call 6 of 75");
  assert.deepEqual(await textsOf(phone, "#message p"), []);
});

hallTest("an answer that is lost or late does not replace the verdict", async (hall) => {
  const [phone, balls] = await seat(hall, "-t any-line,blackout --claims");
  /** Lets a claim through, and holds its answer back until something has happened. */
  const claim = async (meanwhile, deliver) => {
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await phone.route("**/claim", hold, { times: 1 });
    await phone.tap("#claim");
    const route = await held;
    const response = await route.fetch();
    await meanwhile();
    await (deliver ? route.fulfill({ response }) : route.abort());
    await phone.locator("#claim:enabled").waitFor();
    return textsOf(phone, "#message p");
  };
  const won = "Card # 100 won Any line on call 5.";
  hall.type(...balls.slice(0, 4));

  const winAtTheDesk = () => hall.type(balls[4], "/verify 100") && shows(phone, "#message", won);
  assert.deepEqual(await claim(winAtTheDesk, true), [won]);
  assert.deepEqual(await claim(() => {}, false), [won]);
  const nextStage = () => hall.type(balls[5]) && shows(phone, "#progress", "Call 6 of 75");
  assert.deepEqual(await claim(nextStage, true), []);

  await phone.route("**/claim", (route) => route.abort());
  await phone.tap("#claim");
  await shows(phone, "#message", "That did not reach the host");
});

hallTest("daubs belong to their game, and two tabs share them", async (hall) => {
  const [phone, balls] = await seat(hall, "-t any-line");
  const tab = await hall.openTab(phone.context(), "card");
  await daub(tab, balls[0]);
  await phone.locator(".held .pencilled").waitFor();
  await daub(phone, balls[1]);
  await tab.locator(".held .pencilled").nth(1).waitFor();
  await tab.reload();
  await shows(tab, ".held h2", "Card # 100");
  assert.deepEqual(await daubsOf(tab), balls.slice(0, 2));

  hall.bingo("call classic.idx -t diagonal --detach");
  await shows(phone, "#pattern", "Diagonal");
  await daub(phone, balls[9]);
  assert.deepEqual(await daubsOf(phone), [balls[9]]);
  hall.bingo(`draw 1 --ball ${balls[0]}`);
  await shows(phone, "#pattern", "Any line");
  await phone.locator(".held .marked:not(.free)").waitFor();
  assert.deepEqual(await daubsOf(phone), balls.slice(0, 2));
});

hallTest("automatic daubs stay when that is switched off, even without storage", async (hall) => {
  const script = () => {
    Storage.prototype.setItem = () => {
      throw new Error("refused");
    };
  };
  const [phone, balls] = await seat(hall, "-t blackout", PHONE, { script });
  await phone.tap("#auto");
  hall.type(...balls.slice(0, 4), "/undo");
  await shows(phone, "#undone", "taken back");
  await phone.tap("#auto");
  hall.type(balls[5]);
  await shows(phone, "#progress", "Call 4 of 75");
  await daub(phone, balls[0]);
  assert.deepEqual(await daubsOf(phone), balls.slice(1, 3));
});

hallTest("a phone holds the screen on, and starts over as soon as it wakes", async (hall) => {
  // The clock stands still, so that no timer can be what notices the dead connection.
  const script = () => {
    window.setTimeout = () => 0;
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push(new EventTarget()) - 1];
    const { read } = ReadableStreamDefaultReader.prototype;
    ReadableStreamDefaultReader.prototype.read = async function () {
      const part = await read.call(this);
      return window.asleep ? new Promise(() => (window.stuck = true)) : part;
    };
  };
  const [phone, balls] = await seat(hall, "-t blackout", PHONE, { script });
  assert.equal(await phone.evaluate(() => window.locks.length), 1);
  await phone.evaluate(() => (window.asleep = window.locks[0].dispatchEvent(new Event("release"))));
  hall.type(...balls.slice(0, 3));
  await phone.waitForFunction(() => window.stuck);
  await phone.evaluate(() => {
    window.asleep = false;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await shows(phone, "#progress", "Call 3 of 75");
  assert.equal(await phone.evaluate(() => window.locks.length), 2);
});

hallTest("a small phone shows the call, the card and the win at once", async (hall) => {
  const [phone, balls] = await seat(hall, "-t any-line -w 1", SMALL_PHONE);
  hall.type(...balls.slice(0, 5));
  await shows(phone, "#message", "Your card has won");
  await shows(phone, "#winners", "100");
  await assertTidy(phone, { width: 568, height: 320 }, SMALL_PHONE);
  assert.ok(await phone.locator("#cards").evaluate((all) => all.scrollHeight <= all.clientHeight));
  for (const control of await phone.locator("nav > :visible, #claim").all()) {
    const { width, height } = await control.boundingBox();
    assert.ok(width >= 44 && height >= 44, await control.textContent());
  }
  await phone.tap("nav a");
  await phone.locator("#board").waitFor();
  await phone.tap("aside .join");
  await shows(phone, ".held h2", "Card # 100");
});
