#include "bingod/sessions/rooms.h"

#include "common/game/rules.h"
#include "common/util/text.h"

/* Both queries give the same columns: owner, room, turn, session and night. */
#define SESSIONS "SELECT owner, name, turn, id, night FROM sessions WHERE "
#define NIGHTS "SELECT owner, room, turn, 0, id FROM nights WHERE place > 0 AND "
#define LATEST " ORDER BY turn DESC LIMIT 1"
#define LATEST_NIGHT " ORDER BY turn DESC, place DESC LIMIT 1"

static void take_if_later(struct store *store, sqlite3_stmt *row, int64_t *turn,
                          struct latest *latest)
{
    if (!store_next(store, row) || sqlite3_column_int64(row, 2) < *turn)
        return;
    const char *name = (const char *)sqlite3_column_text(row, 1);
    latest->room.owner = (uid_t)sqlite3_column_int64(row, 0);
    text_copy(latest->room.name, sizeof latest->room.name, name ? name : "");
    *turn = sqlite3_column_int64(row, 2);
    latest->session = (uint64_t)sqlite3_column_int64(row, 3);
    latest->night = (uint64_t)sqlite3_column_int64(row, 4);
}

/* In these queries, `(name = ?2) = ?4` selects the named room if there is a name, and otherwise
 * every room except that of table games. The plus before owner makes SQLite use the index on
 * turn. */
struct latest rooms_latest(struct store *store, struct rooms rooms)
{
    const struct value *values =
        VALUES(INT(rooms.owner), TEXT(rooms.name ? rooms.name : RULES_TABLE_ROOM),
               INT(rooms.any_owner), INT(rooms.name != NULL));
    struct latest latest = {0};
    int64_t turn = 0;

    take_if_later(store,
                  store_query(store,
                              rooms.name && !rooms.any_owner
                                  ? SESSIONS "owner = ?1 AND name = ?2" LATEST
                                  : SESSIONS "(?3 OR +owner = ?1) AND (name = ?2) = ?4" LATEST,
                              values),
                  &turn, &latest);
    take_if_later(
        store,
        store_query(store, NIGHTS "(?3 OR +owner = ?1) AND (room = ?2) = ?4" LATEST_NIGHT, values),
        &turn, &latest);
    if (latest.night) {
        const struct value *night = VALUES(INT(latest.night));
        latest.night_closed_ms =
            store_number(store, "SELECT closed_ms FROM nights WHERE id = ?", night);
        latest.session = (uint64_t)store_number(
            store, "SELECT max(id) FROM sessions WHERE night = ? AND night != 0", night);
    }
    latest.session_is_closed = store_number(store, "SELECT state FROM sessions WHERE id = ?",
                                            VALUES(INT(latest.session))) == BINGO__STATE__CLOSED;
    return latest;
}

uint64_t rooms_next_game(struct store *store, uint64_t shown, const char *name, uint64_t night)
{
    return (uint64_t)store_number(
        store,
        "SELECT s.id FROM sessions shown CROSS JOIN sessions s INDEXED BY sessions_by_turn WHERE "
        "shown.id = ?1 AND s.turn > shown.turn AND s.owner = shown.owner AND (s.name = ?2) = ?3 "
        "AND ?4 IN (0, s.night) ORDER BY s.turn LIMIT 1",
        VALUES(INT(shown), TEXT(name ? name : RULES_TABLE_ROOM), INT(name != NULL), INT(night)));
}

static int64_t highest_turn(struct store *store)
{
    return store_number(store,
                        "SELECT max(coalesce((SELECT max(turn) FROM sessions), 0), "
                        "coalesce((SELECT max(turn) FROM nights), 0))",
                        NULL);
}

int64_t rooms_take_turn(struct store *store, uint64_t id)
{
    const int64_t highest = highest_turn(store);
    return highest + store_run(store,
                               "UPDATE sessions SET turn = ?2 + 1 WHERE id = ?1 AND (turn < ?2 OR "
                               "turn <= (SELECT coalesce(max(turn), 0) FROM nights))",
                               VALUES(INT(id), INT(highest)));
}

void rooms_give_night_turn(struct store *store, uint64_t id)
{
    store_run(store,
              "UPDATE nights SET turn = ?2, place = 1 + (SELECT coalesce(max(place), 0) FROM "
              "nights WHERE turn = ?2) WHERE id = ?1",
              VALUES(INT(id), INT(highest_turn(store))));
}
