// Safari does not run on Linux, so the style sheets that `bingo web` serves are read for what the
// Safari of iOS 15 would ignore. esbuild's target, ESLint's ecmaVersion and tsc's lib hold the
// scripts to it.

import assert from "node:assert/strict";
import { hallTest } from "./hall.js";

const PREFIXED = ["user-select", "hyphens", "appearance", "backdrop-filter", "mask", "line-clamp"];
const TOO_NEW = /:has\(|@container|@layer|\d[dsl]v[hw]|\dcq[whib]|color-mix|subgrid|anywhere|&/;

for (const page of ["display.html", "card.html", "book.html"]) {
  hallTest(`the style sheet of ${page} works in Safari 15`, async (hall) => {
    await hall.startWeb();
    const links = [...(await hall.fetch(page)).matchAll(/rel="stylesheet" href="(.*?)"/g)];
    assert.equal(links.length, 1);
    const sheet = (await hall.fetch(links[0][1])).replace(/\/\*.*?\*\//gs, "");

    assert.match(sheet, /--night:/);
    assert.doesNotMatch(sheet, /@import/);
    assert.doesNotMatch(sheet, TOO_NEW);
    for (const rule of sheet.split("}")) {
      for (const property of PREFIXED.filter((each) => rule.includes(` ${each}:`))) {
        assert.match(rule, new RegExp(`-webkit-${property}:`));
      }
    }
  });
}
