// The form that asks for a player's name.

import { find } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { explain } from "./refusals.js";

const form = find("#naming");
const field = /** @type {HTMLInputElement} */ (find("#player"));

/**
 * Returns a function that shows the form if the seat needs a name, and says whether it does.
 * @param {import("./seat.js").Seat} seat
 */
export function makeNaming(seat) {
  field.value = recall("name") ?? "";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    remember("name", field.value.trim());
    find("#naming button").toggleAttribute("disabled", true);
    await seat.take({ name: field.value.trim() });
    find("#naming button").toggleAttribute("disabled", false);
  });

  return () => {
    const { refusal } = seat;
    const wasHidden = form.hidden;
    form.hidden = !["name_needed", "bad_name", wasHidden || "failed"].includes(refusal);
    find("#name-hint").textContent = explain(refusal);
    field.setAttribute("aria-invalid", String(refusal === "bad_name"));
    if (wasHidden && !form.hidden) field.focus();
    return !form.hidden;
  };
}
