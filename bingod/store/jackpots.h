/* How each user's jackpots have moved, by names that ignore case.
 *
 * A name has a pot for each currency. One that has no currency goes to the first currency that
 * moves it, unless that has a pot already. */
#pragma once

#include <glib.h>
#include <sys/types.h>

#include "bingod/store/store.h"

struct pot_name {
    uid_t owner;
    const char *name;
    const char *currency; /* may be empty */
};

/* The latest moves, at most so many. They live in the pool. */
Bingo__JackpotHistory *jackpots_history(struct store *store, struct pot_name pot, size_t most,
                                        struct pool *pool);

/* The same for the moves that one night made, in whichever currency. */
Bingo__JackpotHistory *jackpots_of_night(struct store *store, struct pot_name pot, uint64_t night,
                                         struct pool *pool);

/* How one stands for a night that is opened now: what is stored beats the programme. */
Bingo__Pot *jackpots_pot(struct store *store, uid_t owner, const char *currency,
                         const Bingo__Jackpot *jackpot, struct pool *pool);

/* Counts the currencies in which a name has a pot, and appends them, with commas. A pot without one
 * counts only if there is no other. */
size_t jackpots_currencies(struct store *store, uid_t owner, const char *name, GString *out);

void jackpots_move(struct store *store, struct pot_name pot, const Bingo__JackpotMove *move);
