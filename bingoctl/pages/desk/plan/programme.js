// A programme's file, edited in place, so that its comments and whatever the forms do not show stay
// as they were typed. It judges nothing: `night check` does that.

export const PROGRAMME = "night.ini";

const HEADING = /^\s*\[\s*([^\s:=\]]+)[\s:=]*(.*?)\s*\]\s*([#;].*)?$/;
const SETTING = /^\s*([^#;[=:\s][^=:]*?)\s*[=:](.*)$/;
const QUOTED = /"[^"]*"|“[^”]*”|«[^»]*»/.source;
const COMMENT = /\s(?:;|#(?:#|$|\s(?!\d*(?:,|$))))/.source;
const VALUE = new RegExp(`^((?:${QUOTED}|.)*?)(\\s*${COMMENT}.*)?$`);
const ITEM = new RegExp(`(?:${QUOTED}|[^,]|,(?!\\s|$))+`, "g");

/** @param {string} line */
function readSetting(line) {
  const [, key = "", rest = ""] = SETTING.exec(line) ?? [];
  const [, value = "", comment = ""] = VALUE.exec(rest) ?? [];
  return {
    key: key.toLowerCase().replace(/[ _]/g, "-").replace("color", "colour"),
    value: value.trim(),
    comment,
  };
}

/** @param {string} text */
function unquote(text) {
  return new RegExp(`^(?:${QUOTED})$`).test(text) ? text.slice(1, -1) : text;
}

/**
 * @param {string} text
 * @param {boolean} isItem Of a list, in which a comma would part it.
 */
function quote(text, isItem) {
  if (unquote(text) !== text) return text;
  if (!new RegExp(isItem ? `${COMMENT}|,(\\s|$)` : COMMENT).test(` ${text}`)) return text;
  return text.includes('"') ? `«${text}»` : `"${text}"`;
}

export class Section {
  /** @param {string[]} lines The comments just above its heading, and all up to the next one's. */
  constructor(lines) {
    this.lines = lines;
  }

  get headingAt() {
    return this.lines.findIndex((line) => HEADING.test(line));
  }

  get kind() {
    return HEADING.exec(this.lines[this.headingAt] ?? "")?.[1].toLowerCase() ?? "";
  }

  get name() {
    return unquote(HEADING.exec(this.lines[this.headingAt] ?? "")?.[2] ?? "") || this.text("name");
  }

  set name(name) {
    this.lines[this.headingAt] = `[${`${this.kind} ${name.trim()}`.trim()}]`;
    this.write("name", "");
  }

  /** @param {string} key */
  find(key) {
    return this.lines.findIndex((line) => readSetting(line).key === key);
  }

  /** @param {string} key */
  text(key) {
    return unquote(readSetting(this.lines[this.find(key)] ?? "").value);
  }

  /**
   * @param {string} key
   * @param {boolean} [asTyped] Keeps the quotes, which make a gift of what looks like money.
   */
  list(key, asTyped = false) {
    const items = readSetting(this.lines[this.find(key)] ?? "").value.match(ITEM) ?? [];
    return items.map((item) => (asTyped && /\d/.test(item) ? item.trim() : unquote(item.trim())));
  }

  /**
   * @param {string} key
   * @param {string | string[]} value An empty one removes the key.
   */
  write(key, value) {
    const text = Array.isArray(value)
      ? value.map((item) => quote(item.trim(), true)).join(", ")
      : quote(value.trim(), false);
    const at = this.find(key);
    const line = text ? [`${key} = ${text}${readSetting(this.lines[at] ?? "").comment}`] : [];
    const last = this.lines.map((each) => readSetting(each).key !== "").lastIndexOf(true);
    if (at >= 0) this.lines.splice(at, 1, ...line);
    else this.lines.splice(Math.max(last, this.headingAt) + 1, 0, ...line);
  }
}

export class Programme {
  /** @param {string} text */
  constructor(text) {
    this.sections = [new Section([])];
    for (const line of text.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/)) {
      const { lines } = this.sections[this.sections.length - 1];
      if (HEADING.test(line)) {
        const end = lines.map((each) => /^\s*[#;]/.test(each)).lastIndexOf(false);
        const above = lines[end]?.trim() ? [] : lines.splice(end + 1);
        this.sections.push(new Section([...above, line]));
      } else {
        lines.push(line);
      }
    }
  }

  toString() {
    return `${this.sections.flatMap(({ lines }) => lines).join("\n")}\n`;
  }

  /** @param {string[]} kinds */
  all(...kinds) {
    return this.sections.filter(({ kind }) => kinds.includes(kind));
  }

  /**
   * Adds a section after the last of its like.
   * @param {string} kind
   * @param {string} name
   * @param {Record<string, string>} settings
   */
  add(kind, name, settings) {
    const section = new Section([`[${kind}]`, ""]);
    const like = (
      ["game", "break"].includes(kind) ? this.all("game", "break") : this.all(kind)
    ).pop();
    const at = kind === "night" ? 1 : like ? this.sections.indexOf(like) + 1 : this.sections.length;
    section.name = name;
    for (const [key, value] of Object.entries(settings)) section.write(key, value);
    this.sections.splice(at, 0, section);
    this.spaceOut();
    return section;
  }

  /** @param {Section} section */
  remove(section) {
    this.sections = this.sections.filter((each) => each !== section);
  }

  /**
   * @param {Section} one
   * @param {Section} other
   */
  swap(one, other) {
    this.sections = this.sections.map((each) =>
      each === one ? other : each === other ? one : each,
    );
    this.spaceOut();
  }

  spaceOut() {
    for (const { lines } of this.sections.slice(0, -1))
      if (lines[lines.length - 1]?.trim()) lines.push("");
  }

  /**
   * The section and the key that a line of the file belongs to.
   * @param {number} line From 1.
   */
  locate(line) {
    let left = line - 1;
    for (const section of this.sections) {
      if (left < section.lines.length)
        return { section, key: readSetting(section.lines[left] ?? "").key };
      left -= section.lines.length;
    }
    return null;
  }
}
