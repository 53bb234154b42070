// Labelled controls, each with a place for its error.

import { findAll, h } from "../../shared/dom.js";
import { icon } from "./icon.js";
import { toast } from "./page.js";

/**
 * @typedef {import("../../shared/dom.js").Child} Child
 * @typedef {{name?: string, hint?: string, mode?: string, placeholder?: string, rows?: number}} Extras
 */

/** The longest that the two clicks of a double click are apart. */
export const DOUBLE_CLICK_MS = 600;
const TYPED_INTO = ":is(textarea, input:not([type]))";
let fields = 0;

/** @param {string} [name] The fields whose errors it shows, with spaces between them. */
export function errorSlot(name = "") {
  return h("p", { class: "error", role: "alert", id: `error-${++fields}`, "data-error": name });
}

/**
 * @param {Element} slot
 * @param {string} message
 */
export function setError(slot, message) {
  if (slot.textContent === message) return;
  slot.textContent = message;
  document
    .querySelector(`[aria-describedby~="${slot.id}"]`)
    ?.setAttribute("aria-invalid", String(message !== ""));
}

/**
 * @param {Element} within
 * @param {string} name
 */
function slotFor(within, name) {
  return findAll("[data-error]", within).find(
    ({ dataset: { error = "" } }) => error === name || (name && error.split(" ").includes(name)),
  );
}

/** @param {Element} slot */
function unfold(slot) {
  let fold = slot.closest("details");
  for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/**
 * Shows errors beside the fields that they name, and takes away all others.
 * @param {Element} within
 * @param {Record<string, string>} errors One whose field is not there goes to the slot without a name.
 */
export function showErrors(within, errors) {
  const placed = Object.entries(errors).map(([name, message]) => ({
    slot: slotFor(within, name) ?? slotFor(within, ""),
    message,
  }));
  for (const slot of findAll("[data-error]", within)) {
    const messages = placed.filter((each) => each.slot === slot).map(({ message }) => message);
    setError(slot, messages.join("\n"));
    if (slot.textContent) unfold(slot);
  }
}

/**
 * Opens the folds around a field's control, scrolls to it, and gives it the focus. The focus stays
 * where the host is typing, unless they have just sent that form.
 * @param {Element} within
 * @param {string} name
 * @returns {boolean} Whether there is such a field.
 */
export function reveal(within, name) {
  const slot = slotFor(within, name);
  if (!slot) return false;
  const control = document.querySelector(`[aria-describedby~="${slot.id}"]`);
  const isTyping = document.activeElement?.matches(`${TYPED_INTO}:not(form *)`);
  unfold(slot);
  (control?.closest(".field") ?? slot).scrollIntoView({ block: "nearest" });
  if (control instanceof HTMLElement && !isTyping) control.focus({ preventScroll: true });
  return true;
}

/**
 * Shows a failure beside the control that its field names, or else in the slot without a name, and
 * brings that into view.
 * @param {Element} within
 * @param {Error & {field?: string}} failure
 */
export function showFailure(within, { message, field = "" }) {
  showErrors(within, { [field]: message });
  if (!reveal(within, field)) reveal(within, "");
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Extras} extras
 */
export function field(label, control, { name = "", hint }) {
  const slot = errorSlot(name || `field-${fields}`);
  control.id = `field-${fields}`;
  control.setAttribute("aria-describedby", hint ? `${slot.id} hint-${fields}` : slot.id);
  const help = hint && h("small", { id: `hint-${fields}` }, hint);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, help, slot);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onInput
 * @param {Extras} [extras]
 */
export function textField(label, value, onInput, extras = {}) {
  const { mode, placeholder, rows } = extras;
  const input = h(rows ? "textarea" : "input", {
    inputmode: mode,
    placeholder,
    rows,
    autocomplete: "off",
  });
  input.value = value;
  input.addEventListener("input", () => onInput(input.value));
  return field(label, input, extras);
}

/**
 * @param {string} label
 * @param {string} value One that is not among the choices is added to them.
 * @param {string[][]} choices Values and their labels.
 * @param {(value: string) => void} onInput
 * @param {Extras} [extras]
 */
export function selectField(label, value, choices, onInput, extras = {}) {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  const select = h(
    "select",
    {},
    ...all.map(([each, words]) => h("option", { value: each }, words)),
  );
  select.value = value;
  select.addEventListener("change", () => onInput(select.value));
  return field(label, select, extras);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onInput
 */
export function checkField(label, checked, onInput) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onInput(box.checked));
  return h("label", { class: "check" }, box, label);
}

/**
 * Radio buttons, as tiles.
 * @param {string} label
 * @param {string} value
 * @param {string[][]} choices Values, their labels, and any details.
 * @param {(value: string) => void} onInput
 */
export function choiceField(label, value, choices, onInput) {
  const name = `choice-${++fields}`;
  const isWordy = choices.some(([, title, detail]) => detail && title.length > 12);
  const tiles = choices.map(([each, title, detail]) => {
    const radio = h("input", {
      type: "radio",
      name,
      checked: each === value,
      onchange: () => onInput(each),
    });
    return h(
      "label",
      { class: "choice" },
      radio,
      h("span", {}, h("strong", {}, title), detail && h("small", {}, detail)),
    );
  });
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h("div", { class: `choices ${isWordy ? "wraps" : ""}` }, ...tiles),
  );
}

/**
 * Makes work that ignores a second start until it is over and a double click has passed.
 * @param {HTMLElement} control
 * @param {() => unknown} work
 * @param {Element} [slot] For its error, which is otherwise a toast. In a form, an error goes to the
 *   control that its field names, if that is there.
 */
export function guarded(control, work, slot) {
  return async () => {
    if (control.getAttribute("aria-disabled") === "true") return;
    const lull = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
    control.setAttribute("aria-disabled", "true");
    control.classList.add("busy");
    const within = slot?.closest("form");
    try {
      if (within) showErrors(within, {});
      if (slot) setError(slot, "");
      await work();
    } catch (error) {
      const failure = /** @type {Error & {field?: string}} */ (error);
      if (!slot?.isConnected) toast(failure.message);
      else if (within && failure.field && slotFor(within, failure.field))
        showFailure(within, failure);
      else setError(slot, failure.message);
    }
    control.classList.remove("busy");
    await lull;
    control.removeAttribute("aria-disabled");
  };
}

/**
 * @param {Child | Child[]} label
 * @param {string} look
 * @param {() => unknown} work
 * @param {Element} [slot]
 */
export function button(label, look, work, slot) {
  const element = h("button", { type: "button", class: look }, ...[label].flat());
  element.addEventListener("click", guarded(element, work, slot));
  return element;
}

/**
 * @param {import("./icon.js").IconName} drawing
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(drawing, label, onclick) {
  return h(
    "button",
    { type: "button", class: "quiet square", "aria-label": label, title: label, onclick },
    icon(drawing),
  );
}

/**
 * A form that ENTER or its button sends.
 * @param {HTMLButtonElement} submit Somewhere in the content.
 * @param {() => unknown} work
 * @param {Element} slot
 * @param {Child[]} content
 */
export function form(submit, work, slot, ...content) {
  const send = guarded(submit, work, slot);
  return h(
    "form",
    { onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), send()) },
    ...content,
  );
}

/**
 * @param {string} label
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} kinds
 * @param {(files: File[]) => unknown} work
 * @param {Element} [slot]
 */
export function fileButton(label, kinds, work, slot) {
  const input = h("input", { type: "file", hidden: true, ...kinds });
  const element = h("button", { type: "button", onclick: () => input.click() }, label);
  input.addEventListener("change", () => {
    const files = Array.from(input.files ?? []);
    input.value = "";
    element.removeAttribute("aria-disabled");
    if (files.length) guarded(element, () => work(files), slot)();
  });
  return h("span", {}, element, input);
}

/** @param {Child[]} content */
export function across(...content) {
  return h("div", { class: "across" }, ...content);
}

/** @param {Child[]} content */
export function buttons(...content) {
  return h("div", { class: "buttons" }, ...content);
}

/**
 * @param {string} label
 * @param {Child[]} content
 */
export function folded(label, ...content) {
  return h("details", {}, h("summary", {}, label), h("div", { class: "stack" }, ...content));
}

/**
 * Builds a form again, and leaves the focus and the open folds where they were.
 * @param {HTMLElement} element
 * @param {Child[]} content
 */
export function rebuild(element, ...content) {
  const controls = () => findAll("input, select, textarea, button, summary", element);
  const focused = controls().findIndex((each) => each === document.activeElement);
  const { selectionStart: start, selectionEnd: end } = /** @type {HTMLInputElement} */ (
    controls()[focused] ?? {}
  );
  const open = findAll("details", element).map((each) => each.hasAttribute("open"));
  element.replaceChildren(.../** @type {Node[]} */ (content.filter(Boolean)));
  const folds = findAll("details", element);
  if (folds.length === open.length)
    folds.forEach((each, i) => each.toggleAttribute("open", open[i]));
  const control = controls()[focused];
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement && control.type === "text" && typeof start === "number") {
    control.setSelectionRange(start, end);
  }
}
