#include "bingoctl/cli/command.h"
#include "bingoctl/console/console.h"
#include "common/game/referee.h"
#include "common/util/i18n.h"

static enum status run(const struct args *args, struct error *err)
{
    struct follower follower;
    SCOPED(pool) pool = {0};
    const Bingo__Session *session = NULL;

    if (follower_open(&follower, args_daemon(args), BINGO__ROLE__HOST, err))
        session = link_find(&follower.link, args->operands[0], FIND_UNCLOSED, &pool, err);
    /* The host did not close a game that has expired, and so expects it to be there. */
    if (!session && follower.link.fd >= 0)
        link_find_expired(&follower.link, args->operands[0], err);
    follower.wants_night = session && session->night;
    const bool ok = session &&
                    referee_check_unclosed(session->id, session->state, session->closed_by, err) &&
                    console_run(&follower, session->id, args, err);
    follower_close(&follower);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {OPTIONS_CONSOLE, {0}};

const struct command resume_command = {
    .name = "resume",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("go on with a game, at the same ball"),
    .details = N_("Opens the host's console on a session, or on your newest one that is not "
                  "closed. The daemon has the cards, so the index is not needed."),
    .example = "bingo resume 7",
    .options = options,
    .run = run,
};
