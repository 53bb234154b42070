// Songs, voices and chimes, judged by what the pages' audio elements really put out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { answer, assertAccessible, choose, click, give, lists, openDesk, type } from "./desk.js";
import { OLD_PROJECTOR, PHONE, SMALL_PHONE, hallTest } from "./hall.js";
import { assertTidy, hides, shows } from "./look.js";

const SONGS = fileURLToPath(new URL("../e2e/songs.py", import.meta.url));
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const OUTRO = 2000;
const titleOf = (n) => `Band ${n} – Tune ${n}`;
const songOf = (hertz) => titleOf((hertz - 200) / 100);

function writeSongs(hall) {
  execFileSync("python3", ["-B", SONGS, "write", join(hall.folder, "songs"), "9"]);
}

function songFiles(hall) {
  return NUMBERS.map((n) => [`${n}.wav`, readFileSync(join(hall.folder, `songs/${n}.wav`))]);
}

/** A script that taps each audio element. It lists the pitch of all that they begin to play. */
function listen() {
  const ears = new Map();
  window.heard = { clip: [], sample: [], speech: [] };
  const onPlaying = async ({ target }) => {
    // A word can be over before a tap is ready, so speech is measured as it is served.
    if (target.id === "speech") return window.heard.speech.push(target.duration);
    if (!ears.has(target)) {
      const context = new AudioContext();
      ears.set(target, new AnalyserNode(context, { smoothingTimeConstant: 0 }));
      context
        .createMediaElementSource(target)
        .connect(ears.get(target))
        .connect(context.destination);
    }
    const ear = ears.get(target);
    const levels = new Float32Array(ear.frequencyBinCount);
    const [src, from] = [target.src, target.currentTime];
    while (target.src === src && !target.paused) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      ear.getFloatFrequencyData(levels);
      const loudest = Math.max(...levels);
      const hertz = (levels.indexOf(loudest) * ear.context.sampleRate) / ear.fftSize;
      if (loudest > -60 && target.currentTime > from + 0.2)
        return window.heard[target.id].push(Math.round(hertz / 100) * 100);
    }
  };
  addEventListener("playing", onPlaying, true);
}

/** Does something, and returns the pitch of what an element then plays. */
async function hears(page, id, work) {
  const count = await page.evaluate((id) => window.heard[id].length, id);
  await work();
  const pitch = await page.waitForFunction(([id, count]) => window.heard[id][count], [id, count]);
  return pitch.jsonValue();
}

const isSilent = (page) => page.waitForFunction(() => document.querySelector("#clip").paused);

function drop(page, files) {
  return page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files)
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name),
        );
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    files.map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
  );
}

hallTest("a round of dropped songs plays each song that is then revealed", async (hall) => {
  writeSongs(hall);
  const files = songFiles(hall);
  const desk = await openDesk(hall, undefined, { script: listen });
  await shows(desk, "#places a", "Start");
  await drop(desk, [...files, ["scratched.mp3", "noise"], ["cover.jpg", ""]]);
  await shows(desk, ".warning", "“scratched.mp3” is damaged");
  await lists(desk, NUMBERS.map(titleOf));
  await give(desk, "Add songs", Object.fromEntries([files[0]]));
  await shows(desk, ".warning", `“${titleOf(1)}” is in the list already.`);
  assert.equal(await hears(desk, "sample", () => click(desk, "Listen to 3.wav")), 500);
  await desk.getByLabel("Squares on a card").selectOption("3x3");
  await type(desk, "How many cards", "1");
  await desk.locator(".forecast").getByRole("button", { name: "Blackout" }).click();
  await click(desk, "Make the cards");
  await shows(desk, ".made", "Download the PDF");

  // A clip is moved after the cards are made, which stay good.
  const start = desk.getByLabel("The clip of 9.wav starts at");
  await start.fill("1:00");
  await start.press("Enter");
  await shows(desk, ".error", "“9.wav” ends at 0:12, so its clip cannot start at 1:00");
  await start.fill("0:10");
  assert.equal(await hears(desk, "sample", () => start.press("Enter")), OUTRO);
  //SHOT desk table
  await assertAccessible(desk);
  await click(desk, "Play with these cards");
  // What is asked for after a press arrives only once its song is heard, which must be there already.
  let heard = Promise.resolve();
  await desk.route(/clips\//, async (route) => (await heard.catch(() => {}), route.continue()));
  await click(desk, "Start the game");
  await shows(desk, ".main", "First song");
  const projector = await hall.open(hall.displayUrl, OLD_PROJECTOR, { script: listen });
  const revealed = [];

  for (const n of NUMBERS) {
    await desk.locator(".main[aria-disabled=false]").waitFor();
    heard = hears(desk, "clip", () => desk.locator(".main").click());
    const pitch = await heard;
    const title = pitch === OUTRO ? titleOf(9) : songOf(pitch);
    assert.notEqual(pitch, 200 + 100 * 9);
    await shows(projector, "#progress", `Song ${n} of 9`);
    await shows(projector, "#ball", "♪ Name that song");
    if (n === 2) {
      await shows(projector, "#caption", `That was ${revealed[0]}`);
      //SHOT desk calling
      //SHOT projector song
      await assertTidy(projector);
      await assertAccessible(desk);
      await click(desk, "Pause the song");
      await Promise.all([isSilent(desk), shows(projector, "#ball", "♪ Paused")]);
      assert.equal(await hears(desk, "clip", () => click(desk, "Play the song")), pitch);
      assert.equal(await hears(desk, "clip", () => click(desk, "Again")), pitch);
    }
    revealed.push(title);
    if (n === 1) continue;
    // Checking a card shows the title too.
    if (n === 3) await desk.keyboard.type("1\n");
    else await desk.locator(".music").getByText("Show the title").click();
    await shows(projector, "#ball", title);
  }
  assert.deepEqual(revealed.sort(), NUMBERS.map(titleOf));
  assert.deepEqual(await projector.evaluate(() => window.heard.clip), []);
});

hallTest("songs come from one place, and a reload neither blares nor skips", async (hall) => {
  writeSongs(hall);
  hall.bingo("generate 4 -s songs --format 3x3 --index-only --clip-seconds 8 --clip-start 0");
  hall.bingo("call cards.idx -t blackout --detach");
  const desk = await openDesk(hall, undefined, { script: listen });
  await click(desk, "Call the game");
  const address = await desk.getByRole("link", { name: "Projector" }).getAttribute("href");
  const projector = await hall.open(address, OLD_PROJECTOR, { script: listen });
  const phone = await hall.open(hall.displayUrl, PHONE, { script: listen, screen: PHONE });
  const timer = desk.getByRole("button", { name: "Timer" });
  const timerIs = (on) => timer.and(desk.locator(`[aria-pressed=${on}]`)).waitFor();

  await desk.locator("select option:checked", { hasText: /^8 s$/ }).waitFor({ state: "attached" });
  await desk.getByLabel("Seconds of each song").selectOption("60");
  const first = await hears(desk, "clip", () => click(desk, "First song"));
  await timer.click();
  await Promise.all([
    shows(desk, ".countdown", "The title in"),
    shows(projector, "#timer", "The title in"),
  ]);
  await desk.reload();
  await Promise.all([timerIs(false), shows(desk, ".music", "Play the song")]);
  assert.deepEqual(await desk.evaluate(() => window.heard.clip), []);
  await desk.getByLabel("Seconds of each song").selectOption("60");
  assert.equal(await hears(desk, "clip", () => timer.click()), first);

  await click(desk, "Sound: this desk");
  await choose(desk, "The projector");
  await Promise.all([isSilent(desk), timerIs(false), shows(projector, "#unmute")]);
  //SHOT desk dialog
  //SHOT projector unmute
  await assertTidy(projector);
  await projector.locator("#unmute").click();
  await hides(phone, "#listen");
  await desk.getByLabel("Players may listen on their phones").check();
  await click(phone, "Play the songs");
  await click(desk, "Close");
  const both = [projector, phone].map((page) => hears(page, "clip", () => {}));
  await timer.click();
  assert.deepEqual(await Promise.all(both), [first, first]);
  //SHOT phone listening
  await projector.reload();
  await Promise.all([
    timerIs(false),
    isSilent(phone),
    shows(projector, "#progress", "Song 1 of 9"),
    shows(desk, ".waiting", "The projector is not playing"),
  ]);
  assert.deepEqual(await projector.evaluate(() => window.heard.clip), []);
  assert.equal(await desk.evaluate(() => window.heard.clip.length), 1);

  await projector.locator("#unmute").click();
  await hears(projector, "clip", () => timer.click());
  await projector.goto("about:blank");
  await timerIs(false);

  // The next game is heard where the last one was.
  hall.bingo("call cards.idx -t blackout --detach");
  await Promise.all([
    shows(desk, ".main", "First song"),
    shows(desk, "button", "Sound: the projector"),
  ]);
});

hallTest("a night takes a corrected list, and a phone calls bingo in mid-song", async (hall) => {
  writeSongs(hall);
  const desk = await openDesk(hall, undefined, { script: listen });
  const rows = NUMBERS.map((n) => `${n}.wav,${n === 1 ? "Our song" : ""},10,1`);
  await desk.evaluate(() => (location.hash = "cards/a"));
  await choose(desk, "Words");
  await give(desk, "Upload a list", {
    "songs.csv": ["file,title,start,seconds", ...rows].join("\n"),
  });
  await shows(desk, ".bad", "Songs that are missing: 9");
  await give(desk, "Add songs", Object.fromEntries(songFiles(hall)));
  await lists(desk, ["Our song", ...NUMBERS.slice(1).map(titleOf)]);
  await desk.getByLabel("Squares on a card").selectOption("3x3");

  await click(desk, "Plan a night");
  const programme =
    "[book main]\nprice = 1\ncopies = 1\n[game Pop]\ntype = blackout\nclaims = yes\n";
  await give(desk, "Upload a programme", { "pub.ini": programme });
  const game = desk.getByRole("group", { name: "Pop", exact: true });
  await game.getByText("More options").click();
  await click(game, "Use a list from “Make cards”");
  await answer(desk, "Use it");
  await shows(game, "button", "Remove list.csv");
  //SHOT desk plan
  const night = `desk/nights/${desk.url().split("/").pop()}/night.ini`;
  hall.bingo(`night print ${night} --index-only`);
  hall.bingo(`night open ${night}`);
  const link = hall.invite(1, "Ana");
  hall.bingo("night next");
  await click(desk, "Call the game");
  assert.equal(await hears(desk, "clip", () => click(desk, "First song")), OUTRO);
  hall.type(...Array(8).fill(""));
  const phone = await hall.open(hall.displayUrl + link.slice(1), PHONE);
  await shows(phone, "#progress", "Song 9 of 9");
  await click(phone, "BINGO!");
  await Promise.all([
    shows(phone, "#message", "The host has been told"),
    shows(desk, ".waiting", "A phone is calling bingo"),
  ]);
  //SHOT desk shout
  await desk.locator(".main[aria-disabled=false]", { hasText: "Show the title" }).click();
  await shows(desk, ".win", "Ana");
});

hallTest("a browser without a voice gets the server's, or says so", async (hall) => {
  const countNotes = () => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  };
  const script = `(${listen})(); (${countNotes})();`;
  const notesAre = (page, count) => page.waitForFunction((n) => window.notes === n, count);
  hall.bingo("call classic.idx -t top-line --manual --detach");
  const desk = await openDesk(hall, undefined, { script });
  const phone = await hall.open(`${hall.displayUrl}card`, SMALL_PHONE, { script });
  await click(desk, "Call the game");

  for (const [page, name] of [
    [desk, "Voice"],
    [phone, "Speak the calls"],
  ]) {
    await hears(page, "speech", () => click(page, name));
    await click(page, "Chime");
    await notesAre(page, 1);
  }
  const served = phone.waitForResponse(/speech\?text=B\+7&language=en/);
  await hears(phone, "speech", () => hears(desk, "speech", () => hall.bingo("draw --ball 7")));
  const samples = new Int16Array(await (await fetch((await served).url())).arrayBuffer(), 44);
  assert.ok(samples.filter((each) => Math.abs(each) > 3000).length > samples.length / 20);
  for (const page of [desk, phone]) await notesAre(page, 2);

  for (const page of [desk, phone])
    await page.route(/speech\?/, (route) => route.fulfill({ status: 501 }));
  hall.bingo("draw --ball 8");
  await Promise.all([shows(desk, "#toast", "No voice"), shows(phone, "#mute", "needs espeak-ng")]);
  //SHOT phone mute
  await assertTidy(phone);
});
