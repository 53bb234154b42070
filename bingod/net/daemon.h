/* All of the daemon's state. One thread owns it, and never waits for long. */
#pragma once

#include <event2/event.h>
#include <sys/queue.h>

#include "bingod/settings.h"
#include "bingod/store/store.h"
#include "common/util/error.h"

struct connection;
struct session;

struct daemon {
    const struct settings *settings;
    const char *state_dir;
    struct event_base *base;
    struct store *store;
    int64_t started_ms;
    int64_t last_busy_ms;

    LIST_HEAD(, connection) connections;
    LIST_HEAD(, connection) dealers; /* the connections of dealers and hosts, since both may deal */
    SLIST_HEAD(, connection) dropped; /* to be freed once nothing is walking a list */
    LIST_HEAD(, user) users;
    struct event *reaper;
    struct event *tick;

    /* Handles one frame's contents. False if it must wait, until connections_resume. */
    bool (*on_frame)(struct connection *connection, const void *bytes, size_t size);
    /* Lets go of whatever a connection held, just before it is freed. */
    void (*on_close)(struct connection *connection);
    /* Hooks through which a session reaches its night. on_seating settles which cards play, before
     * the first ball. on_commit is called after the game has changed. holder_of says who bought a
     * card. */
    bool (*on_seating)(struct session *session, struct error *err);
    void (*on_commit)(struct session *session);
    Bingo__Holder *(*holder_of)(struct session *session, uint32_t card, struct pool *pool);

    /* State that belongs to the daemon's other parts. Nothing in net/ looks into it. */
    struct cache *cache;
    LIST_HEAD(, session) sessions;
    LIST_HEAD(, ledger) ledgers;
    int64_t next_expiry_ms;
    int64_t last_lapse_ms;
};

static inline int64_t daemon_limit(const struct daemon *daemon, enum setting limit)
{
    return daemon->settings->limits[limit];
}
