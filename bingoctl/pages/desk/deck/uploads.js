// The names of a deck's uploads. Each gets one of its own, so no file that a print run was made with
// is ever replaced. bingoctl/desk/labels.c takes the mark off again in messages.

const MARK = /^[0-9a-z]{8}~/;
/** Characters, each of which may take four bytes of a name. */
const LONGEST = 40;
/** Bytes. */
const LONGEST_SONG = 180;

export function randomMark() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
}

/**
 * The name that the host knows a file by.
 * @param {string} path
 */
export function ownName(path) {
  return path.replace(/^.*[/\\]/, "").replace(MARK, "");
}

/** @param {string} name */
export function stemOf(name) {
  return name.replace(/(.)\.\w{1,8}$/, "$1");
}

/** @param {string} name As the host's file is called. */
export function storedName(name) {
  const own = ownName(name).normalize();
  const stem = stemOf(own);
  const plain = [...stem.replace(/[\p{C}\s]+/gu, " ").trim()].slice(0, LONGEST).join("");
  return `${randomMark()}~${plain}${own.slice(stem.length)}`;
}

/**
 * Songs keep their own names, from which their titles may come, so each upload has a folder of its own.
 * @param {string} name As the host's file is called.
 */
export function songName(name) {
  const own = name
    .normalize()
    .replace(/[\p{C}\s\\]+/gu, " ")
    .replace(/^[. ]+/, "");
  const stem = [...stemOf(own)];
  const extension = own.slice(stem.join("").length);
  while (new Blob(stem).size > LONGEST_SONG) stem.pop();
  return stem.join("") + extension;
}

/**
 * By name, with 2 before 10.
 * @param {File[]} files
 */
export function inOrder(files) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...files].sort((a, b) => compare(a.name, b.name));
}
