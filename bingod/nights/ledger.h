/* The nights in memory, and the only way that one changes: check, store, apply, announce. An open
 * night stays once it has been loaded. */
#pragma once

#include <event2/event_struct.h>

#include "bingod/net/daemon.h"
#include "bingod/sessions/session.h"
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

/* Makes a ledger that has no events yet. */
struct ledger *ledger_new(struct daemon *daemon);

/* NULL if it is not loaded. */
struct ledger *ledger_in_memory(const struct daemon *daemon, uint64_t id);

/* Finds a night by its id, and loads it if need be. Fails with a refusal if there is none. */
struct ledger *ledger_get(struct daemon *daemon, uint64_t id, struct error *err);

/* A user's open nights, by date, where one without a date counts as today's. Those that cannot be
 * read are left out. The caller unrefs the array. */
GPtrArray *ledgers_open(struct daemon *daemon, uid_t owner);

/* The end of an SQL query for nights in that order. ?2 is today. */
#define LEDGER_BY_DATE "ORDER BY coalesce(nullif(date, ''), ?2), id"

#define FOR_LEDGERS(each, ledgers)                                                                 \
    for (struct ledger **at_ = (struct ledger **)(ledgers)->pdata, *(each); ((each) = *at_); at_++)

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

/* The same, where rider stores the event, and more in the same transaction. */
bool ledger_commit_with(struct ledger *ledger, const Bingo__NightEvent *event, struct rider rider,
                        struct error *err);

/* The two halves of ledger_commit, for an event that has passed night_check and must share a
 * transaction with something else. Call ledger_store inside the transaction, with the event as
 * context, and ledger_apply once it has been committed. */
void ledger_store(struct store *store, const void *context);
void ledger_apply(struct ledger *ledger, const Bingo__NightEvent *event);

/* Whether a game that plays for this jackpot has had a ball, and was not voided. */
bool ledger_has_played_for(const struct ledger *ledger, const char *jackpot);

/* An open night, as lists have it. It points into the ledger. */
Bingo__NightSummary *ledger_summary(const struct ledger *ledger, struct pool *pool);

/* Whether displays may show a night: its date has come, or it is being played. */
bool ledger_is_due(const struct ledger *ledger);

/* Tells the displays how it stands. */
void ledger_announce(struct ledger *ledger);

/* How the night stands. The view is allocated in the pool, but also points into the ledger, so it
 * must not outlive either. */
static inline Bingo__NightView *ledger_view(const struct ledger *ledger, struct pool *pool)
{
    return account_work_out(pool, &ledger->night, ledger->results, LIMIT_VIEW_WINNERS);
}

/* A view that is still valid when a reply is sent. A closed night is unloaded before that, so its
 * view is copied. */
static inline Bingo__NightView *ledger_lasting_view(const struct ledger *ledger, struct pool *pool)
{
    Bingo__NightView *view = ledger_view(ledger, pool);
    return view->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED ? message_copy(pool, &view->base) : view;
}
