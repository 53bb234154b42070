#include <glib.h>
#include <unistd.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/cli/prompt.h"
#include "bingoctl/present/transcript.h"
#include "bingoctl/table/views.h"
#include "common/util/i18n.h"

static bool show_hand(struct hand *hand, struct error *err)
{
    if (args_has(hand->args, "plain") || !isatty(STDIN_FILENO) || !screen_open())
        return view_lines_run(hand, err);
    const bool ok = view_screen_run(hand, err);
    screen_close();
    if (ok && hand_phase(hand) != HAND_CALLING)
        view_lines_result(hand);
    return ok;
}

static bool play_hand(struct hand *hand, struct error *err)
{
    /* Say how to resume before the hand starts, since Ctrl-C would leave no chance to say it. */
    transcript_remark_session(hand->follower.game);
    output_remark(_("If you leave this hand, 'bingo play --resume %s' goes on with it."),
                  DECIMAL(hand->follower.game->id));
    return show_hand(hand, err) && hand_finish(hand, err);
}

/* A name that was changed or removed during the hand must not come back as a new player. */
static bool prepare_next(struct party *party, bool all_known)
{
    bool fresh;
    if (!all_known) {
        party->player_count = 0;
        return party_gather(party) && party_deal(party);
    }
    return prompt_yes(_("With new cards? ENTER keeps the same ones. [y/N]"), &fresh) &&
           (!fresh || party_deal(party));
}

/* Leaves ready false if somebody typed q. */
static bool set_table(struct party *party, const struct args *args, bool *ready, struct error *err)
{
    /* Nobody should type twelve cards only to hear that there is no daemon. */
    struct link link;
    const bool reachable = link_open(&link, args_daemon(args), BINGO__ROLE__HOST, err);
    link_close(&link);
    *ready = reachable && party_gather(party) && party_deal(party);
    return reachable && (*ready || !prompt_ended() ||
                         error_set(err, CODE_INTERRUPTED,
                                   _("the input ended before the cards were dealt; {--players}, "
                                     "{--cards}, {--deal} and {--balls} answer the questions")));
}

static bool play(struct party *party, const struct args *args, struct error *err)
{
    bool resuming = args_has(args, "resume");
    bool again = resuming;
    bool ok = resuming || set_table(party, args, &again, err);
    for (; again; resuming = false) {
        struct hand hand;
        ok = (resuming ? hand_resume : hand_open)(&hand, args, party, err) && play_hand(&hand, err);
        again = ok && hand.exit == HAND_AGAIN;
        const bool all_known = again && (int)hand_records(&hand)->count == party->player_count;
        hand_close(&hand);
        again = again && prepare_next(party, all_known);
    }
    return ok;
}

static bool check_resume(const struct args *args, struct error *err)
{
    static const char *const settled[] = {"players", "balls"};
    if (!args_has(args, "resume"))
        return !args->operands[0] || error_set(err, CODE_BAD_VALUE,
                                               _("\"%.40s\" is not understood; name players with "
                                                 "{--players}, or a session with {--resume}"),
                                               args->operands[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(settled); i++)
        if (args_has(args, settled[i]))
            return error_set(err, CODE_CONFLICT, _("{--%s} cannot change a hand that is resumed"),
                             settled[i]);
    return true;
}

static enum status run(const struct args *args, struct error *err)
{
    struct party party;
    if (!check_resume(args, err) || !party_init(&party, args, err))
        return STATUS_USAGE;
    return play(&party, args, err) ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"players", 0, "A,B", N_("the names of 1 to 3 players")},
    {"cards", 0, "N", N_("1 to 4 cards for each player")},
    {"deal", 0, "random|typed", N_("whether cards are dealt at random or typed in")},
    {"balls", 0, "random|typed", N_("whether the computer draws the balls or someone types them")},
    {"resume", 0, NULL, N_("go on with SESSION, or with the last hand that was left")},
    {"plain", 0, NULL, N_("print lines of text, even on a terminal")},
    {"seed", 0, "TEXT", N_("practice hands, whose cards and balls follow from TEXT")},
    OPTIONS_DAEMON,
    {0},
};

const struct command play_command = {
    .name = "play",
    .operands = "[--resume [SESSION]]",
    .max_operands = 1,
    .summary = N_("play at one terminal, with the cards on the screen"),
    .details =
        N_("The first player with a row, column or diagonal wins the hand, and the table may "
           "then play on for a full card. It asks for whatever the options do not say. "
           "'bingo stats' shows each player's record."),
    .example = "bingo play --players Ana,Luis --cards 2 --deal random --balls random",
    .options = options,
    .run = run,
};
