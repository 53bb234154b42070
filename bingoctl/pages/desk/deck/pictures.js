// A deck's pictures: uploading them, and finding out which the desk can show.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { succeeded, upload } from "../core/api.js";
import { sentence } from "../core/sentence.js";
import { askAndDo } from "../parts/dialog.js";
import { isPicture } from "../parts/encoding.js";
import { choiceField } from "../parts/form.js";
import { inOrder, ownName, stemOf, storedName } from "./uploads.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Row} Row
 * @typedef {{url?: string, error?: import("../core/api.js").Message}} Prepared
 */

export const PICTURE_KINDS = ".png,.jpg,.jpeg,.svg";
/** So many paths fit in one request. */
const BATCH = 100;
const UPLOADS_AT_ONCE = 3;
/** So many files are named in one message. */
export const NAMED = 6;

/** @param {string[]} names */
export function someOf(names) {
  return names.slice(0, NAMED).join(", ") + (names.length > NAMED ? "…" : "");
}

/**
 * Windows and macOS take names for the same that differ only in case or in how accents are encoded.
 * @param {string} path
 */
export function pictureKey(path) {
  return ownName(path).normalize().toLowerCase();
}

/**
 * The rows and the clues that have a picture.
 * @param {Row[]} rows
 */
export function holdersOf(rows) {
  const all = rows.flatMap((row) => [row, ...row.clues]);
  return /** @type {{picture: string}[]} */ (all.filter(({ picture }) => picture));
}

/**
 * The different paths among some that have a file's name.
 * @param {string[]} paths
 * @param {string} name
 */
function pathsCalled(paths, name) {
  const key = pictureKey(name);
  return [...new Set(paths.filter((path) => pictureKey(path) === key))];
}

/**
 * Gives rows the uploads that have their pictures' names, unless two folders have such a name.
 * @param {Row[]} rows
 * @param {Record<string, string>} uploads
 */
export function matchPictures(rows, uploads) {
  const holders = holdersOf(rows);
  const paths = holders.map(({ picture }) => picture);
  for (const holder of holders) {
    const stored = uploads[pictureKey(holder.picture)];
    if (stored && pathsCalled(paths, holder.picture).length === 1) holder.picture = stored;
  }
}

/**
 * @param {string[]} names Of new pictures, which others in the table have too.
 * @returns {Promise<string>} "add", "replace", or "" to leave them out.
 */
async function askAboutNamesakes(names) {
  let how = "add";
  const ways = [
    ["add", _("Keep both"), _("Each new picture gets a row")],
    ["replace", _("Replace them"), _("The rows keep their names and clues")],
  ];
  const content = [
    h("p", {}, someOf(names)),
    choiceField(
      _("The table has other pictures with these names"),
      how,
      ways,
      (way) => (how = way),
    ),
  ];
  return (await askAndDo(_("Add pictures"), content, _("Go on"), () => {})) ? how : "";
}

export class Pictures {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    /** @type {Map<string, Prepared>} */
    this.known = new Map();
    /** Called when more are known. */
    this.onNews = () => {};
  }

  /** @param {string[]} paths */
  async prepare(paths) {
    const unknown = [...new Set(paths)].filter((path) => !this.known.has(path));
    for (let at = 0; at < unknown.length; at += BATCH) {
      const pictures = unknown.slice(at, at + BATCH);
      const { output } = succeeded(await this.draft.task("pictures", { pictures }));
      pictures.forEach((path, i) =>
        this.known.set(path, output.pictures[output.symbols[i].picture]),
      );
      this.onNews();
    }
  }

  /** The table's pictures that cannot be shown. */
  missing() {
    const paths = new Set(holdersOf(this.draft.form.rows).map(({ picture }) => picture));
    return [...paths].filter((path) => this.known.get(path)?.error);
  }

  /**
   * Uploads a picture, and returns its name in the deck. One that cannot be shown is refused.
   * @param {File} file
   */
  async take(file) {
    const { taken, faults } = await this.takeAll([file], () => {});
    if (faults.length) throw new Error(faults[0]);
    return taken[0].stored;
  }

  /**
   * Each picture goes where the table lacks it, or else into a new row. Only the host can say that
   * one replaces another, since cameras give different photographs the same name.
   * @param {File[]} files
   * @param {(done: number) => void} onProgress
   * @returns {Promise<string[]>} Why any were left out.
   */
  async add(files, onProgress) {
    const { taken, faults } = await this.takeAll(files, onProgress);
    const paths = holdersOf(this.draft.form.rows).map(({ picture }) => picture);
    await this.prepare(paths);
    const urlOf = (/** @type {string} */ path) => this.known.get(path)?.url;
    const [missing, present] = [this.missing(), paths.filter(urlOf)];
    // A long name is stored shortened, so an upload's namesakes are those of its stored name.
    const news = taken
      .map((each) => ({
        ...each,
        gaps: pathsCalled(missing, each.name),
        namesakes: pathsCalled(present, each.stored),
      }))
      .filter(
        ({ stored, gaps, namesakes }) =>
          gaps.length || !namesakes.map(urlOf).includes(urlOf(stored)),
      );
    const clashes = news.filter(({ gaps, namesakes }) => !gaps.length && namesakes.length === 1);
    const how = clashes.length ? await askAboutNamesakes(clashes.map(({ name }) => name)) : "add";
    const { form } = this.draft;
    const isFirst = !form.rows.some(({ name, picture }) => name.trim() || picture);

    for (const each of news) {
      const { name, stored, gaps, namesakes } = each;
      const isClash = clashes.includes(each);
      if (gaps.length > 1)
        faults.push(
          `${_("Several pictures of the list are called {1}.", name)} ${_("Choose each in its row.")}`,
        );
      else if (how || !isClash)
        this.place(name, stored, isClash && how === "replace" ? namesakes[0] : gaps[0]);
    }
    if (news.length)
      this.draft.change({
        rows: form.rows.filter(({ name, picture, clues }) => name || picture || clues.length),
        show: isFirst && !form.isShowChosen ? "picture" : form.show,
      });
    return faults;
  }

  /**
   * @param {string} name Of the host's file.
   * @param {string} stored
   * @param {string} [replaced] The path whose place it takes.
   */
  place(name, stored, replaced) {
    const { rows, source, pictures } = this.draft.form;
    const holders = holdersOf(rows).filter(({ picture }) => picture === replaced);
    const [key, own] = [pictureKey(name), stemOf(ownName(name))];
    const row = rows.find((each) => !each.picture && pictureKey(each.name) === pictureKey(own));

    if (holders.length || !holdersOf(rows).some(({ picture }) => picture === pictures[key]))
      pictures[key] = stored;
    if (holders.length) {
      for (const holder of holders) holder.picture = stored;
    } else if (row) {
      row.picture = stored;
      if (row.isRead && source) source.isEdited = true;
    } else {
      rows.push({ name: own, picture: stored, clues: [] });
    }
  }

  /**
   * @param {File[]} files
   * @param {(done: number) => void} onProgress
   */
  async takeAll(files, onProgress) {
    const all = inOrder(files).map((file) => ({
      file,
      name: file.name,
      stored: storedName(file.name),
      fault: "",
    }));
    const waiting = [...all];
    let done = 0;
    const uploadRest = async () => {
      for (let each; (each = waiting.shift()); onProgress(++done)) {
        each.fault = isPicture(each.name)
          ? await upload(this.draft.folder, each.stored, each.file).then(
              () => "",
              (error) => error.message,
            )
          : _("{1} is not a PNG, JPEG or SVG picture.", each.name);
      }
    };
    await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, uploadRest));
    await this.prepare(all.filter(({ fault }) => !fault).map(({ stored }) => stored));
    for (const each of all) {
      const error = this.known.get(each.stored)?.error;
      if (error) each.fault = sentence(error.text);
    }
    return {
      taken: all.filter(({ fault }) => !fault),
      faults: all.map(({ fault }) => fault).filter(Boolean),
    };
  }
}
