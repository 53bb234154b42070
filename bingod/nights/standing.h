/* What a user's nights so far mean for a programme: who has played its cards, and how its jackpots
 * stand. */
#pragma once

#include "bingod/nights/ledger.h"

/* It lives in the pool. */
Bingo__Standing *standing_of(struct daemon *daemon, uid_t owner, const Bingo__Plan *plan,
                             struct pool *pool, struct error *err);
