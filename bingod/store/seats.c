#include "bingod/store/seats.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/util/text.h"

/* Several statements here say INDEXED BY. Without it, some versions of SQLite scan all of a room's
 * seats by the primary key. */

struct seat_list seats_read(struct store *store, const struct room *room,
                            const ProtobufCBinaryData *token, struct pool *pool)
{
    const struct value *values = VALUES(INT(room->owner), TEXT(room->name),
                                        BLOB(token ? token->data : NULL, token ? token->len : 0));
    g_autoptr(GArray) seats = g_array_new(FALSE, FALSE, sizeof(struct seat));

    sqlite3_stmt *row = store_query(
        store,
        token
            ? "SELECT card, token, dealt_ms, missed, name, seen_ms, address FROM seats INDEXED BY "
              "seats_by_token WHERE owner = ? AND room = ? AND token = ? ORDER BY dealt_ms, card"
            : "SELECT card, token, dealt_ms, missed, name, seen_ms, address FROM seats WHERE owner "
              "= ? AND room = ? ORDER BY token, dealt_ms, card",
        values);
    while (store_next(store, row)) {
        const struct seat seat = {(uint32_t)sqlite3_column_int64(row, 0),
                                  store_bytes(row, 1, pool),
                                  sqlite3_column_int64(row, 2),
                                  (uint64_t)sqlite3_column_int64(row, 3),
                                  store_text(row, 4, pool),
                                  sqlite3_column_int64(row, 5),
                                  store_text(row, 6, pool)};
        g_array_append_val(seats, seat);
    }
    return (struct seat_list){pool_copy(pool, seats->data, seats->len * sizeof(struct seat)),
                              seats->len};
}

static const char *fold(struct pool *pool, const char *name)
{
    char *folded = text_normalize(name, TEXT_LOOSE);
    name = pool_text(pool, folded);
    g_free(folded);
    return name;
}

void seats_add(struct store *store, const struct room *room, const struct seat *seat)
{
    SCOPED(pool) pool = {0};
    store_run(store, "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              VALUES(INT(room->owner), TEXT(room->name), INT(seat->card),
                     BLOB(seat->token.data, seat->token.len), INT(seat->dealt_ms),
                     INT(seat->missed), TEXT(seat->name), TEXT(fold(&pool, seat->name)),
                     INT(seat->seen_ms), TEXT(seat->address)));
}

int64_t seats_count(struct store *store, uid_t owner)
{
    return store_number(store, "SELECT sum(seats) FROM seat_counts WHERE owner = ?",
                        VALUES(INT(owner)));
}

int64_t seats_at_address(struct store *store, const struct room *room, const char *address)
{
    return store_number(store,
                        "SELECT count(DISTINCT token) FROM seats INDEXED BY seats_by_address WHERE "
                        "owner = ? AND room = ? AND address = ? AND address != ''",
                        VALUES(INT(room->owner), TEXT(room->name), TEXT(address)));
}

void seats_mark_seen(struct store *store, const struct room *room, ProtobufCBinaryData token,
                     int64_t now_ms)
{
    store_run(store,
              "UPDATE seats INDEXED BY seats_by_token SET seen_ms = ?4 WHERE owner = ?1 AND room = "
              "?2 AND token = ?3",
              VALUES(INT(room->owner), TEXT(room->name), BLOB(token.data, token.len), INT(now_ms)));
}

int seats_lapse(struct store *store, const struct room *room, int64_t before_ms)
{
    return store_run(store, "DELETE FROM seats WHERE owner = ? AND room = ? AND seen_ms < ?",
                     VALUES(INT(room->owner), TEXT(room->name), INT(before_ms)));
}

void seats_move(struct store *store, const char *from, const struct room *to,
                const struct card_set *cards)
{
    for (size_t i = 0; i < cards->count; i++)
        store_run(store,
                  "UPDATE OR IGNORE seats SET room = ? WHERE owner = ? AND room = ? AND card "
                  "BETWEEN ? AND ?",
                  VALUES(TEXT(to->name), INT(to->owner), TEXT(from), INT(cards->ranges[i].first),
                         INT(cards->ranges[i].last)));
}

uint32_t seats_remove(struct store *store, uid_t owner, const char *room,
                      const struct card_set *cards)
{
    uint32_t count = 0;

    for (size_t i = 0; i < cards->count; i++)
        count += (uint32_t)store_run(
            store,
            "DELETE FROM seats INDEXED BY seats_by_token "
            "WHERE owner = ?1 AND (room, token) IN (SELECT room, token FROM seats "
            "WHERE owner = ?1 AND (?2 OR room = ?3) AND card BETWEEN ?4 AND ?5)",
            VALUES(INT(owner), INT(!room), TEXT(room ? room : ""), INT(cards->ranges[i].first),
                   INT(cards->ranges[i].last)));
    return count;
}

struct card_set seats_taken(struct store *store, const struct room *room)
{
    const struct value *values = VALUES(INT(room->owner), TEXT(room->name));
    struct card_set taken = {0};

    /* Cards are dealt from the lowest up, so most often they are one run, and need not be read. */
    sqlite3_stmt *row =
        store_query(store,
                    "SELECT seats, (SELECT min(card) FROM seats WHERE owner = ?1 AND room = ?2), "
                    "(SELECT max(card) FROM seats WHERE owner = ?1 AND room = ?2) "
                    "FROM seat_counts WHERE owner = ?1 AND room = ?2",
                    values);
    if (store_next(store, row) && sqlite3_column_int64(row, 0) == sqlite3_column_int64(row, 2) -
                                                                      sqlite3_column_int64(row, 1) +
                                                                      1) {
        card_set_add(&taken, (uint32_t)sqlite3_column_int64(row, 1),
                     (uint32_t)sqlite3_column_int64(row, 2));
        return taken;
    }
    row = store_query(store, "SELECT card FROM seats WHERE owner = ? AND room = ? ORDER BY card",
                      values);
    while (store_next(store, row))
        card_set_add(&taken, (uint32_t)sqlite3_column_int64(row, 0),
                     (uint32_t)sqlite3_column_int64(row, 0));
    return taken;
}

static bool is_anothers(struct store *store, const struct room *room, uint32_t card,
                        const char *folded)
{
    return store_number(
        store,
        "SELECT 1 FROM seats INDEXED BY seats_by_name "
        "WHERE owner = ?1 AND room = ?2 AND folded = ?4 AND folded != '' AND token != "
        "(SELECT token FROM seats WHERE owner = ?1 AND room = ?2 AND card = ?3) LIMIT 1",
        VALUES(INT(room->owner), TEXT(room->name), INT(card), TEXT(folded)));
}

const char *seats_rename(struct store *store, const struct room *room, uint32_t card,
                         const char *name, struct pool *pool)
{
    char *unique = pool_new(pool, LIMIT_NAME + 1, 1);

    /* Duplicate names get the suffixes (2) to (9). After that the suffix is the card's number,
     * which is almost always free, so a common name does not need many tries. */
    snprintf(unique, LIMIT_NAME + 1, "%s", name);
    for (uint32_t copy = 2; is_anothers(store, room, card, fold(pool, unique)); copy++)
        snprintf(unique, LIMIT_NAME + 1, copy < 10 ? "%s (%u)" : "%s (#%u)", name,
                 copy < 10 ? copy : card + copy - 10);
    const int changed =
        store_run(store,
                  "UPDATE seats INDEXED BY seats_by_token SET name = ?4, folded = ?5 "
                  "WHERE owner = ?1 AND room = ?2 AND token = "
                  "(SELECT token FROM seats WHERE owner = ?1 AND room = ?2 AND card = ?3)",
                  VALUES(INT(room->owner), TEXT(room->name), INT(card), TEXT(unique),
                         TEXT(fold(pool, unique))));
    return changed ? unique : NULL;
}

bool seats_door_is_closed(struct store *store, const struct room *room)
{
    return store_number(store, "SELECT 1 FROM closed_doors WHERE owner = ? AND room IN (?, ?)",
                        VALUES(INT(room->owner), TEXT(room->name), TEXT(SEATS_NO_ROOM)));
}

void seats_set_door(struct store *store, uid_t owner, const char *room, bool closed)
{
    const struct value *values =
        VALUES(INT(owner), TEXT(room ? room : SEATS_NO_ROOM), TEXT(SEATS_NO_ROOM));
    store_run(store,
              closed
                  ? "INSERT OR IGNORE INTO closed_doors VALUES (?1, ?2)"
                  : "DELETE FROM closed_doors WHERE owner = ?1 AND (?2 = ?3 OR room IN (?2, ?3))",
              values);
}

Bingo__Lobby *seats_lobby(struct store *store, const struct room *room, struct pool *pool)
{
    const struct value *values =
        VALUES(INT(room->owner), TEXT(room->name), INT(LIMIT_LOBBY_NAMES * LIMIT_PHONE_CARDS));
    Bingo__Lobby *lobby = MESSAGE_NEW(pool, lobby);

    lobby->closed = seats_door_is_closed(store, room);
    lobby->phones = (uint32_t)store_number(
        store, "SELECT phones FROM seat_counts WHERE owner = ? AND room = ?", values);
    lobby->names = pool_new(pool, LIMIT_LOBBY_NAMES, sizeof(char *));
    sqlite3_stmt *row =
        store_query(store,
                    "SELECT name FROM (SELECT name, dealt_ms, card FROM seats "
                    "INDEXED BY seats_by_time WHERE owner = ? AND "
                    "room = ? AND name != '' ORDER BY dealt_ms DESC, card DESC LIMIT ?) "
                    "GROUP BY name ORDER BY max(dealt_ms) DESC, max(card) DESC",
                    values);
    while (lobby->n_names < LIMIT_LOBBY_NAMES && store_next(store, row))
        lobby->names[lobby->n_names++] = store_text(row, 0, pool);
    return lobby;
}
