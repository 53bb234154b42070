/* Brings an open night up to date with its programme, as far as the paper and the games so far
 * allow. Its event lists each difference, and why any was not taken. */
#pragma once

#include "bingod/nights/ledger.h"

/* Works out the reload and fills in the body of event. Stores nothing. */
bool reload_prepare(const struct ledger *ledger, const Bingo__Programme *programme,
                    Bingo__NightEvent *event, struct pool *pool, struct error *err);

/* Commits such an event. */
bool reload_commit(struct ledger *ledger, Bingo__NightEvent *event, struct error *err);

/* Called when books have been printed from a programme. Records which of the night's games that
 * programme lacks. Those games cannot start, so a host who forgets to reload does not play cards
 * that nobody holds. */
bool reload_note_print(struct ledger *ledger, const Bingo__Programme *programme,
                       Bingo__NightEvent *event, struct pool *pool, struct error *err);
