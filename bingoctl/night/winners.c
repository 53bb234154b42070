/* night win and night gift: what only the host can know of winners. */
#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/console/typed.h"
#include "bingoctl/night/verb.h"
#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_lines.h"
#include "bingoctl/present/night_phrase.h"

/* The operands are a number, a name, or both. Returns the name. */
static char *read_winner(struct verb_call *call, uint32_t *number)
{
    const struct args *args = call->args;
    const bool numbered = args->operands[0] && typed_card(args->operands[0], number, ERROR_IGNORED);
    g_autofree char *name =
        g_strjoin(" ", numbered ? "" : args->operands[0], args->operands[1], NULL);

    return verb_text(call, "name", args->operands[0] ? name : "");
}

static enum status prepare_win(struct verb_call *call, struct error *err)
{
    const struct args *args = call->args;
    if (args_has(args, "undo")) {
        VERB_BODY(call, UNWIN, unwin) = &message_empty;
        return STATUS_DONE;
    }
    Bingo__PaperWin *win = VERB_BODY(call, WIN, win) = MESSAGE_NEW(call->pool, paper_win);
    win->kind = verb_text(call, NULL, args_value(args, "book"));
    win->player = read_winner(call, &win->book);
    const bool ok = args_number(args, "stage", 1, LIMIT_STAGES, &win->stage, err) &&
                    args_number(args, "calls", 1, LIMIT_BALLS, &win->call, err);
    return ok ? STATUS_DONE : STATUS_USAGE;
}

static void report_win(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__ItemView *game = night_now(outcome->night);
    const bool entered = outcome->event->body_case == BINGO__NIGHT_EVENT__BODY_WON;
    SCOPED(night_lines) lines = {0};

    if (memo->json)
        output_json(game ? night_json_item(game) : json_object());
    else
        night_lines_show(&lines, outcome->night);
    if (entered && game && game->jackpot && game->jackpot->within && !outcome->event->won->call &&
        outcome->event->won->stage == game->n_stages)
        output_note(CODE_RISK, _("no ball was entered, so the jackpot is not won; if it was, take "
                                 "this back with {--undo} and enter it with {--calls}"));
}

static const struct option_spec win_options[] = {
    {"book", 0, "KIND", N_("the kind of book, where the night has several")},
    {"stage", 0, "N", N_("the stage that was won, in place of the one in play")},
    {"calls", 0, "N", N_("after how many calls, if the balls are not entered")},
    {"undo", 0, NULL, N_("take back the last winner that was entered")},
    OPTIONS_VERB,
    {0},
};

VERB(night_win, prepare_win, report_win, .name = "night win", .operands = "[BOOK] [NAME]",
     .max_operands = 2, .joins_operands = true,
     .summary = N_("enter a winner of a game on bought paper"),
     .details = N_(
         "Records a winner of the stage in play, in a game with 'deck = none'. A further "
         "winner before the next ball is a tie. With no balls entered, --stage says which it is."),
     .example = "bingo night win 17 Ana", .options = win_options);

static enum status prepare_gift(struct verb_call *call, struct error *err)
{
    Bingo__Gift *gift = VERB_BODY(call, GIFT, gift) = MESSAGE_NEW(call->pool, gift);
    (void)err;
    gift->kind = verb_text(call, NULL, args_value(call->args, "book"));
    gift->undo = args_has(call->args, "undo");
    gift->player = read_winner(call, &gift->card);
    return STATUS_DONE;
}

static void report_gift(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__Gift *gift = outcome->event->gift;
    if (memo->json)
        output_json(json_pack("{sI sI sI}", "card", (json_int_t)gift->card, "session",
                              (json_int_t)gift->session, "stage", (json_int_t)gift->stage));
    else if (gift->undo)
        output_line(STYLE_PLAIN, _("The gift is taken back."));
    else if (*gift->player)
        output_line(STYLE_PLAIN, _("The gift went to %s."), gift->player);
    else
        output_line(STYLE_PLAIN, _("The gift went to # %u."), gift->card);
}

static const struct option_spec gift_options[] = {
    {"undo", 0, NULL, N_("take that gift back")},
    {"book", 0, "KIND", N_("the kind of book, where the night has several")},
    OPTIONS_VERB,
    {0},
};

VERB(night_gift, prepare_gift, report_gift, .name = "night gift", .operands = "[CARD] [NAME]",
     .min_operands = 1, .max_operands = 2, .joins_operands = true,
     .summary = N_("record which of the tied winners took a gift"),
     .details = N_(
         "Records that this card, or on bought paper this book or name, took the latest gift "
         "that it has won."),
     .example = "bingo night gift 50", .options = gift_options);
