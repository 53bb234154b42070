/* The nights in memory, and the only way that one changes: check, store, apply, announce. An open
 * night stays once it has been loaded. */
#pragma once

#include <event2/event_struct.h>

#include "bingod/net/daemon.h"
#include "bingod/store/store.h"
#include "common/night/account.h"

struct ledger {
    struct daemon *daemon;
    LIST_ENTRY(ledger) link;
    struct night night;
    struct result results[LIMIT_NIGHT_PLAYS];
    uint64_t seated; /* the seq of the Admitted event whose cards the current session has */
    struct event announcer;
};

/* The end of an SQL query that selects a user's newest night: the open one, or else the one that
 * was closed last. */
#define LEDGER_NEWEST "ORDER BY closed_ms = 0 DESC, closed_ms DESC, id DESC LIMIT 1"

/* Makes a ledger that has no events yet. */
struct ledger *ledger_new(struct daemon *daemon);

/* NULL if it is not loaded. */
struct ledger *ledger_in_memory(const struct daemon *daemon, uint64_t id);

/* Find a night by its id, or a user's open night, and load it if need be. Both fail with a refusal
 * if there is no such night. */
struct ledger *ledger_get(struct daemon *daemon, uint64_t id, struct error *err);
struct ledger *ledger_of_user(struct daemon *daemon, uid_t owner, struct error *err);

/* Unloads it, unless it is open. */
void ledger_release(struct ledger *ledger);
void ledgers_finish(struct daemon *daemon);

/* The next event, as yet without its body. */
Bingo__NightEvent *ledger_event(const struct ledger *ledger, uint64_t key, struct pool *pool);

/* Gives an event its body: EVENT_BODY(event, SAID, said) = text. */
#define EVENT_BODY(event, kind, field)                                                             \
    ((event)->body_case = BINGO__NIGHT_EVENT__BODY_##kind, (event))->field

/* If it fails, nothing has changed. */
bool ledger_commit(struct ledger *ledger, const Bingo__NightEvent *event, struct error *err);

/* The two halves of ledger_commit, for an event that has passed night_check and must share a
 * transaction with something else. Call ledger_store inside the transaction, with the event as
 * context, and ledger_apply once it has been committed. */
void ledger_store(struct store *store, const void *context);
void ledger_apply(struct ledger *ledger, const Bingo__NightEvent *event);

/* Whether a game that plays for this jackpot has had a ball, and was not voided. */
bool ledger_has_played_for(const struct ledger *ledger, const char *jackpot);

/* Tells the displays how it stands. */
void ledger_announce(struct ledger *ledger);

/* How the night stands. The view is allocated in the pool, but also points into the ledger, so it
 * must not outlive either. */
static inline Bingo__NightView *ledger_view(const struct ledger *ledger, struct pool *pool)
{
    return account_work_out(pool, &ledger->night, ledger->results, LIMIT_VIEW_WINNERS);
}
