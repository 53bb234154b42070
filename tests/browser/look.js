// Ways to look at a page, and to listen to it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Waits until an element is visible and has some text in it. */
export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

export function hides(page, selector) {
  return page.locator(selector).waitFor({ state: "hidden" });
}

/** The balls of the symbols that a selector finds, in the page's order. */
export function ballsOf(page, selector) {
  return page.locator(selector).evaluateAll((all) => all.map((each) => Number(each.dataset.ball)));
}

/** The texts that a selector finds, with ordinary spaces. */
export async function textsOf(page, selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s/g, " "));
}

/** Waits until the page has been fitted and painted. */
export function painted(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));
}

export async function fontSizeOf(page, selector) {
  await painted(page);
  const size = (each) => parseFloat(getComputedStyle(each).fontSize);
  return page.locator(selector).first().evaluate(size);
}

/** A script that stands in for the voice, which a headless browser lacks. */
export function recordSpeech() {
  window.spoken = [];
  speechSynthesis.getVoices = () => ["en", "es", "fr"].map((lang) => ({ lang }));
  speechSynthesis.speak = ({ text, lang }) => text && window.spoken.push(`${lang}: ${text}`);
  speechSynthesis.cancel = () => window.spoken.push("hush");
}

/** What has been said since speech was last cut short. */
export async function lastSpoken(page) {
  const spoken = await page.evaluate(() => window.spoken);
  return spoken.slice(spoken.lastIndexOf("hush") + 1);
}

/** What the QR code on a display says. */
export async function scan(hall, display) {
  const path = join(hall.folder, "code.png");
  const code = display.locator(".join:visible img");
  await code.evaluate((image) => image.decode());
  await code.screenshot({ path });
  return String(execFileSync("zbarimg", ["--quiet", "--raw", path], { stdio: "pipe" })).trim();
}

/** Runs in the page. Lists the text that is tiny, broken, or out of its place. */
function findFaults() {
  const faults = [];
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const PARTS =
    "#night, #ball, #news, #recent, #pattern, .join, #cards, #notices, #play, #about, footer";
  const HOLDERS = `.symbol, .head, .held, .banner, .fit, nav > *, #verdict, .curtain, ${PARTS}`;
  const boundsOf = (each) => each.getBoundingClientRect();
  const range = document.createRange();
  const [screen] = visible("main, #waiting, #naming");
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);

  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (!node.data.trim() || !element.checkVisibility()) continue;
    // These leave out what has no room by design, and a picture has no text.
    if (element.closest("#recent, .several #commitment") || size === 0) continue;
    if (size < (element.closest("footer") ? 10 : 11)) faults.push(`${node.data}: ${size}px`);
    const holder = boundsOf(element.closest(HOLDERS));
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, right, top, bottom } = boundsOf(range);
      const middle = (top + bottom) / 2;
      if (bottom - top > 2 * size) faults.push(`${word} is broken`);
      if (left < holder.left - 2 || right > holder.right + 2) faults.push(`${word} sticks out`);
      const isOut = middle < holder.top || middle > holder.bottom;
      if (isOut && !element.closest("#about")) faults.push(`${word} drops out`);
    }
  }

  const parts = visible(PARTS).map((each) => [each.id || each.tagName, boundsOf(each)]);
  for (const [index, [name, a]] of parts.entries()) {
    for (const [other, b] of parts.slice(index + 1)) {
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (width > 1 && height > 1) faults.push(`${name} overlaps ${other}`);
    }
    const scrolls = getComputedStyle(screen).position !== "fixed";
    const isOut = a.top < 0 || (!scrolls && a.bottom > innerHeight + 1);
    if (a.left < 0 || a.right > innerWidth + 1 || isOut) faults.push(`${name} is off the screen`);
  }
  return faults;
}

/** Fails unless, at each size, all of a page is in its place and can be read. */
export async function assertTidy(page, ...viewports) {
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    await page.waitForFunction((width) => innerWidth === width, viewport.width);
    await painted(page);
    const faults = await page.evaluate(findFaults);
    assert.deepEqual({ viewport, faults }, { viewport, faults: [] });
  }
}
