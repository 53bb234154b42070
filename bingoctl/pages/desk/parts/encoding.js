// Text that a host uploads. The desk's server reads the bytes, and where they are not UTF-8 the host
// says which of its readings is right.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { post, upload } from "../core/api.js";
import { newName } from "../core/drafts.js";
import { askAndDo } from "./dialog.js";
import { choiceField } from "./form.js";

/**
 * @typedef {{encoding: string, label: string, preview: string}} Choice
 * @typedef {{text?: string, choices?: Choice[], isConverted?: boolean}} Reading Without text or
 *   choices, the file is not text.
 */

const INCOMING = "games/incoming";
/** A byte order mark, which outranks any encoding that a programme names for the old file. */
const MARK = "\ufeff";

/**
 * @param {string} name As the host knows the file.
 * @param {(encoding: string) => Promise<Reading>} readIn
 * @returns {Promise<?Reading>} Null if the host cancels.
 */
async function settle(name, readIn) {
  let reading = await readIn("");
  if (!reading.choices?.length) return reading;

  let chosen = "";
  const question = choiceField(
    _("Its words, read in each way"),
    chosen,
    reading.choices.map(({ encoding, label, preview }) => [encoding, preview, label]),
    (encoding) => (chosen = encoding),
  );
  question.classList.add("readings");
  const content = [
    h("p", {}, _("{1} does not say which alphabet it was saved in.", name)),
    question,
  ];
  const isChosen = await askAndDo(
    _("Which of these reads right?"),
    content,
    _("Use this one"),
    async () => {
      if (!chosen) throw new Error(_("Choose one."));
      reading = { ...(await readIn(chosen)), isConverted: true };
    },
  );
  return isChosen ? reading : null;
}

/** As common/deck/song_name.h has them. */
export const SONG_KINDS = ".mp3,.m4a,.flac,.ogg,.oga,.opus,.wav,.aac,.aif,.aiff,.wma,.m4p";

/** @param {string} name Of a file. */
export function isPicture(name) {
  return /\.(png|jpe?g|svg)$/i.test(name);
}

/** @param {string} name Of a file. */
export function isSong(name) {
  return SONG_KINDS.split(",").some((extension) => name.toLowerCase().endsWith(extension));
}

/** @param {File} file */
function readingOf(file) {
  return settle(file.name, async (encoding) => {
    const name = newName();
    await upload(INCOMING, name, file);
    return post("decode", { folder: INCOMING, name, encoding, remove: true });
  });
}

/**
 * @param {?Reading} reading
 * @param {string} name
 */
function textIn(reading, name) {
  if (reading && reading.text === undefined)
    throw new Error(_("{1} cannot be read as text. Save it as plain text or CSV.", name));
  return reading?.text ?? null;
}

/**
 * The text of a file that the host has chosen; null if they cancel.
 * @param {File} file
 */
export async function textOf(file) {
  return textIn(await readingOf(file), file.name);
}

/**
 * Keeps a file in a folder: as UTF-8 if the host had to choose its encoding, and otherwise as it is.
 * @param {string} folder
 * @param {string} name
 * @param {File} file
 * @returns {Promise<boolean>} False if the host cancels.
 */
export async function uploadText(folder, name, file) {
  // An SVG names its own encoding, and other pictures are no text.
  /** @type {?Reading} */
  const reading = isPicture(file.name) ? {} : await readingOf(file);
  if (reading)
    await upload(folder, name, reading.isConverted ? MARK + textIn(reading, file.name) : file);
  return reading !== null;
}

/**
 * Rewrites as UTF-8 a file that is in a folder already, and was saved there by another program.
 * @param {string} folder
 * @param {string} name
 * @param {string} [shownAs]
 * @returns {Promise<boolean>} False if the host cancels.
 */
export async function mendText(folder, name, shownAs = name) {
  const readIn = (/** @type {string} */ encoding) => post("decode", { folder, name, encoding });
  const text = textIn(await settle(shownAs, readIn), shownAs);
  if (text !== null) await upload(folder, name, MARK + text);
  return text !== null;
}
