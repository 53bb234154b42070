/* The history of each user's jackpots. Names ignore case.
 *
 * A name has one pot for each currency. A pot without a currency is taken over by the first
 * currency that moves it, unless that currency has a pot already. */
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

/* The pot for a night that opens now. Stored figures take precedence over the programme's. */
Bingo__Pot *jackpots_pot(struct store *store, uid_t owner, const char *currency,
                         const Bingo__Jackpot *jackpot, struct pool *pool);

/* Whether a name has the same pot in another currency. */
bool jackpots_is_one_pot(struct store *store, struct pot_name pot, const char *currency);

/* Appends the currencies in which a name has a pot, separated by commas, and returns their number.
 * A pot without a currency counts only if there is no other. */
size_t jackpots_currencies(struct store *store, uid_t owner, const char *name, GString *out);

void jackpots_move(struct store *store, struct pot_name pot, const Bingo__JackpotMove *move);
