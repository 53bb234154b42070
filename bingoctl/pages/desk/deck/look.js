// The choices around a deck's list: its kind and grid, its title and design, and its paper.

import { _ } from "../../shared/texts.js";
import { succeeded, upload } from "../core/api.js";
import { formatName } from "../core/decks.js";
import { choosePaper, chosenPaper, paperSizes } from "../core/paper.js";
import {
  across,
  button,
  buttons,
  checkField,
  choiceField,
  errorSlot,
  fileButton,
  selectField,
  textField,
} from "../parts/form.js";
import { CLIP_SECONDS, clipsOf, formatOf } from "./draft.js";
import { PICTURE_KINDS } from "./pictures.js";
import { ownName, storedName } from "./uploads.js";

/**
 * @typedef {import("./draft.js").Form} Form
 * @typedef {{formats: string[], title: boolean, logo: boolean}} Design What one has places for.
 */

const SIZES = ["3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "7x7", "75"];
const SIDES = [3, 4, 5, 6, 7];
const BUILT_IN = ["classic.svg", "babyshower.svg"];

export function showChoices() {
  return [
    ["picture", _("The picture")],
    ["both", _("The picture and its name")],
    ["text", _("Only the name")],
  ];
}

/** @param {Form} form */
export function hasCenter(form) {
  return ["75", "5x5", "7x7"].includes(formatOf(form));
}

/**
 * @param {string} format
 * @param {string} value
 * @param {(perPage: string) => void} onInput
 */
export function perPageField(format, value, onInput) {
  const counts = format === "90" ? ["1", "2"] : ["1", "2", "4", "6", "9"];
  const label = format === "90" ? _("Strips on a page") : _("Cards on a page");
  return selectField(
    label,
    value,
    counts.map((count) => [count, count]),
    onInput,
    { name: "per-page" },
  );
}

/**
 * The changes that give a form a format that a design can hold.
 * @param {Form} form
 * @param {Design} design
 * @returns {Partial<Form>}
 */
function gridFor(form, { formats }) {
  const grid = formats.find((format) => format.includes("x"));
  const numbers = formats.find((format) => format !== grid);
  if (form.imported || formats.includes(formatOf(form))) return {};
  if (grid && (form.kind === "words" || !numbers)) return { kind: "words", size: grid };
  return { kind: numbers, perPage: numbers === "90" ? "1" : form.perPage };
}

export class Look {
  /**
   * @param {import("./draft.js").Draft} draft
   * @param {import("./pictures.js").Pictures} pictures
   * @param {() => void} render Builds the fields again.
   */
  constructor(draft, pictures, render) {
    this.draft = draft;
    this.pictures = pictures;
    this.render = render;
    /** @type {Map<string, Design>} */
    this.designs = new Map();
  }

  /** @param {string} file */
  async examine(file) {
    const design =
      this.designs.get(file) ?? succeeded(await this.draft.task("design", { file })).output;
    this.designs.set(file, design);
    return design;
  }

  /** Learns what the form's design has places for. The preview says if it cannot be read. */
  async learn() {
    const { design } = this.draft.form;
    if (design && !this.designs.has(design)) await this.examine(design).then(this.render, () => {});
  }

  /** An upload decides the grid. */
  ownDesign() {
    const { design } = this.draft.form;
    return BUILT_IN.includes(design) ? undefined : this.designs.get(design);
  }

  /**
   * A design that cannot hold the new kind of card gives way to the plain one.
   * @param {Partial<Form>} changes
   */
  choose(changes) {
    const { draft } = this;
    const { design } = draft.form;
    const own = this.ownDesign();
    const before = formatOf(draft.form);
    draft.change({
      ...changes,
      ownDesign: changes.ownDesign ?? (own ? design : draft.form.ownDesign),
    });
    const chosen = this.designs.get(draft.form.design);
    if (
      own &&
      chosen === own &&
      draft.form.kind === "words" &&
      own.formats.some((each) => each.includes("x"))
    )
      draft.change(gridFor(draft.form, own));
    else if (chosen && !draft.form.imported && !chosen.formats.includes(formatOf(draft.form)))
      draft.change({ design: "" });
    // A pattern is for one format.
    if (formatOf(draft.form) !== before && !changes.play)
      draft.change({ play: { ...draft.form.play, patterns: [] } });
    this.render();
  }

  /**
   * @param {string} design
   * @param {Partial<Form>} [more]
   */
  async chooseDesign(design, more = {}) {
    const grid = design ? gridFor(this.draft.form, await this.examine(design)) : {};
    this.choose({ design, ...grid, ...more });
  }

  kindField() {
    const kinds = [
      ["75", formatName("75"), "5 × 5"],
      ["90", formatName("90"), "3 × 9"],
      ["80", formatName("80"), "4 × 4"],
      ["30", formatName("30"), "3 × 3"],
      ["words", _("Words"), _("pictures or songs")],
    ];
    return choiceField(_("What is on the cards"), this.draft.form.kind, kinds, (kind) =>
      this.choose({ kind, perPage: kind === "90" ? "1" : "2" }),
    );
  }

  gridFields() {
    const { size, heads, rows, show } = this.draft.form;
    const own = this.ownDesign();
    const usual = heads.length ? SIDES.map((side) => `${side}x${heads.length}`) : SIZES;
    const sizes = own?.formats.filter((each) => each === "75" || each.includes("x")) ?? usual;
    const named = (/** @type {string} */ each) => [
      each,
      each === "75" ? _("75 words under B I N G O") : formatName(each),
    ];
    return across(
      selectField(
        _("Squares on a card"),
        size,
        [...new Set([...sizes, size])].map(named),
        (chosen) => this.choose({ size: chosen }),
        { name: "format", hint: own && _("Your design decides this.") },
      ),
      clipsOf(this.draft.form).length > 0 &&
        selectField(
          _("Seconds of each song"),
          this.draft.form.clipSeconds,
          CLIP_SECONDS.map((seconds) => [seconds, _("{1} s", seconds)]),
          (clipSeconds) => this.draft.change({ clipSeconds }),
          { name: "clip-seconds" },
        ),
      rows.some(({ picture }) => picture) &&
        selectField(
          _("A square shows"),
          show,
          showChoices(),
          (chosen) => this.draft.change({ show: chosen, isShowChosen: true }),
          { name: "show" },
        ),
    );
  }

  designFields() {
    const { draft } = this;
    const { form } = draft;
    const [designSlot, logoSlot] = [errorSlot("upload-design"), errorSlot("logo")];
    const places = this.designs.get(form.design);
    const own = form.design && !BUILT_IN.includes(form.design) ? form.design : form.ownDesign;
    const classics = [
      [BUILT_IN[0], _("Classic")],
      [BUILT_IN[1], _("Baby shower")],
    ];
    const designs = [
      ["", _("Plain")],
      ...(["75", "5x5"].includes(formatOf(form)) ? classics : []),
      ...(own ? [[own, own === "design.svg" ? _("My own") : ownName(own)]] : []),
    ];
    const takeDesign = async (/** @type {File[]} */ [file]) => {
      const stored = storedName(file.name);
      await upload(draft.folder, stored, file);
      await this.chooseDesign(stored, { ownDesign: stored });
    };
    const takeLogo = async (/** @type {File[]} */ [file]) =>
      this.choose({ logo: await this.pictures.take(file) });
    const chooseDesign = (/** @type {string} */ design) =>
      this.chooseDesign(design).catch(() => this.choose({ design }));

    return [
      across(
        textField(_("Title"), form.title, (title) => draft.change({ title }), {
          name: "title",
          hint:
            places?.title === false
              ? _("This design does not print it. It only names these cards.")
              : "",
        }),
        selectField(_("Design"), form.design, designs, chooseDesign, {
          name: "template",
          hint:
            form.logo && places?.logo === false ? _("This design has no place for the logo.") : "",
        }),
      ),
      buttons(
        form.logo
          ? button(_("Remove the logo"), "", () => this.choose({ logo: "" }))
          : fileButton(_("Add a logo"), { accept: PICTURE_KINDS }, takeLogo, logoSlot),
        fileButton(_("Upload an SVG design"), { accept: ".svg" }, takeDesign, designSlot),
        hasCenter(form) &&
          !form.imported &&
          checkField(_("Free centre"), form.free, (free) => draft.change({ free })),
      ),
      logoSlot,
      designSlot,
    ];
  }

  paperFields() {
    const { draft } = this;
    const { form } = draft;
    const setPaper = (/** @type {string} */ paper) => (choosePaper(paper), draft.change({ paper }));
    return across(
      textField(_("How many cards"), form.count, (count) => draft.change({ count }), {
        name: "number",
        mode: "numeric",
      }),
      perPageField(form.kind, form.perPage, (perPage) => draft.change({ perPage })),
      selectField(_("Paper"), form.paper || chosenPaper(), paperSizes(), setPaper),
    );
  }
}
