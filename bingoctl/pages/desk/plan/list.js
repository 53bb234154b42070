// A game's list in a programme: uploading it with its pictures, and showing what is read from it.

import { h } from "../../shared/dom.js";
import { _, when } from "../../shared/texts.js";
import { attempt, copy, get, run, succeeded, upload } from "../core/api.js";
import { deckName, deckTask, listDecks } from "../core/decks.js";
import { clipsOf } from "../deck/draft.js";
import { pictureKey } from "../deck/pictures.js";
import { randomMark } from "../deck/uploads.js";
import { askAndDo, openDialog } from "../parts/dialog.js";
import { isPicture, isSong, uploadText } from "../parts/encoding.js";
import { selectField } from "../parts/form.js";
import { listenButton } from "../parts/listen.js";
import { toast } from "../parts/page.js";

/** @typedef {import("./draft.js").Section} Section */

const TEXT_KEYS = [
  "skip",
  "column",
  "picture",
  "clue",
  "sheet",
  "separator",
  "encoding",
  "clip-seconds",
  "clip-start",
];
const TICK_KEYS = ["header", "keep-columns"];
const OWN_FOLDER = /^pictures-[0-9a-f]{8}(?=\/|$)/;

/** @param {string} name */
function isMedium(name) {
  return isPicture(name) || isSong(name);
}

/** @param {Section} section */
function optionsOf(section) {
  return Object.fromEntries([
    ...TEXT_KEYS.map((key) => [key, section.text(key)]),
    ...TICK_KEYS.map((key) => [key, section.setting(key).on]),
  ]);
}

/**
 * The pictures and songs that a list names. Its columns may not have been chosen yet.
 * @param {string} folder
 * @param {string} list
 * @param {Section} section
 */
async function mediaOf(folder, list, section) {
  const own = optionsOf(section);
  const { sheet, separator, encoding } = own;
  for (const options of [own, { sheet, separator, encoding, column: "all" }]) {
    const { output } = await attempt("symbols", { folder, operands: [list], options });
    const paths = Object.keys({ ...output?.pictures, ...output?.clips }).filter(isMedium);
    if (paths.length) return paths;
  }
  return [];
}

/**
 * Uploads a list, its pictures or songs, or both. They get a folder of their own, since another game's
 * pictures may have the same names. Pictures without any list are one.
 * @param {string} folder The night's.
 * @param {Section} section
 * @param {File[]} files
 * @returns {Promise<?string>} What the section's list is then; null if the host cancels.
 */
export async function takeList(folder, section, files) {
  const pictures = files.filter(({ name }) => isMedium(name));
  const [file, another] = files.filter(({ name }) => !isMedium(name));
  const before = section.setting("symbols").given ? section.text("symbols") : "";
  const own = OWN_FOLDER.exec(before)?.[0] ?? `pictures-${randomMark()}`;
  if (another) throw new Error(_("Choose one list at a time, with any pictures that it names."));
  if (file && !(await uploadText(folder, file.name, file))) return null;

  let list = file?.name ?? before;
  const named = list && list !== own ? await mediaOf(folder, list, section) : [];
  if (!named.length && !pictures.length) return list;
  if (file) await copy(folder, list, (list = `${own}/${file.name}`));
  else if (!named.length) list = own;

  const home = list === own ? `${own}/` : list.replace(/[^/]*$/, "");
  for (const picture of pictures) {
    const places = named.filter((path) => pictureKey(path) === pictureKey(picture.name));
    if (places.length > 1)
      throw new Error(_("Several pictures of the list are called {1}.", picture.name));
    await upload(folder, home + (places[0]?.replace(/^\.\//, "") ?? picture.name), picture);
  }
  return list;
}

/**
 * Lets the host choose a list from Make cards, and copies it to the night.
 * @param {string} folder The night's.
 * @returns {Promise<?Record<string, string>>} The game's keys for it; null if the host cancels.
 */
export async function borrowList(folder) {
  /** @type {{id: string, title: string, time: number, form: import("../deck/draft.js").Form}[]} */
  const all = await Promise.all(
    (await listDecks()).map(async (deck) => ({ ...deck, ...(await get(`decks/${deck.id}`)) })),
  );
  const decks = all.filter(
    ({ form }) => form.kind === "words" && form.rows?.length && !form.heads?.length,
  );
  if (!decks.length) throw new Error(_("There is no list in “Make cards” yet."));
  const choices = decks.map((deck, i) => [
    String(i),
    `${deckName(deck)} · ${when(deck.time * 1000)}`,
  ]);
  let [chosen] = decks;
  let keys = null;

  const choice = selectField(_("Your list"), "0", choices, (i) => (chosen = decks[Number(i)]));
  await askAndDo(_("Use a list from “Make cards”"), [choice], _("Use it"), async () => {
    const { id, form } = chosen;
    const own = `pictures-${randomMark()}`;
    const { output } = succeeded(await deckTask(id, "lend", { to: folder, file: own }));
    keys = {
      ...Object.fromEntries([...TEXT_KEYS, ...TICK_KEYS].map((key) => [key, ""])),
      symbols: `${own}/${output.list}`,
      format: form.size,
      show: form.rows.some(({ picture }) => picture) ? form.show : "",
      "clip-seconds": clipsOf(form).length ? form.clipSeconds : "",
    };
  });
  return keys;
}

/**
 * @param {string} folder
 * @param {Section} section
 */
export async function showList(folder, section) {
  const words = { folder, operands: [section.text("symbols")], options: optionsOf(section) };
  const { symbols, pictures, clips } = await run("symbols", words);
  const shown = (/** @type {string | undefined} */ path) =>
    path &&
    (pictures[path].url
      ? h("img", { loading: "lazy", src: pictures[path].url, alt: path })
      : h("span", { class: "error" }, _("Missing: {1}", path)));
  const heard = (/** @type {string | undefined} */ path) =>
    path &&
    (clips[path].url
      ? h(
          "span",
          {},
          listenButton(
            path,
            async () => clips[path].url,
            ({ message }) => toast(message),
          ).element,
          clips[path].start,
        )
      : h("span", { class: "error" }, _("Missing: {1}", path)));
  const clue = (/** @type {import("../deck/draft.js").Clue} */ { text, picture, clip }) =>
    h("div", {}, text, shown(picture), heard(clip));
  const line = (/** @type {import("../deck/draft.js").Row} */ { name, picture, clues }) =>
    h("tr", {}, h("td", {}, shown(picture)), h("td", {}, name), h("td", {}, ...clues.map(clue)));
  const titles = [_("Picture"), _("Word or name"), _("Clues")].map((title) => h("th", {}, title));
  const table = h("table", { class: "as-read" }, h("tr", {}, ...titles), ...symbols.map(line));
  openDialog(_("In the list: {1}", symbols.length), table);
}
