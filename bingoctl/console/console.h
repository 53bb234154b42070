/* The host's console: lines in, the game's transcript out. */
#pragma once

#include "bingoctl/cli/command.h"
#include "bingoctl/client/follower.h"

/* clang-format off */
#define OPTIONS_CONSOLE \
    {"say", 0, NULL, N_("speak each call, through espeak-ng")}, \
    {"play", 0, NULL, N_("play each song's clip here, through ffplay")}, \
    OPTION_JSON, OPTIONS_DAEMON
/* clang-format on */

/* Hosts a session until the game or the input ends. */
bool console_run(struct follower *follower, uint64_t session, const struct args *args,
                 struct error *err);

/* What a night adds to the console, which then goes from game to game. */
struct console_night {
    /* Sees each line first, and returns whether it has dealt with it. There may be no game. */
    bool (*obey)(void *context, struct follower *follower, char *line, bool *leaving);
    /* Sees all news, after the transcript. */
    void (*hear)(void *context, struct follower *follower, struct news news, bool *leaving);
    void *context;
};

/* Hosts a night until the host leaves or the input ends. The callbacks in night are responsible for
 * making the follower follow each game. */
bool console_run_night(struct follower *follower, const struct console_night *night,
                       const struct args *args, struct error *err);
