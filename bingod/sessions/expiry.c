#include "bingod/sessions/expiry.h"

#include <sys/param.h>

#include "bingod/log.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/load.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

enum {
    EXPIRY_CHECK_MS = 60000,
    MOST_CANDIDATES = LIMIT_USER_SESSIONS
};

struct candidates {
    uint64_t ids[MOST_CANDIDATES];
    size_t count;
};

static bool close_session(struct daemon *daemon, uint64_t id, Bingo__Closed__Reason reason)
{
    SCOPED(pool) pool = {0};
    struct referee referee;
    struct error err; /* the store has logged it */
    struct session *session = load_session(daemon, id, &err);
    if (!session)
        return false;
    commit_begin_without_deck(&referee, session, &pool);
    const bool ok = commit_end(&referee, session, referee_close(&referee, reason, &err), &err);
    if (ok && reason != BINGO__CLOSED__REASON__SUCCEEDED)
        log_line("closed session %s: %s", DECIMAL(id),
                 reason == BINGO__CLOSED__REASON__UNTOUCHED ? "it was left untouched"
                                                            : "its owner has too many");
    session_release(session);
    return ok;
}

static bool close_one(struct daemon *daemon, const struct candidates *candidates,
                      Bingo__Closed__Reason reason)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (close_session(daemon, candidates->ids[i], reason))
            return true;
    return false;
}

static bool has_console(const struct session *session)
{
    return session->consoles > 0;
}

/* A new table game must not close one that still has a console. All table games share one name, and
 * players who have finished with a line may yet play on for a full card. */
static bool is_table_in_use(const struct session *session)
{
    return has_console(session) && session->game->rules.player_count > 0;
}

/* Collects the sessions that a query finds, except those that are spared. The query is ended first,
 * because closing a session needs the store. */
static bool gather(struct daemon *daemon, sqlite3_stmt *row,
                   bool (*is_spared)(const struct session *), struct candidates *found,
                   struct error *err)
{
    found->count = 0;
    while (found->count < MOST_CANDIDATES && store_next(daemon->store, row)) {
        const uint64_t id = (uint64_t)sqlite3_column_int64(row, 0);
        const struct session *session = session_in_memory(daemon, id);
        if (!session || !is_spared(session))
            found->ids[found->count++] = id;
    }
    return store_end(daemon->store, err);
}

/* Counts the user's unclosed sessions, other than `but` and those of nights. Lists in `left` those
 * that have no console, oldest first. */
static bool survey(struct daemon *daemon, uid_t uid, uint64_t but, int64_t *count,
                   struct candidates *left, struct error *err)
{
    const struct value *values = VALUES(INT(BINGO__STATE__CLOSED), INT(uid), INT(but));
    *count = store_number(
        daemon->store,
        "SELECT count(*) FROM sessions WHERE state < ? AND owner = ? AND id != ? AND night = 0",
        values);
    sqlite3_stmt *row = store_query(daemon->store,
                                    "SELECT id FROM sessions WHERE state < ? AND owner = ? AND id "
                                    "!= ? AND night = 0 ORDER BY id",
                                    values);
    return gather(daemon, row, has_console, left, err);
}

bool expiry_is_within_share(struct daemon *daemon, uid_t uid, struct error *err)
{
    if (!settings_has_share(uid))
        return true;
    const int64_t limit = daemon_limit(daemon, USER_CLOSED_SESSIONS);
    const int64_t closed =
        store_number(daemon->store,
                     "SELECT (SELECT count(*) FROM sessions WHERE state = ?1 AND owner = ?2) + "
                     "(SELECT count(*) FROM nights WHERE owner = ?2)",
                     VALUES(INT(BINGO__STATE__CLOSED), INT(uid)));
    return store_end(daemon->store, err) &&
           (closed < limit || refuse(err, TOO_MANY_CLOSED, DECIMAL(limit)));
}

bool expiry_can_make_room(struct daemon *daemon, uid_t uid, struct error *err)
{
    struct candidates left;
    int64_t count;
    return expiry_is_within_share(daemon, uid, err) && survey(daemon, uid, 0, &count, &left, err) &&
           (left.count > 0 || settings_allow(daemon->settings, USER_SESSIONS, count + 1, err));
}

void expiry_make_room(struct daemon *daemon, const struct game *opened)
{
    struct candidates found;
    int64_t count;

    sqlite3_stmt *row = store_query(
        daemon->store,
        "SELECT id FROM sessions WHERE state = ? AND owner = ? AND name = ? AND night = 0",
        VALUES(INT(BINGO__STATE__FINISHED), INT(opened->owner), TEXT(opened->name)));
    if (gather(daemon, row, is_table_in_use, &found, ERROR_IGNORED))
        for (size_t i = 0; i < found.count; i++)
            close_session(daemon, found.ids[i], BINGO__CLOSED__REASON__SUCCEEDED);
    if (survey(daemon, opened->owner, opened->id, &count, &found, ERROR_IGNORED) &&
        count >= daemon_limit(daemon, USER_SESSIONS))
        close_one(daemon, &found, BINGO__CLOSED__REASON__CROWDED_OUT);
}

void expiry_tick(struct daemon *daemon, int64_t now)
{
    const int64_t limit = daemon_limit(daemon, UNTOUCHED_MS);
    struct candidates found;
    if (now < daemon->next_expiry_ms || now - daemon->started_ms < MIN(limit, LIMIT_GRACE_MS))
        return;
    sqlite3_stmt *row = store_query(
        daemon->store, "SELECT id FROM sessions WHERE state < ? AND touched_ms < ? AND night = 0",
        VALUES(INT(BINGO__STATE__CLOSED), INT(clock_wall_ms() - limit)));
    if (!gather(daemon, row, has_console, &found, ERROR_IGNORED) ||
        !close_one(daemon, &found, BINGO__CLOSED__REASON__UNTOUCHED))
        daemon->next_expiry_ms = now + MIN(limit, EXPIRY_CHECK_MS);
}
