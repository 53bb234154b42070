/* The sessions in memory. One stays there only while it is held, followed or calling on its timer;
 * its log in the store brings it back. */
#pragma once

#include "bingod/net/connection.h"
#include "common/game/game.h"

/* A connection that follows a session. */
struct subscriber {
    struct connection *connection;
    struct session *session;
    bool console;
    LIST_ENTRY(subscriber) link;
};

/* Something else to store in the transaction of a new session or a night's event, so that both are
 * stored or neither. */
struct rider {
    void (*store)(struct store *store, const void *context);
    const void *context;
};

struct session {
    struct daemon *daemon;
    LIST_ENTRY(session) link;
    struct game *game;
    uint8_t secret[SECRET_SIZE];
    int answer;                /* the ball of the open clue */
    int bingo_called_on;       /* the number of the last clip during which a phone claimed, or 0 */
    int64_t turn;              /* see rooms.h */
    uint64_t night;            /* whose game it is, or 0 */
    const struct rider *rider; /* while it is being opened */
    struct card_set kept;      /* for phones; see seating_settle */
    int holders;

    LIST_HEAD(, subscriber) subscribers;
    uint32_t consoles;
    uint32_t watchers;

    struct event timer; /* see autocall.h */
    bool pause_owed;    /* the timer has stopped drawing, but that is not in the log yet */
    Bingo__Auto__Cause pause_cause;
};

/* Makes a session that owns the game and is held once. Only load.c should call this. */
struct session *session_add(struct daemon *daemon, struct game *game);

/* Ends a hold. */
void session_release(struct session *session);

/* Frees a session, whoever holds it. */
void session_unload(struct session *session);

/* Returns the session without holding it, or NULL if it is not loaded. */
struct session *session_in_memory(const struct daemon *daemon, uint64_t id);

/* A session's game as it was after its first seq events. The caller frees it. */
struct game *sessions_replay(struct daemon *daemon, uint64_t id, uint64_t seq, struct error *err);

/* The session that a connection follows, or NULL. */
static inline struct session *session_of(const struct connection *connection)
{
    return connection->subscriber ? connection->subscriber->session : NULL;
}

/* Restarts the timer with a whole wait if the game is calling automatically, and otherwise
 * stops it. */
void session_set_timer(struct session *session);

/* Whether a session of user, or of EVERYONE, uses that deck with a console or a running timer. */
bool sessions_are_playing(const struct daemon *daemon, const uint8_t deck[HASH_SIZE], uid_t user);

void sessions_finish(struct daemon *daemon);

/* What a host may know of the open clue: its ball, or 0 if there is none. */
static inline uint32_t session_answer(const struct session *session)
{
    return *session->game->clue ? (uint32_t)session->answer : 0;
}

/* Whether a phone's claim is waiting for the title of the open clip. */
static inline bool session_has_early_claim(const struct session *session)
{
    return game_clue_is_clip(session->game) &&
           session->bingo_called_on == session->game->call_count + 1;
}
