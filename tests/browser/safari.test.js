// Safari does not run on Linux, so the style sheets are read for what that of iOS 15 would ignore.
// The scripts are held to it by ESLint's ecmaVersion and tsc's lib.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../../bingoctl/pages/", import.meta.url);
const PREFIXED = ["user-select", "hyphens", "appearance", "backdrop-filter", "mask", "line-clamp"];
const TOO_NEW = /:has\(|@container|@layer|\d[dsl]v[hw]|\dcq[whib]|color-mix|subgrid|anywhere|&/;

const files = readdirSync(FOLDER, { recursive: true }).filter((name) => !name.startsWith("desk/"));

for (const name of files.filter((each) => each.endsWith(".css"))) {
  test(`${name} works in Safari 15`, () => {
    const sheet = readFileSync(new URL(name, FOLDER), "utf8").replace(/\/\*.*?\*\//gs, "");
    assert.doesNotMatch(sheet, TOO_NEW);
    for (const rule of sheet.split("}")) {
      for (const property of PREFIXED.filter((each) => rule.includes(` ${each}:`))) {
        assert.match(rule, new RegExp(`-webkit-${property}:`));
      }
    }
  });
}
