// Every sentence that a page marks reaches it in Spanish. This reads the pages as they are served,
// and so also finds a sentence that xgettext has missed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hallTest } from "./hall.js";

const SPANISH = readFileSync(new URL("../../bingoctl/data/es.po", import.meta.url), "utf8");
const MARKED = /(?:\bN?_\d*\(\s*|\bdata-(?:text|label)=)("(?:[^"\\]|\\.)*")/g;

/** A server leaves out a sentence that is the same in both languages. */
function isSameInSpanish(quoted) {
  return SPANISH.includes(`msgid ${quoted}\nmsgstr ${quoted}\n`);
}

async function assertTranslated(hall, route, files) {
  const { language, texts } = JSON.parse(await hall.fetch(route));
  assert.equal(language, "es");
  for (const file of files) {
    const marked = [...(await hall.fetch(file)).matchAll(MARKED)].map(([, quoted]) => quoted);
    const missing = marked.filter((each) => !texts[JSON.parse(each)] && !isSameInSpanish(each));
    assert.notEqual(marked.length, 0, `${file} marks no sentence`);
    assert.deepEqual(missing, []);
  }
}

hallTest("the display and the phones get each of their sentences in Spanish", async (hall) => {
  hall.speak("es");
  await hall.startWeb();
  const files = ["display", "card", "book"].flatMap((page) => [`${page}.html`, `${page}.js`]);
  await assertTranslated(hall, "setup", files);
});

hallTest("the desk gets each of its sentences in Spanish", async (hall) => {
  hall.speak("es");
  await hall.startDesk();
  await assertTranslated(hall, "texts", ["desk.js"]);
});
