#include "bingod/sessions/load.h"

#include <string.h>

#include "bingod/sessions/autocall.h"
#include "bingod/sessions/summary.h"
#include "common/game/codec.h"

static struct session *add_session(struct daemon *daemon, struct game *game)
{
    struct session *session = session_add(daemon, game);
    autocall_init(session);
    return session;
}

struct session *load_new_session(struct daemon *daemon)
{
    return add_session(daemon, game_new());
}

/* Checks the stored secret against the game's commitment. With a damaged secret the game would go
 * on, in an order that no audit accepts. */
static bool is_promised(const struct game *opened, const uint8_t secret[SECRET_SIZE])
{
    uint8_t commitment[HASH_SIZE];
    rules_commit(commitment, &opened->rules, opened->deck.hash, secret);
    return memcmp(commitment, opened->commitment, HASH_SIZE) == 0;
}

static bool read_row(struct session *session, struct error *err)
{
    SCOPED(pool) pool = {0};
    struct store *store = session->daemon->store;
    struct game *opened = sessions_replay(session->daemon, session->game->id, 1, err);
    if (!opened)
        return false;
    sqlite3_stmt *row =
        store_query(store, "SELECT secret, answer, turn, night, kept FROM sessions WHERE id = ?",
                    VALUES(INT(session->game->id)));
    if (store_next(store, row) && sqlite3_column_bytes(row, 0) == SECRET_SIZE) {
        memcpy(session->secret, sqlite3_column_blob(row, 0), SECRET_SIZE);
        session->answer = sqlite3_column_int(row, 1);
        session->turn = sqlite3_column_int64(row, 2);
        session->night = (uint64_t)sqlite3_column_int64(row, 3);
        codec_decode_cards(&session->kept, STORE_MESSAGE(store, row, 4, &pool, card_set),
                           ERROR_IGNORED);
    }
    if (!is_promised(opened, session->secret))
        store_damaged(store, "a session's secret or rules are damaged");
    game_free(opened);
    return store_end(store, err);
}

/* Checks the log's length against the summary. A log that has lost its last events replays without
 * error, and the game would then call those balls again. */
static bool check_length(struct session *session, struct error *err)
{
    struct daemon *daemon = session->daemon;
    SCOPED(pool) pool = {0};
    const Bingo__Session *summary = summary_read(daemon, session->game->id, &pool, err);
    if (summary && summary->seq != session->game->seq)
        store_damaged(daemon->store, "a session's log is incomplete");
    return summary && store_end(daemon->store, err);
}

struct session *load_session(struct daemon *daemon, uint64_t id, struct error *err)
{
    struct session *session = session_in_memory(daemon, id);
    if (session) {
        session->holders++;
        return session;
    }
    struct game *game = sessions_replay(daemon, id, UINT64_MAX, err);
    if (!game)
        return NULL;
    session = add_session(daemon, game);
    if (!read_row(session, err) || !check_length(session, err)) {
        session_unload(session);
        return NULL;
    }
    /* A session stays in memory while its timer runs. So if a freshly loaded game has its timer on,
     * the daemon has restarted, and the game is paused. */
    autocall_pause(session, BINGO__AUTO__CAUSE__RESTART);
    return session;
}
