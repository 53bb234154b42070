/* draw, undo, verify and the console's other actions, one at a time. */
#include "bingoctl/cli/command.h"
#include "bingoctl/console/typed.h"
#include "bingoctl/host/single_action.h"
#include "common/util/i18n.h"

static const struct option_spec options[] = {OPTION_JSON, OPTIONS_DAEMON, {0}};

static enum status run_draw(const struct args *args, struct error *err)
{
    const char *ball = args_has(args, "ball") ? args_value(args, "ball") : "";
    if (args_has(args, "ball") && !*ball) {
        error_format(err, CODE_USAGE, _("%s needs a value: %s"), "--ball", "SYMBOL");
        return STATUS_USAGE;
    }
    return single_action_run(args, args->operands[0], FIND_OPEN, ACTION(DRAW, draw = (char *)ball),
                             err);
}

static const struct option_spec draw_options[] = {
    {"ball", 0, "SYMBOL", N_("the ball that came up, in a game started with --manual")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command draw_command = {
    .name = "draw",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("call one ball, from a script or a button"),
    .details = N_("Calls the next ball of a session, or of your newest open one, and prints the "
                  "board, the call and its winners."),
    .example = "bingo draw --ball B7",
    .options = draw_options,
    .run = run_draw,
};

static enum status run_reveal(const struct args *args, struct error *err)
{
    return single_action_run(args, args->operands[0], FIND_OPEN,
                             ACTION(REVEAL, reveal = &message_empty), err);
}

const struct command reveal_command = {
    .name = "reveal",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("show the answer to the last clue"),
    .details = N_("In a game with clues, shows everyone the answer, and announces the cards that "
                  "it makes win. The next ball does that too."),
    .example = "bingo reveal",
    .options = options,
    .run = run_reveal,
};

static enum status run_sound(const struct args *args, struct error *err)
{
    SCOPED(pool) pool = {0};
    Bingo__Sound *sound = typed_sound(&pool, args->operands[0], err);

    return sound ? single_action_run(args, args->operands[1], FIND_UNCLOSED,
                                     ACTION(SOUND, sound = sound), err)
                 : STATUS_USAGE;
}

const struct command sound_command = {
    .name = "sound",
    .prints_events = true,
    .operands = "WORD [SESSION]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = N_("pause a song, play it again, or choose where songs play"),
    .details = N_("In a game of songs, pause stops the clip and the timer, play goes on with the "
                  "clip, and again plays it from its start. With host, songs play at the desk or "
                  "at a console with --play; with projector, on the display in a browser. With "
                  "phones, players may listen too, until no-phones."),
    .example = "bingo sound projector",
    .options = options,
    .run = run_sound,
};

static enum status run_undo(const struct args *args, struct error *err)
{
    return single_action_run(args, args->operands[0], FIND_UNCLOSED,
                             ACTION(UNDO, undo = &message_empty), err);
}

const struct command undo_command = {
    .name = "undo",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("take back the last ball"),
    .details = N_("Takes back the last ball and the wins that needed it, even if it ended the "
                  "game. Everyone is told, and it stays in the record. If the computer draws, the "
                  "same ball comes next."),
    .example = "bingo undo",
    .options = options,
    .run = run_undo,
};

static enum status run_stop(const struct args *args, struct error *err)
{
    return single_action_run(args, args->operands[0], FIND_UNCLOSED,
                             ACTION(STOP, stop = &message_empty), err);
}

const struct command stop_command = {
    .name = "stop",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("close a game for good"),
    .details = N_("Ends a session and reveals its secret, so that it can be audited. This cannot "
                  "be undone."),
    .example = "bingo stop 7",
    .options = options,
    .run = run_stop,
};

static enum status run_verify(const struct args *args, struct error *err)
{
    Bingo__Action verify;
    if (!typed_verify(args->operands[0], &verify, err)) {
        error_in(err, "card");
        return STATUS_USAGE;
    }
    return single_action_run(args, args->operands[1], FIND_ANY, &verify, err);
}

const struct command verify_command = {
    .name = "verify",
    .prints_events = true,
    .operands = "CARD [SESSION]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = N_("check whether a card has won"),
    .details = N_("Shows a card with its marks, here and on the displays, and says on which call "
                  "it won or what it lacks. In a game with --claims, this is what makes it a "
                  "winner. Exits with 3 unless the card has won."),
    .example = "bingo verify 869",
    .options = options,
    .run = run_verify,
};

static enum status run_bar(const struct args *args, struct error *err)
{
    SCOPED(pool) pool = {0};
    Bingo__Bar *bar = typed_bar(&pool, args->operands[0], args_has(args, "undo"), err);

    if (!bar) {
        error_in(err, "card");
        return STATUS_USAGE;
    }
    return single_action_run(args, args->operands[1], FIND_UNCLOSED, ACTION(BAR, bar = bar), err);
}

const struct command bar_command = {
    .name = "bar",
    .prints_events = true,
    .operands = "CARD [SESSION]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = N_("put a card out of a game"),
    .details =
        N_("The card wins nothing more in this game, and keeps what it has won. Its phone is "
           "told. In a game with --bar-false-claims, a false claim does this by itself."),
    .example = "bingo bar 869",
    .options =
        (const struct option_spec[]){
            {"undo", 0, NULL, N_("let the card play again")}, OPTION_JSON, OPTIONS_DAEMON, {0}},
    .run = run_bar,
};

static enum status run_tiebreak(const struct args *args, struct error *err)
{
    const bool undo = args_has(args, "undo");
    SCOPED(pool) pool = {0};
    uint32_t stage = 0;

    if (!args_number(args, "stage", 1, LIMIT_STAGES, &stage, err) ||
        (undo && args_has(args, "ball") && !key_refuse_together("ball", "undo", err)))
        return STATUS_USAGE;
    Bingo__BreakTie *order = typed_tiebreak(&pool, stage, args_value(args, "ball"), undo);
    if (args_has(args, "ball") && order->n_balls == 0) {
        error_format(err, CODE_USAGE, _("%s needs a value: %s"), "--ball", "N");
        return STATUS_USAGE;
    }
    return single_action_run(args, args->operands[0], FIND_UNCLOSED,
                             ACTION(BREAK_TIE, break_tie = order), err);
}

static const struct option_spec tiebreak_options[] = {
    {"stage", 0, "N", N_("the stage whose tie it is, in place of the latest")},
    {"ball", 0, "N...",
     N_("a ball from your own cage; give one for each card, the lowest card first")},
    {"undo", 0, NULL, N_("take the tie-break back")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command tiebreak_command = {
    .name = "tiebreak",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("settle a tie by drawing a ball for each card"),
    .details =
        N_("Each tied card draws a different ball, and the highest wins. The balls follow "
           "from the game's secret, so the audit proves them, and the game's own order stays "
           "as it is. After that, no further tie can be claimed."),
    .example = "bingo tiebreak",
    .options = tiebreak_options,
    .run = run_tiebreak,
};

static enum status run_hot_ball(const struct args *args, struct error *err)
{
    return single_action_run(args, args->operands[1], FIND_OPEN,
                             ACTION(HOT_BALL, hot_ball = (char *)args->operands[0]), err);
}

const struct command hot_ball_command = {
    .name = "hot-ball",
    .prints_events = true,
    .operands = "BALL [SESSION]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = N_("enter the hot ball from your own cage"),
    .details = N_("The computer draws the hot ball of a night's game. Where the balls are typed, "
                  "this replaces it with the one from your cage, until the first ball."),
    .example = "bingo hot-ball B7",
    .options = options,
    .run = run_hot_ball,
};
