// One deck on its page: the draft that is edited here, and what the server says has been made.

import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { get, succeeded, upload } from "../core/api.js";
import { deckTask } from "../core/decks.js";
import { toast } from "../parts/page.js";
import { randomMark } from "./uploads.js";

/**
 * @typedef {object} Clue A text, a picture or a clip.
 * @property {string} [text]
 * @property {string} [picture]
 * @property {string} [clip] Its song: a file of the deck, or what a list named and is missing.
 * @property {string} [start] As it was typed. If empty, a third of the way in.
 * @property {string} [seconds] If it does not follow the deck.
 *
 * @typedef {object} Row A symbol.
 * @property {string} name
 * @property {string} [picture] A file of the deck, an emoji, or what a list named and is missing.
 * @property {Clue[]} clues
 * @property {number} [head] Its column, where columns are kept.
 * @property {string} [fileName] Its name as it was read, if that was only its song's file name.
 * @property {boolean} [isRead] It is from the source, and goes when that is read again.
 *
 * @typedef {object} Form bingoctl/desk/deck/form.h says what the commands take from it.
 * @property {string} title
 * @property {string} kind A format of numbers, or "words".
 * @property {string} size The format, for words.
 * @property {Row[]} rows
 * @property {string[]} heads
 * @property {string} clipSeconds
 * @property {string} show
 * @property {boolean} [isShowChosen] By the host. Until then it follows the rows.
 * @property {?import("./source.js").Source} source
 * @property {Record<string, string>} pictures The upload that a list means by a name, by pictureKey.
 * @property {boolean} free
 * @property {string} design
 * @property {string} [ownDesign] The upload, which stays a choice while another is chosen.
 * @property {string} logo
 * @property {string} count
 * @property {string} perPage
 * @property {string} paper Empty for the desk's.
 * @property {import("../core/decks.js").Play} play
 * @property {boolean} [imported]
 * @property {boolean} [unread] Release 2.0.0 stored it, and its source has yet to be read.
 */

export const CLIP_SECONDS = ["10", "15", "20", "30", "45", "60"];
export const USUAL_CLIP_SECONDS = "30";

/** @returns {Form} */
export function usualForm() {
  return {
    title: "",
    kind: "75",
    size: "4x4",
    rows: [],
    heads: [],
    clipSeconds: USUAL_CLIP_SECONDS,
    show: "both",
    source: null,
    pictures: {},
    free: true,
    design: "",
    logo: "",
    count: "30",
    perPage: "2",
    paper: "",
    play: {},
  };
}

/** @param {Form} form */
export function formatOf({ kind, size }) {
  return kind === "words" ? size : kind;
}

/** @param {Form} form */
export function filledRows({ rows }) {
  return rows.filter(({ name, picture }) => name.trim() || picture);
}

/**
 * The clues that are clips.
 * @param {Form} form
 */
export function clipsOf({ rows }) {
  return /** @type {(Clue & {clip: string})[]} */ (
    rows.flatMap(({ clues }) => clues).filter(({ clip }) => clip)
  );
}

export class Draft {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.folder = `decks/${id}`;
    this.form = usualForm();
    /** @type {import("../core/decks.js").Run[]} */
    this.runs = [];
    this.isDraft = false;
    this.isDealing = false;
    /** Called after each edit on this page. */
    this.onEdit = () => {};
    /** Called when the form has become another device's, or a run's. */
    this.onReplace = () => {};
    this.version = "";
    this.writer = randomMark();
    this.isUnsaved = false;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /** Edits that a reload kept from the desk go on, unless someone else has saved since. */
  async open() {
    await this.load(true);
    const kept = recall(`deck-${this.id}`);
    if (kept && (kept.version === this.version || this.version.startsWith(kept.writer)))
      this.change(kept.form);
    else remember(`deck-${this.id}`, null);
  }

  /** @param {Partial<Form>} [changes] None, after an edit in place. */
  change(changes) {
    Object.assign(this.form, changes);
    this.isUnsaved = true;
    this.keep();
    this.onEdit();
  }

  /** Saves any edits, and learns what other devices have done. */
  sync() {
    return this.inTurn(async () => (await this.save(), this.load(false)));
  }

  /**
   * A task on the deck as the server has it, or as it is here if it has never been saved.
   * @param {string} action
   * @param {object} [members]
   */
  task(action, members = {}) {
    const isStored = this.version !== "" || this.runs.length > 0 || this.form.unread;
    return deckTask(this.id, action, isStored ? members : { form: this.form, ...members });
  }

  /** Makes a run of what this page shows. It makes none if the desk has anything else. */
  async deal() {
    const runs = this.runs.length;
    if (!(await this.inTurn(() => this.save()))) return null;
    const result = await this.task("deal", { version: this.version, runs });
    if (result.stale) this.sayStale();
    await this.sync();
    return result.stale ? null : result;
  }

  discard() {
    return this.inTurn(async () => {
      const { stale } = succeeded(await this.task("discard", { version: this.version }));
      if (stale) this.sayStale();
      await this.forgetEdits();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  inTurn(work) {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  keep() {
    const kept = { version: this.version, writer: this.writer, form: this.form };
    remember(`deck-${this.id}`, this.isUnsaved ? kept : null);
  }

  sayStale() {
    toast(_("These cards were changed on another device or tab. This is how they are now."));
  }

  forgetEdits() {
    this.isUnsaved = false;
    this.keep();
    return this.load(true);
  }

  /** @returns {Promise<boolean>} False if the edits were to an old version, and have been dropped. */
  async save() {
    if (!this.isUnsaved) return true;
    const [file, writer] = [`${randomMark()}.typed`, this.writer];
    const text = JSON.stringify(this.form);
    await upload(this.folder, file, text);
    const { deck } = succeeded(
      await deckTask(this.id, "save", { version: this.version, file, writer }),
    );
    if (!deck) return this.recover();
    this.version = deck.version;
    this.isUnsaved = JSON.stringify(this.form) !== text;
    this.keep();
    return true;
  }

  /** The version that got in the way may be this page's own, whose answer was lost. */
  async recover() {
    const { version } = await get(`decks/${this.id}`);
    if (version.startsWith(this.writer)) return ((this.version = version), this.save());
    this.sayStale();
    await this.forgetEdits();
    return false;
  }

  /** @param {boolean} takesForm Even if its version is the same. */
  async load(takesForm) {
    const deck = await get(`decks/${this.id}`);
    this.runs = deck.runs;
    this.isDraft = deck.is_draft;
    this.isDealing = deck.dealing;
    if (!takesForm && (this.isUnsaved || deck.version === this.version)) return;
    this.version = deck.version;
    this.form = { ...usualForm(), ...deck.form };
    this.onReplace();
  }
}
