// A night on the display, from the welcome to the thanks.

import assert from "node:assert/strict";
import { OLD_PROJECTOR, PROJECTOR, SMALL_PHONE, hallTest, kill } from "./hall.js";
import { assertTidy, hides, lastSpoken, recordSpeech, scan, shows, textsOf } from "./look.js";

const SIZES = [SMALL_PHONE, OLD_PROJECTOR, PROJECTOR];
const PROGRAMME = `
[night]
title = Winter <b>bingo</b>
currency = EUR
[book main]
price = 10
copies = 2
[game Early bird]
colour = green
type = any-line
manual = yes
prize = 50%
jackpot = snowball
[break]
minutes = 15
[game On paper]
deck = none
type = any-line, blackout
prize = 5, A ham
[jackpot snowball]
start = 500
within = 4
`;

hallTest("the display follows a night from its welcome to its thanks", async (hall) => {
  await hall.startWeb("--url", "https://hall.example/");
  const page = await hall.open("", PROJECTOR, { script: recordSpeech });
  hall.openNight(PROGRAMME);
  hall.bingo("sell 1 --to Ana");
  await shows(page, "#waiting h1", "Welcome");
  assert.equal(await page.textContent("#title"), "Winter <b>bingo</b>");
  assert.deepEqual(await textsOf(page, "#programme strong"), ["Early bird", "Break", "On paper"]);
  await shows(page, "#programme li", "Any line 50% of the sales");
  assert.equal(await scan(hall, page), "https://hall.example/");
  await assertTidy(page, ...SIZES);

  hall.bingo("night next");
  await shows(page, "#night", "Game 1 of 2 · green Early bird");
  await page.click("#speak");
  hall.bingo("draw --ball 1");
  await shows(page, "#night", "Jackpot €500.00: 3 calls left");
  hall.bingo("night void --reason Jammed");
  await shows(page, "#game .notice", "This game is played again: Jammed");
  hall.callTopRow(1);
  await shows(page, "#winners", "Ana card # 1, book 1 (main) €5.00");
  await shows(page, "#night", "The jackpot of €500.00 stays");
  await hides(page, "#game .notice");
  const spoken = await lastSpoken(page);
  assert.equal(spoken.at(-1), "en: Any line: Ana, card # 1, book 1 (main): €5.00");
  hall.bingo("night say A blue car is parked across the fire exit, and must be moved at once");
  hall.bingo("verify 1");
  await shows(page, "#verdict", "Card # 1");
  await assertTidy(page, ...SIZES);

  hall.bingo("night next");
  hall.bingo("sell 2");
  hall.bingo("night say Raffle at the bar");
  await shows(page, "#waiting .notice", "Raffle at the bar");
  assert.deepEqual(await textsOf(page, "#waiting h1, #programme strong"), ["Break", "On paper"]);
  await assertTidy(page, ...SIZES);

  hall.bingo("night next");
  hall.bingo("draw");
  hall.bingo("night win 2 Zoe");
  await shows(page, "#winners", "Zoe book 2 (main) €5.00");
  hall.bingo("night win 1");
  await shows(page, "#winners", /2 winners Each: €2.50.*Ana/);
  hall.bingo("night win --undo");
  hall.bingo("draw");
  await shows(page, "#night", "Blackout A ham");
  await hides(page, "#winners");

  hall.bingo("stop");
  hall.bingo("night close");
  await shows(page, "#waiting h1", "Thank you");
  const winners = ["Ana Any line €5.00", "Zoe Any line €5.00"];
  assert.deepEqual(await textsOf(page, "#programme .prize"), winners);
  await assertTidy(page, ...SIZES);

  // A night that ended unheard must not stay on the screen.
  await kill(hall.web);
  hall.bingo("call --detach");
  await hall.startWeb();
  await shows(page, "#progress", "No ball yet");
  await hides(page, "#night");
});

hallTest("a break is counted down by a device whose clock is wrong", async (hall) => {
  const games = Array.from({ length: 30 }, (_, i) => `[game Round ${i}]\ndeck = none\nprize = 5`);
  hall.write("night.ini", ["[break]\nminutes = 15", ...games].join("\n"));
  hall.bingo("night open night.ini");
  hall.bingo("night next");
  await hall.startWeb();
  const page = await hall.open("setup", PROJECTOR);
  await page.clock.install({ time: new Date("2001-01-01") });
  await page.goto(hall.url);
  await shows(page, "#countdown", /^(15:00|14:\d\d)$/);
  await hides(page, "#waiting .join"); // nobody else can reach the loopback

  // The leap looks like a silent server, and connecting again would bring the true time back.
  await page.route("**/events", (route) => route.abort());
  await page.clock.fastForward("10:00");
  await shows(page, "#countdown", /^(5:00|4:\d\d)$/);
  // What has no room of the programme comes by itself.
  await page.waitForFunction(() => document.querySelector("#programme ol").scrollTop > 0);
  await page.clock.fastForward("05:00");
  await shows(page, "#countdown", "We start again soon");
});
