// A clip in the table: a button to hear it, and where in its song it starts.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { listenButton } from "../parts/listen.js";
import { ownName } from "./uploads.js";

/**
 * Says where a clip starts while its box is empty.
 * @param {HTMLElement} box
 * @param {import("./songs.js").Songs} songs
 */
export function showUsualStart(box, songs) {
  box.setAttribute("placeholder", songs.find({ clip: box.dataset.clip ?? "" })?.start ?? "");
}

/**
 * @param {import("./songs.js").Clip} clue
 * @param {import("./songs.js").Songs} songs
 * @param {(work: () => Promise<unknown>) => void} attempt Does work, and shows its failure.
 * @param {() => void} onEdit
 */
export function makeClip(clue, songs, attempt, onEdit) {
  const name = ownName(clue.clip);
  const fail = (/** @type {Error} */ error) => attempt(() => Promise.reject(error));
  const listen = listenButton(name, () => songs.urlOf(clue), fail);
  const start = h("input", {
    class: "start",
    "data-clip": clue.clip,
    "aria-label": _("The clip of {1} starts at", name),
    value: clue.start ?? "",
    autocomplete: "off",
  });
  start.addEventListener("input", () => ((clue.start = start.value.trim()), onEdit()));
  start.addEventListener("keydown", ({ key }) => key === "Enter" && listen.play());
  showUsualStart(start, songs);
  return [
    listen.element,
    start,
    h("small", { title: name }, clue.seconds && `${_("{1} s", clue.seconds)} · `, name),
  ];
}
