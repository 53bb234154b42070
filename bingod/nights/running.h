/* Takes a night through its programme. Each action fills in the body of event and commits it. */
#pragma once

#include "bingod/nights/ledger.h"

/* ledger must come from ledger_new. */
bool running_open(struct ledger *ledger, uid_t owner, const Bingo__OpenNight *open,
                  Bingo__NightEvent *event, struct pool *pool, struct error *err);

/* With unsettled, the first game begins though sellers hold books. */
bool running_next(struct ledger *ledger, bool unsettled, Bingo__NightEvent *event,
                  struct pool *pool, struct error *err);
bool running_replay(struct ledger *ledger, const char *reason, Bingo__NightEvent *event,
                    struct pool *pool, struct error *err);
/* Whether the decks of a programme's games are all stored. */
bool running_check_decks(struct store *store, const Bingo__Programme *programme, struct error *err);

/* Both update the jackpots in the same transaction as the event, so a jackpot moves exactly
 * once. */
bool running_reopen(struct ledger *ledger, Bingo__NightEvent *event, struct pool *pool,
                    struct error *err);
bool running_close(struct ledger *ledger, Bingo__NightClosed *closed, Bingo__NightEvent *event,
                   struct pool *pool, struct error *err);
