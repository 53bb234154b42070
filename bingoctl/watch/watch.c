#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/present/transcript.h"
#include "bingoctl/screen/screen.h"
#include "bingoctl/watch/full_screen.h"
#include "common/util/i18n.h"

static bool is_over(const struct follower *follower)
{
    return follower->game && follower->game->state == BINGO__STATE__CLOSED &&
           !follower_moves_on(follower, NULL);
}

static bool print_lines(struct follower *follower, bool json, struct error *err)
{
    SCOPED(transcript) transcript = {.follower = follower, .json = json, .ongoing = true};
    bool said_waiting = false;

    follower->from_start = !json;
    while (!is_over(follower) && !ferror(stdout)) {
        const struct news news = follower_next(follower, err);
        if (news.kind == NEWS_FAILED)
            return false;
        transcript_show(&transcript, news, err);
        if (news.kind != NEWS_NONE)
            continue;
        if (!follower->game && !follower_night(follower) && !said_waiting)
            output_waiting(_("waiting for a game to start"));
        said_waiting = true;
        follower_wait(follower, -1);
    }
    return true;
}

static bool follow(struct follower *follower, const struct args *args, struct error *err)
{
    if (args_has(args, "json") || args_has(args, "plain") || !screen_open())
        return print_lines(follower, args_has(args, "json"), err);
    const bool ok = full_screen_run(follower, err);
    screen_close();
    return ok;
}

static enum status run(const struct args *args, struct error *err)
{
    struct follower follower;
    const bool ok = follower_open_display(&follower, args_daemon(args), BINGO__ROLE__WATCHER,
                                          args->operands[0], err) &&
                    follow(&follower, args, err);
    follower_close(&follower);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"plain", 0, NULL, N_("print the lines that the host sees, even on a terminal")},
    OPTION_WAIT,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command watch_command = {
    .name = "watch",
    .prints_events = true,
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("follow a game on this terminal"),
    .details =
        N_("Follows a session, or waits for one. On a terminal it fills the screen until you "
           "press q; elsewhere it prints lines. Given an id, it keeps to that session, and "
           "the lines end when that is closed. Otherwise it shows the game that the host acted on "
           "last (of that name)."),
    .example = "bingo watch hall",
    .options = options,
    .run = run,
};
