// A deck's songs: uploading them, and finding their clips.

import { _ } from "../../shared/texts.js";
import { attempt, refusalOf, succeeded, upload } from "../core/api.js";
import { sentence } from "../core/sentence.js";
import { clipsOf } from "./draft.js";
import { pictureKey } from "./pictures.js";
import { inOrder, ownName, randomMark, songName } from "./uploads.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Clue & {clip: string}} Clip
 * @typedef {{url?: string, start?: string, error?: import("../core/api.js").Message}} Prepared
 */

/** So many are uploaded to a folder, and then cut while the next ones are on their way. */
const BATCH = 8;
const OWN_FOLDER = /^songs-[0-9a-f]{8}\//;

/**
 * The songs that a list has named, and that have yet to be uploaded.
 * @param {import("./draft.js").Form} form
 */
export function missingSongs(form) {
  return clipsOf(form).filter(({ clip }) => !OWN_FOLDER.test(clip));
}

/** @param {string} name */
function nameKey(name) {
  return name
    .normalize()
    .toLowerCase()
    .replace(/\s*[-–]\s*/g, "-")
    .trim();
}

/**
 * No batch has two files of one name.
 * @param {File[]} files
 */
function batchesOf(files) {
  /** @type {File[][]} */
  const batches = [];
  for (const file of inOrder(files)) {
    const last = batches[batches.length - 1];
    const fits =
      last?.length < BATCH && !last.some(({ name }) => songName(name) === songName(file.name));
    if (fits) last.push(file);
    else batches.push([file]);
  }
  return batches;
}

export class Songs {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    /** @type {Map<string, Prepared>} */
    this.known = new Map();
    /** Called when more are known. */
    this.onNews = () => {};
  }

  /**
   * All that a clip depends on.
   * @param {Clip} clue
   */
  cutOf({ clip, start = "", seconds }) {
    return { clip, start, seconds: seconds || this.draft.form.clipSeconds };
  }

  /** @param {Clip} clue */
  find(clue) {
    return this.known.get(JSON.stringify(this.cutOf(clue)));
  }

  /** @param {Clip[]} clues */
  async prepare(clues) {
    const unknown = clues.filter((clue) => !this.find(clue)).map((clue) => this.cutOf(clue));
    while (unknown.length) {
      const clips = unknown.splice(0, 10 * BATCH);
      const { output } = succeeded(await this.draft.task("clips", { clips }));
      clips.forEach((cut, i) =>
        this.known.set(JSON.stringify(cut), output.clips[output.symbols[i].clues[0].clip]),
      );
      this.onNews();
    }
  }

  /** @param {Clip} clue */
  async urlOf(clue) {
    await this.prepare([clue]);
    const { url, error } = this.find(clue) ?? {};
    if (!url) throw new Error(sentence(error?.text ?? ""));
    return url;
  }

  /**
   * Each song goes where the table lacks it, or else into a new row.
   * @param {File[]} files
   * @param {(done: number) => void} onProgress
   * @returns {Promise<string[]>} Why any were left out, and what else the host should know.
   */
  async add(files, onProgress) {
    /** @type {string[]} */
    const faults = [];
    let reading = Promise.resolve();
    let done = 0;

    onProgress(done);
    // A song that is there already is known by its usual clip, whatever it is now called.
    await this.prepare(clipsOf(this.draft.form).map(({ clip }) => ({ clip })));
    for (const batch of batchesOf(files)) {
      const folder = `songs-${randomMark()}`;
      const uploads = batch.map((file) =>
        upload(this.draft.folder, `${folder}/${songName(file.name)}`, file),
      );
      const [results] = await Promise.all([Promise.allSettled(uploads), reading]);
      for (const result of results)
        if (result.status === "rejected") faults.push(result.reason.message);
      if (results.every(({ status }) => status === "rejected")) continue;
      reading = this.read(folder, faults).then(() => onProgress((done += batch.length)));
    }
    await reading;
    return faults;
  }

  /**
   * @param {string} folder In the deck's.
   * @param {string[]} faults
   */
  async read(folder, faults) {
    const seconds = this.draft.form.clipSeconds;
    const options = { "clip-seconds": seconds };
    const result = await attempt("symbols", {
      folder: this.draft.folder,
      operands: [folder],
      options,
    });
    if (!result.ok && result.error?.code !== "bad-list") throw refusalOf(result);
    const said = result.ok
      ? (result.notes ?? []).filter(({ code }) => code === "risk")
      : [result.error];
    faults.push(...said.map((each) => sentence(each?.text ?? "")));

    for (const { name, clues } of result.output?.symbols ?? []) {
      for (const { clip } of clues) {
        const clue = { clip: `${folder}/${clip}` };
        this.known.set(JSON.stringify(this.cutOf({ ...clue, seconds })), result.output.clips[clip]);
        faults.push(...this.place(name, clue));
      }
    }
    const { rows } = this.draft.form;
    this.draft.change({
      rows: rows.filter(({ name, picture, clues }) => name || picture || clues.length),
    });
  }

  /**
   * @param {string} name As its tags or its file have it.
   * @param {Clip} clue
   * @returns {string[]} What the host should know.
   */
  place(name, clue) {
    const { form } = this.draft;
    const isNamesake = (/** @type {Clip} */ { clip }) => pictureKey(clip) === pictureKey(clue.clip);
    const gaps = missingSongs(form).filter(isNamesake);
    const row = form.rows.find((each) => nameKey(each.name) === nameKey(name));
    const url = this.find(clue)?.url;

    if (new Set(gaps.map(({ clip }) => clip)).size > 1)
      return [
        _(
          "Several songs of the list are called {1}. Give their files different names.",
          ownName(clue.clip),
        ),
      ];
    if (gaps.length) {
      for (const each of form.rows)
        if (each.name === each.fileName && gaps.some((gap) => each.clues.includes(gap)))
          each.name = name;
      for (const gap of gaps) gap.clip = clue.clip;
    } else if (clipsOf(form).some((each) => url && this.find({ clip: each.clip })?.url === url)) {
      return [_("“{1}” is in the list already.", name)];
    } else if (row) {
      row.clues.push(clue);
    } else {
      form.rows.push({ name, clues: [clue] });
    }
    return [];
  }
}
