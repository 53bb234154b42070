// What a night adds to the calling: its steps, and the time between its games.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { run } from "../core/api.js";
import { act, position, refresh, state } from "../core/state.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { across, button, buttons, selectField, textField } from "../parts/form.js";
import { figures, link, notice, row, rows } from "../parts/page.js";

/** @typedef {import("../core/state.js").Night} Night */

/** @param {"now" | "to_come"} which */
export function itemThatIs(which) {
  return state.night?.items.find((item) => item.state === which);
}

/**
 * Makes work that is refused if the night has gone on while the host was being asked.
 * @param {() => unknown} work
 */
function unlessMoved(work) {
  const outline = () => JSON.stringify(state.night?.items.map((item) => [item.label, item.state]));
  const seen = outline();
  return async () => {
    await refresh();
    if (outline() !== seen) throw new Error(_("The night has gone on meanwhile. Look again."));
    return work();
  };
}

/** Starts what comes next. The first game waits for the host's word while sellers hold books. */
function goOn() {
  return act("next").catch(async (refusal) => {
    if (refusal.code !== "unsettled") throw refusal;
    const content = [
      notice("warning", refusal.message),
      h("p", {}, _("Those books will not play. Record their sales first, or take them back.")),
      link(_("Sellers"), "#sellers", "primary"),
    ];
    content[2].addEventListener("click", () => content[2].closest("dialog")?.close());
    const begin = () => act("next", "", position(), { unsettled: true });
    await askAndDo(_("Some books are not accounted for"), content, _("Begin without them"), begin);
  });
}

export function askNext() {
  const seen = position();
  // A claim that wins nothing is no reason to refuse.
  const outline = () =>
    JSON.stringify([state.night?.turn, state.game?.called, state.game?.view.wins]);
  const asked = outline();
  const next = itemThatIs("to_come");
  const { game } = state;
  const wins =
    game?.view.wins.map(({ heading, stage, takers }) =>
      h("p", {}, h("strong", {}, takers ? `${game.patterns[stage]?.title}: ${takers}` : heading)),
    ) ?? [];
  const warning =
    game && h("p", {}, _("After this, no tie can be claimed and no ball taken back."));
  const title = next ? _("Go on to {1}?", next.label) : _("End the last game?");
  return askAndDo(title, [...wins, warning], _("Go on"), () =>
    act("next", "", outline() === asked ? position() : seen),
  );
}

export function enterPaperWinner() {
  const typed = { book: "", kind: "", name: "", calls: "", stage: "" };
  const stages = (itemThatIs("now")?.stages ?? []).map(({ title, prize }, i) => [
    String(i + 1),
    [title, prize].filter(Boolean).join(" · "),
  ]);
  const unchosen = state.game?.view.prizes
    ? _("Choose the prize")
    : _("What is in play, or a tie on the same ball");
  const content = [
    across(
      textField(_("Book number"), "", (value) => (typed.book = value.trim()), { mode: "numeric" }),
      textField(_("Name"), "", (value) => (typed.name = value.trim()), { name: "name" }),
    ),
    textField(_("Kind of book, if there are several"), "", (value) => (typed.kind = value), {
      name: "book",
    }),
    stages.length > 1 &&
      selectField(
        _("What was won"),
        "",
        [["", unchosen], ...stages],
        (value) => (typed.stage = value),
        { name: "stage" },
      ),
    textField(_("Calls that it took"), "", (value) => (typed.calls = value), {
      name: "calls",
      mode: "numeric",
      hint: _("Only if you have not entered every ball."),
    }),
  ];
  let askedAbout = "";
  return askAndDo(_("Enter a winner"), content, _("Enter a winner"), () => {
    const winners = state.game?.view.wins.flatMap(({ shares = [] }) => shares) ?? [];
    const isRepeat = winners.some(({ book }) => book && book === Number(typed.book));
    if (isRepeat && askedAbout !== typed.book) {
      askedAbout = typed.book;
      throw new Error(
        _("Book {1} has just been entered. If this is a further win, press again.", typed.book),
      );
    }
    return run("night win", {
      operands: [typed.book, typed.name].filter(Boolean),
      options: { book: typed.kind, calls: typed.calls, stage: typed.stage },
    });
  });
}

function say() {
  let text = state.night?.message ?? "";
  const input = textField(_("Message"), text, (value) => (text = value), {
    name: "text",
    hint: _("Leave it empty to take the message down."),
  });
  return askAndDo(_("Message on the screens"), [input], _("Show it"), () =>
    run("night say", { operands: text ? [text] : [] }),
  );
}

function replay() {
  let reason = "";
  const content = [
    h("p", {}, _("Its wins are cancelled, and it starts again. The account keeps the reason.")),
    textField(_("Reason"), "", (value) => (reason = value), { name: "reason" }),
  ];
  const work = unlessMoved(() => run("night void", { options: { reason } }));
  return askAndDo(_("Void this game"), content, _("Void this game"), work);
}

/** The rarer things that a host does to a night. */
export function nightTools() {
  const next = itemThatIs("to_come");
  const skip = () =>
    confirm(
      _("Skip {1}?", itemThatIs("to_come")?.label ?? ""),
      _("It is left out, unless you bring it back under More."),
      _("Skip it"),
      unlessMoved(() => run("night skip")),
    );
  const skipped = state.night?.items.filter((item) => item.state === "skipped").pop();
  const unskip = () =>
    confirm(
      _("Bring back {1}", skipped?.label ?? ""),
      _("It comes next, on its own cards."),
      _("Bring it back"),
      unlessMoved(() => run("night skip", { options: { undo: true } })),
    );
  const unwin = () =>
    confirm(_("Take back the last winner"), _("You can enter it again."), _("Take it back"), () =>
      run("night win", { options: { undo: true } }),
    );
  return [
    button(_("Message on the screens"), "", say),
    next && button(_("Skip what comes next"), "", skip),
    skipped && button(_("Bring back {1}", skipped.label), "", unskip),
    itemThatIs("now")?.paper && button(_("Take back the last winner"), "", unwin),
    state.game && button(_("Void this game"), "", replay),
  ];
}

/** @param {Night} night */
function lead({ phase, break_ends: ends }) {
  if (phase === "end" && itemThatIs("to_come")) return [_("There is more to play"), ""];
  if (phase === "end")
    return [_("That was the last game"), _("Enter any other money, and close the night.")];
  if (phase !== "break")
    return [_("The doors are open"), _("A game plays the books that are sold by its first ball.")];
  const time = new Date(ends ?? 0).toLocaleTimeString(document.documentElement.lang, {
    timeStyle: "short",
  });
  return [itemThatIs("now")?.label ?? "", ends ? _("Until {1}", time) : ""];
}

/**
 * The welcome, a break, or the end.
 * @param {Night} night
 */
export function interval(night) {
  const next = itemThatIs("to_come");
  const [title, detail] = lead(night);
  const states = {
    to_come: "",
    now: _("Now"),
    done: _("Done"),
    skipped: _("Skipped"),
    void: _("Void"),
  };
  const items = night.items.map((item) => {
    const line = row(
      item.label,
      [item.summary, item.jackpot].filter(Boolean).join(" · "),
      states[item.state],
    );
    line.className = item.state;
    return line;
  });
  const onward =
    night.phase === "end" && !next
      ? link(_("Close the night"), `#account/${night.night}`, "gold large")
      : button(next ? _("Start {1}", next.label) : _("Go on"), "gold large", () => goOn());
  const sold = figures([[_("Books sold"), night.books_sold]]);
  return [
    h(
      "section",
      { class: "lead" },
      h("h2", {}, title),
      h("p", {}, detail),
      sold,
      buttons(onward),
      next && buttons(link(_("Sell books"), "#door")),
    ),
    h(
      "section",
      { class: "programme", tabindex: 0, "aria-label": _("Programme") },
      h("h2", {}, _("Programme")),
      rows(items),
    ),
  ];
}
