// Who is playing on a phone.

import { h, refill } from "../../shared/dom.js";
import { _, when } from "../../shared/texts.js";
import { attempt, run } from "../core/api.js";
import { confirm } from "./dialog.js";
import { button } from "./form.js";
import { panel, row, rows } from "./page.js";

/**
 * As `bingo seats --json` gives it.
 * @typedef {{name: string, cards: number[], books?: number[], room?: string, away_since?: string}} Seat
 */

const SEATS_MS = 4000;

/** @param {Seat} seat */
function nameOf({ name, cards, books }) {
  return name || (books ? _("Book {1}", books[0]) : _("Card # {1}", cards[0]));
}

/**
 * @param {Seat} seat One that was dealt.
 * @param {() => unknown} reload
 */
function seatRow(seat, reload) {
  const { cards, room, away_since: away } = seat;
  const remove = () =>
    confirm(
      _("Remove {1}", nameOf(seat)),
      _("Their cards win nothing more. They can join again, and then play from the next game."),
      _("Remove"),
      () =>
        run("seats", { operands: ["remove", String(cards[0])], options: { name: room } }).then(
          reload,
        ),
    );
  const detail = [_("Card # {1}", cards.join(", ")), away && _("Not seen since {1}", when(away))];
  const control = button(_("Remove"), "quiet", remove);
  control.setAttribute("aria-label", _("Remove {1}", nameOf(seat)));
  return row(nameOf(seat), detail.filter(Boolean).join(" · "), control);
}

/**
 * A list that keeps itself up to date while it is on the page.
 * @param {(seat: Seat) => boolean} isListed
 * @param {string} [ifEmpty]
 */
export function makeSeats(isListed, ifEmpty = "") {
  const element = h("div", {});

  async function load() {
    const { output } = await attempt("seats").catch(() => ({ output: null }));
    /** @type {Seat[]} */
    const seats = (output?.seats ?? []).filter(isListed);
    refill(element, seats, () => {
      const [bought, dealt] = [true, false].map((has) =>
        seats.filter(({ books }) => Boolean(books) === has),
      );
      if (!seats.length) return ifEmpty ? [h("p", { class: "dim" }, ifEmpty)] : [];
      return [
        panel(
          _("Joined on phones: {1}", seats.length),
          bought.length > 0 && h("p", {}, bought.map(nameOf).join(", ")),
          dealt.length > 0 && rows(dealt.map((seat) => seatRow(seat, load))),
        ),
      ];
    });
  }

  async function keepLoading() {
    await load();
    setTimeout(() => element.isConnected && keepLoading(), SEATS_MS);
  }
  keepLoading();
  return element;
}
