/* What lists show of a session. It is stored beside the log, so that listing replays nothing. */
#pragma once

#include "bingod/net/daemon.h"
#include "common/game/game.h"

Bingo__Session *summary_of_game(struct pool *pool, const struct game *game);

/* Adds what only memory knows: who follows the session, its dealers, and its timer. */
Bingo__Session *summary_add_presence(const struct daemon *daemon, struct pool *pool,
                                     Bingo__Session *summary);

/* The whole summary of any stored session. A damaged one is made again from the log. If that is
 * damaged too, seq is 0 and there is just enough to list the session and delete it. */
Bingo__Session *summary_read(struct daemon *daemon, uint64_t id, struct pool *pool,
                             struct error *err);
