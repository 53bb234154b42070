// The desk's forms for a programme, whose text the server reads and edits.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import {
  answer,
  assertAccessible,
  choose,
  click,
  complains,
  confirmOpening,
  downloaded,
  give,
  lists,
  openDesk,
  type,
} from "./desk.js";
import { hallTest } from "./hall.js";
import { shows } from "./look.js";

const TEXT = `# Ours
[book main]
price = 1 ; cheap
copies = 5

# The first
[game One]
type = any-line, blackout
prize = 'Ham, large', 20  # ask Jo

[game Two]
`;

async function plan(hall, text = TEXT) {
  const page = await openDesk(hall);
  await click(page, "Plan a night");
  await give(page, "Upload a programme", { "club.ini": text });
  await shows(page, "[role=status]", /\w/);
  const path = `desk/nights/${page.url().split("/").pop()}/night.ini`;
  const section = (name) => page.getByRole("group", { name, exact: true });
  return { page, path, section };
}

hallTest("a field changes its own line, and an awkward name survives", async (hall) => {
  const { page, path, section } = await plan(hall);
  const prizes = section("One").getByLabel("Prize", { exact: true });
  assert.equal(await prizes.first().inputValue(), "Ham, large");
  await prizes.last().fill("30");
  await type(page, "Game 2", "Game [A] #2");
  // The edits are still in the browser, which sends them after the reload.
  await page.reload();
  await shows(page, "[role=status] li", "Game [A] #2");
  assert.equal(await page.getByLabel("Game 2", { exact: true }).inputValue(), "Game [A] #2");
  assert.equal(hall.read(path), TEXT.replace("20  #", "30 #").replace("Two", "Game [A] #2"));
});

hallTest(
  "an edit whose answer is lost is made once, and later ones find their game",
  async (hall) => {
    const { page, path, section } = await plan(hall);
    await page.route("**/api/programme/**", async (route) => {
      await route.fetch();
      await route.abort();
    });
    await click(section("One"), "Move down");
    await shows(page, ".error", "does not answer");
    await type(section("Two"), "Prize", "7");
    await page.unroute("**/api/programme/**");
    await click(page, "Add a break");
    await shows(page, "[role=status] li", "Break");
    assert.match(
      hall.read(path),
      /\[game Two\]\nprize = 7\n\n# The first\n\[game One\]\n[^[]*\[break\]/,
    );
  },
);

hallTest("a programme that was changed elsewhere is not overwritten", async (hall) => {
  const { page, path } = await plan(hall);
  const theirs = TEXT.replace("copies = 5", "copies = 6");
  hall.write(path, theirs);
  await type(page, "Price", "2");
  await shows(page, "#toast", "changed elsewhere");
  assert.equal(await page.getByLabel("Copies").inputValue(), "6");
  assert.equal(hall.read(path), theirs);
});

hallTest(
  "a book cannot take another's name, and its games follow the name that it gets",
  async (hall) => {
    const { page, path, section } = await plan(hall);
    await click(page, "Add a kind of book");
    await type(section("Book 2"), "Name", "Main");
    await page.keyboard.press("Tab");
    await complains(page, "Name", "is taken");
    await type(section("Book 2"), "Name", "Half");
    await type(section("main"), "Name", "Big, blue");
    await section("Big, blue").waitFor();
    await shows(page, ".notice", "no mistakes");
    assert.match(hall.read(path), /\[night\]\nbook = "Big, blue"\n/);
  },
);

hallTest("a game shows the keys of its list, and what it takes from the night", async (hall) => {
  const { page, path, section } = await plan(hall, `[night]\nclaim-seconds = 5\n${TEXT}`);
  const game = section("Two");
  await game.locator("summary").click();
  assert.equal(await game.getByLabel("Seconds to wait for ties").getAttribute("placeholder"), "5");
  assert.ok(await game.getByLabel("A card wins only once it is claimed").isChecked());
  assert.ok(await game.getByLabel("Column of the words").isHidden());

  const rows = Array.from({ length: 75 }, (unused, i) => `word ${i},palabra ${i}\n`);
  await give(page, "Upload a list", { "mine.csv": rows.join("") });
  await type(game, "Column of the words", "3");
  await game.locator(".field .error", { hasText: "mine.csv" }).waitFor();
  await assertAccessible(page);
  await type(game, "Column of the words", "2");
  await shows(page, ".notice", "no mistakes");
  await click(game, "Remove mine.csv");
  await game.getByRole("button", { name: "Remove mine.csv" }).waitFor({ state: "detached" });
  assert.ok(hall.read(path).endsWith("[game Two]\n"));
});

hallTest("two games keep their own pictures of the same names, and show them", async (hall) => {
  const { page, section } = await plan(hall, `[night]\nformat = 3x3\n${TEXT}`);
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const pictures = (width) =>
    Object.fromEntries(
      numbers.map((n) => [
        `${n}.svg`,
        `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${n}0"/>`,
      ]),
    );
  const firstPicture = async (game, name) => {
    await click(game, "See what is read");
    await shows(page, "dialog td", name);
    const image = page.locator("dialog img").first();
    await image.evaluate((each) => each.decode());
    await assertAccessible(page);
    const address = await image.getAttribute("src");
    await answer(page, "Close");
    return address;
  };
  const [one, two] = [section("One"), section("Two")];

  await give(page, "Upload a list", pictures(20), one);
  await shows(page, "button", "Remove the files");
  const before = await firstPicture(one, "9");
  const list = numbers.map((n) => `img/${n}.svg,Number ${n}\n`).join("");
  await give(page, "Upload a list", { "captions.csv": list, ...pictures(70) }, two);
  await type(two, "Column of the pictures", "1");
  await type(two, "Column of the words", "2");
  await two.getByLabel("A square shows").selectOption("both");
  assert.notEqual(await firstPicture(two, "Number 9"), before);
  await shows(page, ".notice", "no mistakes");
  assert.equal(await firstPicture(one, "9"), before);
});

hallTest("a mistake leads to its control, or to its line of the text", async (hall) => {
  const { page } = await plan(hall, `${TEXT}colour = gren\nzebra = 1\n`);
  const focused = () =>
    page.evaluate(() => {
      const { value, selectionStart, selectionEnd, tagName } = document.activeElement;
      return tagName === "TEXTAREA" ? value.slice(selectionStart, selectionEnd) : value;
    });
  await click(page, "Print the books");
  await shows(page, ".sticky .error", "2 mistakes");
  assert.equal(await focused(), "gren");
  await click(page, "Line 13");
  await page.locator("textarea:focus").waitFor();
  assert.equal(await focused(), "zebra = 1");
  await type(page, "The programme's file", TEXT);
  await click(page, "Open the night");
  await answer(page, "Deal the cards and open the night");
  await shows(page, "h2", "Sell books");
});

hallTest(
  "the folder of release 2.0.0 opens, once the host says how its files were saved",
  async (hall) => {
    const released = new URL("../fixtures/released/2.0.0-desk", import.meta.url);
    cpSync(released, join(hall.folder, "desk"), { recursive: true });
    const page = await openDesk(hall);
    await click(page, "Make cards");
    await shows(page, ".rows", "Animales");
    await click(page, "Edit or print");
    await lists(page, "gato perro búho zorro abeja alce hormiga anguila ñu oso".split(" "));
    assert.match(await downloaded(page, "Download the PDF"), /^%PDF/);

    await click(page, "Plan a night");
    await click(page, "Edit or open");
    await choose(page, /Año/);
    await answer(page, "Use this one");
    await click(page.getByRole("status"), "Palabras");
    await choose(page, /niño/);
    await answer(page, "Use this one");
    await shows(page, ".notice", "no mistakes");
    await click(page, "Open the night");
    await confirmOpening(page);
    await shows(page, "h2", "Sell books");
    hall.bingo("sell 1");
    hall.bingo("night next");
    assert.deepEqual(JSON.parse(hall.bingo("verify 1 --json")).cells.slice(0, 3), [7, 26, 38]);
  },
);

hallTest("what cannot be saved is said to be so, and holds up nothing else", async (hall) => {
  const { page, path } = await plan(hall);
  await type(page, "Title", "語".repeat(180000));
  await complains(page, "Title", "could not be saved");
  await type(page, "Title", "Spring");
  await click(page, "Edit as text");
  await type(page, "The programme's file", `${TEXT}# from a \x02 paste\n`);
  await click(page, "Edit in forms");
  await page.getByLabel("Price").waitFor();
  assert.equal(hall.read(path), `${TEXT}# from a ? paste\n`);
});

hallTest("removing a book names the games that only it plays", async (hall) => {
  const extra = "book = extra\n[book extra]\nprice = 1\ncopies = 5\n";
  const { page } = await plan(hall, `[night]\nbook = main\n${TEXT}${extra}`);
  await click(page, "Remove extra");
  await shows(page, "dialog", "unless you remove them too: Two.");
});

hallTest(
  "a list and its picture can be uploaded after the programme that names them",
  async (hall) => {
    const { page, section } = await plan(hall, `${TEXT}format = 3x3\nsymbols = my pets.txt\n`);
    const error = section("Two").locator(".error:not(:empty)");
    await error.filter({ hasText: "no file my pets.txt; upload it" }).waitFor();
    await give(page, "Upload a list", { "my pets.txt": "a\nb\nc\nd\ne\nf\ng\nh\ncat.svg" });
    await error.filter({ hasText: "no picture cat.svg; upload it" }).waitFor();
    const cat = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>';
    await give(page, "Upload a list", { "cat.svg": cat });
    await shows(page, ".notice", "no mistakes");
  },
);

hallTest("the night's kind of bingo asks first, and then reaches every game", async (hall) => {
  const text = `${TEXT}format = 75\nprize = 75\n`;
  const { page, path, section } = await plan(hall, text);
  const kind = page.getByLabel("Kind of bingo").first();
  await page.getByText("More options").first().click();
  await kind.selectOption("90");
  await answer(page, "Cancel");
  assert.equal(await kind.inputValue(), "75");
  assert.equal(hall.read(path), text);

  await kind.selectOption("90");
  await answer(page, "Change every game");
  await section("Two").getByText("Full house").waitFor();
  const stored = hall.read(path);
  assert.deepEqual(stored.match(/^format.*/gm), ["format = 90"]);
  assert.match(stored, /type = one-line, full-house\nprize = 'Ham, large', 20 {2}# ask Jo/);
  assert.match(stored, /\[game Two\]\nprize = 75\ntype = full-house\n/);
});
