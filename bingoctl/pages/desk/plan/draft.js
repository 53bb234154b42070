// A programme as the desk's server last outlined it, and the edits that are on their way there. The
// server reads and changes the text; bingoctl/desk/plan.h describes what is sent.

import { recall, remember } from "../../shared/storage.js";
import { _ } from "../../shared/texts.js";
import { get, newKey, post, Refusal, succeeded, upload } from "../core/api.js";

export const PROGRAMME = "night.ini";
/** In place of a key, for an edit of the whole text. */
export const WHOLE_TEXT = "text";

/** Statuses for a request that would be refused however often it were sent. */
const HOPELESS = [400, 413];

/**
 * @typedef {object} Setting
 * @property {string[]} items A key that is no list has its value as the only one.
 * @property {number} line
 * @property {boolean} given In this section, and not for all games.
 * @property {boolean} on It has a value other than no.
 * @property {boolean} implied Another key turns it on.
 *
 * @typedef {object} Control From a key's row in the table of keys.
 * @property {string} key
 * @property {string} label
 * @property {"text" | "number" | "tick" | "choice" | "file" | "jackpot" | "paper"} type
 * @property {"top" | "main" | "more" | "if-given" | "own"} place
 * @property {string} [heading] Of its group, if it is one of a game's keys.
 * @property {string} [needs] The key without which it has no use.
 * @property {string} [advice]
 * @property {string} [example]
 * @property {string} [extensions]
 * @property {string[][]} [choices] Each word with its label. The first is the default.
 *
 * @typedef {{kind: string, line: number, settings: Record<string, Setting>}} Outline
 * @typedef {string | string[] | boolean} Value
 * @typedef {{do: string, section?: number, other?: number, key?: string, value?: Value, kind?: string}} Edit
 * @typedef {{section?: Section, key?: string, text: string}} Refused
 *
 * @typedef {object} Outbox It is kept in the browser, so that neither a reload nor a lost answer
 *   loses an edit or repeats one.
 * @property {string} version Whose sections the edits name.
 * @property {string} key Of the task that carries those that were sent.
 * @property {Edit[]} sent
 * @property {Edit[]} waiting
 */

export class Section {
  constructor() {
    /** Its number in the latest outline. */
    this.index = -1;
    this.kind = "";
    this.line = 0;
    /** @type {Record<string, Setting>} */
    this.settings = {};
  }

  get name() {
    return this.text("name");
  }

  /** @param {string} key */
  setting(key) {
    return this.settings[key] ?? { items: [], line: 0, given: false, on: false, implied: false };
  }

  /** @param {string} key */
  text(key) {
    return this.setting(key).items[0] ?? "";
  }
}

export class Draft {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    this.text = "";
    /** @type {Section[]} The night's comes first. Empty if the text has too many mistakes to read. */
    this.sections = [];
    /** @type {Record<string, Control[]>} By the kind of section. */
    this.controls = {};
    /** @type {(refused: Refused[], isStale: boolean) => void} Hears of each answer to edits. */
    this.onAnswer = () => {};
    /** @type {Promise<unknown>} */
    this.sending = Promise.resolve();
    /** @type {Outbox} */
    this.outbox = recall(`edits-${folder}`) ?? { version: "", key: "", sent: [], waiting: [] };
  }

  get isStored() {
    return this.outbox.sent.length + this.outbox.waiting.length === 0;
  }

  /** @param {string[]} kinds */
  all(...kinds) {
    return this.sections.filter(({ kind }) => kinds.includes(kind));
  }

  /**
   * The section that a line of the text lies in, and the key on that line if there is one.
   * @param {number} line From 1.
   */
  locate(line) {
    for (const section of this.sections)
      for (const [key, setting] of Object.entries(section.settings))
        if (setting.given && setting.line === line) return { section, key };
    const section = this.sections.find((each) => each.line === line);
    return section ? { section, key: "" } : null;
  }

  /** Reads the programme, which may have been changed elsewhere. Returns whether it was. */
  async read() {
    await this.store();
    const { version } = this.outbox;
    const answer = await get(`programme/${this.folder}`);
    succeeded(answer);
    if (!this.isStored || this.outbox.version !== version) return false;
    if (this.text && answer.version === version) return false;
    this.take(answer);
    return true;
  }

  /**
   * @param {Section} section
   * @param {string} key
   * @param {Value} value An empty one takes the key out.
   */
  set(section, key, value) {
    this.queue({ do: "set", section: section.index, key, value });
  }

  /** @param {Edit} edit */
  queue(edit) {
    const { waiting } = this.outbox;
    const last = waiting[waiting.length - 1];
    const overtakes =
      last &&
      "value" in last &&
      last.do === edit.do &&
      last.section === edit.section &&
      last.key === edit.key;
    if (overtakes) waiting.pop();
    waiting.push(edit);
    this.keep();
  }

  /** Sends all the edits so far. */
  store() {
    const sendAll = async () => {
      while (!this.isStored) await this.send();
    };
    return (this.sending = this.sending.then(sendAll, sendAll));
  }

  async send() {
    const { outbox } = this;
    if (!outbox.sent.length) {
      outbox.key = newKey();
      outbox.sent = outbox.waiting.splice(0);
      this.keep();
    }
    const answer = await this.carry().catch((error) => this.giveUp(error));
    // A full disk may have room at the next try, which must then count as a new task.
    if (!answer.ok) outbox.waiting.unshift(...outbox.sent.splice(0));
    succeeded(answer);
    outbox.sent = [];
    if (answer.stale) outbox.waiting = [];
    const before = this.sections;
    this.take(answer);
    /** @type {{edit: Edit, error: {text: string}}[]} */
    const refused = answer.refused ?? [];
    this.onAnswer(
      refused.map(({ edit, error }) => ({
        section: before[edit.section ?? -1],
        key: edit.do === "replace" ? WHOLE_TEXT : edit.key,
        text: error.text,
      })),
      Boolean(answer.stale),
    );
  }

  async carry() {
    const { version, key, sent } = this.outbox;
    const typed = sent.filter((edit) => edit.do === "replace").pop();
    if (typed) await upload(this.folder, `${PROGRAMME}.typed`, String(typed.value));
    const edits = sent.map((edit) => (edit.do === "replace" ? { do: edit.do } : edit));
    return post(`programme/${this.folder}`, { key, version, edits });
  }

  /**
   * Edits that can never be sent, such as a paste of many pages, must not hold up all later ones.
   * They count as refused, by a request that has no edits.
   * @param {unknown} error
   */
  async giveUp(error) {
    if (!(error instanceof Refusal && HOPELESS.includes(error.status))) throw error;
    const { version, sent } = this.outbox;
    const answer = await post(`programme/${this.folder}`, { key: newKey(), version, edits: [] });
    const text = _("That could not be saved. It is too long, or has a sign that cannot be shown.");
    return { ...answer, refused: sent.map((edit) => ({ edit, error: { text } })) };
  }

  /**
   * Each section stays the same object wherever it has moved, so forms can go on using theirs.
   * @param {{version: string, text: string, sections: ?Outline[], controls: Record<string, Control[]>, origins?: number[]}} answer
   */
  take({ version, text, sections, controls, origins = [] }) {
    const before = this.sections;
    for (const section of before) section.index = -1;
    this.sections = (sections ?? []).map((outline, index) =>
      Object.assign(before[origins[index]] ?? new Section(), outline, { index }),
    );
    for (const edit of this.outbox.waiting)
      for (const member of /** @type {const} */ (["section", "other"]))
        if (Number(edit[member]) >= 0) edit[member] = origins.indexOf(Number(edit[member]));
    Object.assign(this, { text, controls });
    this.outbox.version = version;
    this.keep();
  }

  keep() {
    remember(`edits-${this.folder}`, this.isStored ? null : this.outbox);
  }
}

/**
 * A programme's title, date and number of games, as it is stored; none if it cannot be read.
 * @param {string} folder
 */
export async function summaryOf(folder) {
  /** @type {Outline[]} */
  const sections = (await get(`programme/${folder}`)).sections ?? [];
  const games = sections.filter(({ kind }) => kind === "game").length;
  return {
    title: sections[0]?.settings.title?.items[0],
    date: sections[0]?.settings.date?.items[0] ?? "",
    games,
  };
}
