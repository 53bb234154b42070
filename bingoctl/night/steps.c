/* night next, skip, void, say and close: the steps through a programme. */
#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/night/verb.h"
#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_lines.h"
#include "bingoctl/present/night_phrase.h"
#include "common/wire/refusal.h"

static const struct option_spec options[] = {OPTIONS_VERB, {0}};

static enum status prepare_next(struct verb_call *call, struct error *err)
{
    (void)err;
    VERB_BODY(call, NEXT, next) = &message_empty;
    call->action->unsettled = args_has(call->args, "unsettled");
    return STATUS_DONE;
}

static void report_turn(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__ItemView *now = night_now(outcome->night);
    SCOPED(night_lines) lines = {0};

    if (!memo->json)
        night_lines_show(&lines, outcome->night);
    else if (now && !now->is_break)
        output_json(json_pack("{ss ss sI}", "item", "game", "name", now->name, "session",
                              (json_int_t)now->session));
    else
        output_json(json_pack("{ss}", "item", now ? "break" : "end"));
}

static const struct option_spec next_options[] = {
    {"unsettled", 0, NULL, N_("begin the first game without the books that sellers still hold")},
    OPTIONS_VERB,
    {0},
};

VERB(
    night_next, prepare_next, report_turn, .name = "night next",
    .summary = N_("end the finished game or the break, and start what follows"),
    .details = N_("Closes the game that is over, once its ties have had their time, and starts the "
                  "next game or break. 'bingo draw', 'undo' and 'verify' then act on that game."),
    .example = "bingo night next", .options = next_options);

static enum status prepare_skip(struct verb_call *call, struct error *err)
{
    (void)err;
    if (args_has(call->args, "undo"))
        VERB_BODY(call, UNSKIP, unskip) = &message_empty;
    else
        VERB_BODY(call, SKIP, skip) = &message_empty;
    return STATUS_DONE;
}

static void report_skip(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const bool skips = outcome->event->body_case == BINGO__NIGHT_EVENT__BODY_SKIPPED;
    const char *name = skips ? outcome->event->skipped : outcome->event->unskipped;

    if (memo->json)
        output_json(json_pack("{ss}", skips ? "skipped" : "next", name));
    else
        output_line(STYLE_PLAIN, skips ? _("Skipped: %s") : _("Comes next: %s"),
                    *name ? name : _("Break"));
}

static const struct option_spec skip_options[] = {
    {"undo", 0, NULL, N_("bring back the item that was skipped last, to come next")},
    OPTIONS_VERB,
    {0},
};

VERB(night_skip, prepare_skip, report_skip, .name = "night skip",
     .summary = N_("drop the next game or break"),
     .details = N_("Drops the item that would come next. The account says that it was skipped."),
     .example = "bingo night skip", .options = skip_options);

static enum status prepare_void(struct verb_call *call, struct error *err)
{
    g_autofree char *reason =
        g_strjoin(" ", args_has(call->args, "reason") ? args_value(call->args, "reason") : "",
                  call->args->operands[0], NULL);
    VERB_BODY(call, REPLAY, replay) = verb_text(call, "reason", reason);
    if (*call->action->replay)
        return STATUS_DONE;
    error_set_in(err, "reason", CODE_MISSING,
                 _("say why, for the account[[{terminal}, with {--reason}]]"));
    return STATUS_USAGE;
}

static const struct option_spec void_options[] = {
    {"reason", 0, "TEXT", N_("why, for the account")},
    OPTIONS_VERB,
    {0},
};

VERB(night_void, prepare_void, report_turn, .name = "night void", .operands = "[REASON]",
     .max_operands = 1, .joins_operands = true,
     .summary = N_("cancel this game, and play it again"),
     .details = N_("Cancels the game that is being played, with its wins, and starts it again with "
                   "a new draw. A timer waits for you to start it. The account keeps the void game "
                   "and the reason."),
     .example = "bingo night void --reason 'A ball was missing'", .options = void_options);

static enum status prepare_say(struct verb_call *call, struct error *err)
{
    (void)err;
    VERB_BODY(call, SAY, say) = verb_text(call, "text", call->args->operands[0]);
    return STATUS_DONE;
}

static void report_say(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    if (memo->json)
        output_json(json_pack("{ss}", "message", outcome->event->said));
    else
        output_remark(*outcome->event->said ? _("The message is on the screens.")
                                            : _("The message was taken down."));
}

VERB(night_say, prepare_say, report_say, .name = "night say", .operands = "[TEXT]",
     .max_operands = 1, .joins_operands = true, .summary = N_("put a message on the screens"),
     .details = N_("Shows a message on every display until the next game or break. Without a text, "
                   "takes it down."),
     .example = "bingo night say The bar closes at ten", .options = options);

static enum status prepare_close(struct verb_call *call, struct error *err)
{
    Bingo__NightClosed *closed = VERB_BODY(call, CLOSE, close) =
        MESSAGE_NEW(call->pool, night_closed);
    return args_number(call->args, "attendance", 1, LIMIT_BOOKS_SOLD, &closed->attendance, err)
               ? STATUS_DONE
               : STATUS_USAGE;
}

static void print_pot(const Bingo__Pot *pot, const char *currency)
{
    g_autoptr(GString) text = g_string_new(NULL);

    night_phrase_pot(text, pot, currency);
    output_line(STYLE_PLAIN, "%s", text->str);
}

/* Says which games a close has left without a ball, and returns their names. */
static json_t *note_unplayed(const Bingo__NightView *night)
{
    json_t *names = json_array();
    g_autoptr(GString) text = g_string_new(NULL);

    for (size_t i = 0; i < night->n_items; i++) {
        if (!night->items[i]->number || night->items[i]->begun)
            continue;
        json_array_append_new(names, json_string(night->items[i]->name));
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", night->items[i]->name);
    }
    if (text->len)
        output_note(CODE_RISK,
                    _("these games were not played: %s; if the night was closed too early, {bingo "
                      "night reopen} goes on with it"),
                    text->str);
    return names;
}

static void note_unsettled(const Bingo__NightOutcome *outcome)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (size_t i = 0; i < outcome->n_unsettled; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", outcome->unsettled[i]->name);
    if (names->len)
        output_note(
            CODE_RISK,
            _("these sellers still have books or money: %.400s[[{terminal}; {bingo seller pay} and "
              "{bingo seller return} still work, with {--night %s}]]"),
            names->str, DECIMAL(outcome->night->id));
}

static void report_close(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__NightView *night = outcome->night;
    const Bingo__Totals *totals = night->totals;
    json_auto_t *unplayed = note_unplayed(night);

    note_unsettled(outcome);
    if (memo->json) {
        output_json(json_pack("{sI sI so sO}", "night", (json_int_t)night->id, "net",
                              (json_int_t)totals->net, "jackpots", night_json_jackpots(night),
                              "not_played", unplayed));
        return;
    }
    output_line(STYLE_BOLD, _("Night %s is closed. Sales less refunds: %s. Prizes: %s. Net: %s."),
                DECIMAL(night->id), MONEY(totals->sales - totals->refunds, night->currency),
                MONEY(totals->prizes, night->currency), MONEY(totals->net, night->currency));
    for (size_t i = 0; i < night->n_jackpots; i++)
        print_pot(night->jackpots[i]->next, night->currency);
    output_remark(_("'bingo night account' prints the account, and with --pdf FILE one to sign."));
}

static const struct option_spec close_options[] = {
    {"attendance", 0, "N", N_("how many people came, if they were counted")},
    OPTIONS_VERB,
    {0},
};

VERB(night_close, prepare_close, report_close, .name = "night close",
     .summary = N_("close the night, and move its jackpots"),
     .details = N_(
         "Closes the open night, and says which games were not played. Nothing can be sold, "
         "refunded or entered afterwards, unless 'bingo night reopen' takes the close back."),
     .example = "bingo night close --attendance 112", .options = close_options);

static enum status prepare_reopen(struct verb_call *call, struct error *err)
{
    return night_option_read(call->args, call->args->operands[0], &VERB_BODY(call, REOPEN, reopen),
                             err)
               ? STATUS_DONE
               : STATUS_USAGE;
}

static void report_reopen(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__NightView *night = outcome->night;

    if (memo->json) {
        output_json(json_pack("{sI so}", "night", (json_int_t)night->id, "jackpots",
                              night_json_jackpots(night)));
        return;
    }
    output_line(STYLE_BOLD, _("Night %s is open again."), DECIMAL(night->id));
    for (size_t i = 0; i < night->n_jackpots; i++)
        print_pot(night->jackpots[i]->now, night->currency);
    output_remark(_("Sell books with 'bingo sell', and host the night with 'bingo night run'."));
}

VERB(night_reopen, prepare_reopen, report_reopen, .name = "night reopen", .operands = "[ID]",
     .max_operands = 1, .summary = N_("take back the close of a night"),
     .details = N_("Opens a closed night again, or the one that you closed last, where it stood "
                   "and on its own cards. Its jackpots go back too, so it is refused once a later "
                   "night has played for one of them."),
     .example = "bingo night reopen", .options = options);
