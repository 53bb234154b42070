/* draw, undo, stop and verify: the console's actions, one at a time. */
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
    uint32_t card;
    if (!typed_card(args->operands[0], &card, err)) {
        error_in(err, "card");
        return STATUS_USAGE;
    }
    return single_action_run(args, args->operands[1], FIND_ANY, ACTION(VERIFY, verify = card), err);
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
