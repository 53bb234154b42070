#include "bingod/sessions/session.h"

#include <glib.h>
#include <string.h>

#include "bingod/decks/cache.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

enum {
    PAUSE_RETRY_MS = 1000
};

struct session *session_in_memory(const struct daemon *daemon, uint64_t id)
{
    struct session *session;
    LIST_FOREACH(session, &daemon->sessions, link)
        if (session->game->id == id && session->game->seq > 0)
            return session;
    return NULL;
}

struct session *session_add(struct daemon *daemon, struct game *game)
{
    struct session *session = g_new0(struct session, 1);
    session->daemon = daemon;
    session->game = game;
    session->holders = 1;
    LIST_INSERT_HEAD(&daemon->sessions, session, link);
    return session;
}

void session_unload(struct session *session)
{
    LIST_REMOVE(session, link);
    event_del(&session->timer);
    game_free(session->game);
    card_set_free(&session->kept);
    sodium_memzero(session->secret, SECRET_SIZE);
    g_free(session);
}

void session_release(struct session *session)
{
    if (--session->holders == 0 && session->game->auto_ms == 0)
        session_unload(session);
}

struct game *sessions_replay(struct daemon *daemon, uint64_t id, uint64_t seq, struct error *err)
{
    struct store *store = daemon->store;
    struct game *game = game_new();
    sqlite3_stmt *row = store_query(
        store, "SELECT event FROM events WHERE session = ? ORDER BY seq", VALUES(INT(id)));
    while (game->seq < seq && store_next(store, row)) {
        SCOPED(pool) pool = {0};
        if (!game_apply(game, STORE_MESSAGE(store, row, 0, &pool, event), err))
            store_damaged(store, err->text);
    }
    if (store_end(store, err) && (game->seq > 0 || refuse(err, UNKNOWN_SESSION, DECIMAL(id))))
        return game;
    game_free(game);
    return NULL;
}

void session_set_timer(struct session *session)
{
    const uint32_t auto_ms = game_timer_wait_ms(session->game);

    session->pause_owed &= auto_ms > 0;
    const struct timeval delay = clock_interval(session->pause_owed ? PAUSE_RETRY_MS : auto_ms);
    if (auto_ms > 0)
        evtimer_add(&session->timer, &delay);
    else
        evtimer_del(&session->timer);
}

bool sessions_are_playing(const struct daemon *daemon, const uint8_t deck[HASH_SIZE], uid_t user)
{
    const struct session *session;
    LIST_FOREACH(session, &daemon->sessions, link)
        if ((session->consoles > 0 || session->game->auto_ms > 0) &&
            (user == EVERYONE || session->game->owner == user) &&
            memcmp(session->game->deck.hash, deck, HASH_SIZE) == 0)
            return true;
    return false;
}

void sessions_finish(struct daemon *daemon)
{
    for (struct session *session = LIST_FIRST(&daemon->sessions), *next; session; session = next) {
        struct subscriber *subscriber;
        next = LIST_NEXT(session, link);
        LIST_FOREACH(subscriber, &session->subscribers, link)
            subscriber->session = NULL;
        session_unload(session);
    }
}
