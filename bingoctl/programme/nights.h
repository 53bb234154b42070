/* What the host's nights so far mean for a programme: whether its cards are in play or used up, and
 * how its jackpots stand. */
#pragma once

#include "bingoctl/client/link.h"
#include "bingoctl/programme/types.h"

/* Where a night that is opened from the file will say that it came from. The caller frees it. */
char *programme_nights_source(const struct programme_file *file);

/* It lives in the file's pool. */
const Bingo__Standing *programme_nights_ask(struct programme_file *file, struct link *link,
                                            struct error *err);

/* The same for a command that can do without a daemon: where there is none, no night has been
 * played. It also makes each jackpot of the file start as it would be played now. */
const Bingo__Standing *programme_nights_look_up(struct programme_file *file,
                                                struct connect_options daemon, struct error *err);

/* The night that used up the dealt cards; 0 if none did, or they are in play again. */
static inline uint64_t programme_nights_played_by(const Bingo__Standing *standing)
{
    return standing->n_played > 0 && !standing->open_night ? standing->played[0] : 0;
}
