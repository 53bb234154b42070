/* The stored jackpots, as several open nights share them. A night follows its pots until its first
 * game is started. It then holds them until its close, and no other night can take them. A practice
 * night holds none. */
#pragma once

#include "bingod/nights/ledger.h"
#include "bingod/store/jackpots.h"

/* The open night that holds a pot, or NULL. */
struct ledger *pots_holder(struct daemon *daemon, struct pot_name pot);

/* Fails if another night holds the pot that this one would play a jackpot for. */
bool pots_check_free(const struct ledger *ledger, const char *jackpot, const char *currency,
                     struct error *err);

/* Brings a night that has not begun up to date with the stored pots. */
bool pots_follow(struct ledger *ledger, struct error *err);

/* Does so for all of a user's nights, after a pot has moved. One that fails catches up before its
 * first game. */
void pots_follow_all(struct daemon *daemon, uid_t owner);

/* Call this just before a night's first game is started. */
bool pots_take(struct ledger *ledger, struct error *err);
