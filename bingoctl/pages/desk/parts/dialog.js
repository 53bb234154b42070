// Questions that stop everything else.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { buttons, errorSlot, form, iconButton } from "./form.js";

/** @typedef {import("../../shared/dom.js").Child} Child */

/**
 * Shows a dialog, which is gone once it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", _("Close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    ...content,
    close,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks, and does the work before it closes, so that an error is shown beside what was typed. Unless
 * there is a field, the focus is on Cancel: a stray key says no.
 * @param {string} title
 * @param {Child[]} content
 * @param {Child} yes
 * @param {() => unknown} work
 * @returns {Promise<boolean>} Whether it was done.
 */
export function askAndDo(title, content, yes, work) {
  const slot = errorSlot();
  const submit = h("button", { class: "primary" }, yes);
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, _("Cancel"));
  const finish = async () => (await work(), dialog.close("done"));
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    title,
    form(submit, finish, slot, ...content, slot, buttons(cancel, submit)),
  );
  // The second half of the double click that opened it must not answer it.
  submit.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "done")),
  );
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {string} yes
 * @param {() => unknown} [work]
 */
export function confirm(title, detail, yes, work = () => {}) {
  return askAndDo(title, [h("p", {}, detail)], yes, work);
}

/**
 * Shows buttons in a dialog that closes as soon as one of them is pressed.
 * @param {string} title
 * @param {Child[]} tools
 */
export function openMenu(title, ...tools) {
  const dialog = openDialog(title, h("div", { class: "menu" }, ...tools));
  dialog.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".menu > *") && dialog.close(),
    true,
  );
}
