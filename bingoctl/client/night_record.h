/* A night's record: its ledger, its games' logs, and the account that they add up to. Zeroed, it is
 * empty. */
#pragma once

#include "bingoctl/client/record.h"
#include "common/night/account.h"

struct night_record {
    struct night night;
    struct record *games; /* one for each play; empty for a break or a skipped one */
    struct result *results;
    struct pool pool;
    const Bingo__NightView *view; /* with every winner */
};

/* Sees each event just after it has been applied. */
typedef void ledger_visitor(void *context, const struct night *night,
                            const Bingo__NightEvent *event);

/* Applies the events of a night's ledger that a copy of it lacks. A zeroed copy lacks all, and id
 * may then be 0, as in ReadLedger. visit may be NULL. */
bool night_record_follow(struct night *night, struct link *link, uint64_t id, ledger_visitor *visit,
                         void *context, struct error *err);

/* The same into an empty record, with the night's games. */
bool night_record_fetch(struct night_record *record, struct link *link, uint64_t id,
                        ledger_visitor *visit, void *context, struct error *err);

void night_record_free(struct night_record *record);

/* The summaries of all the user's nights, newest first, in the pool. The caller unrefs the array.
 * NULL on failure. */
GPtrArray *night_record_list(struct link *link, struct pool *pool, struct error *err);
