#include "bingod/store/kept.h"

#include <sys/param.h>

#include "common/util/hash.h"

void kept_note(struct store *store, const struct room *room, const uint8_t *deck, struct kept kept,
               int64_t now_ms, int64_t fresh_ms)
{
    for (size_t i = 0; i < kept.cards.count; i++)
        store_run(store,
                  "INSERT INTO kept_cards VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO "
                  "UPDATE SET cards_each = ?6, seen_ms = ?7 WHERE seen_ms < ?8 OR cards_each != ?6",
                  VALUES(INT(room->owner), TEXT(room->name), BLOB(deck, deck ? HASH_SIZE : 0),
                         INT(kept.cards.ranges[i].first), INT(kept.cards.ranges[i].last),
                         INT(kept.cards_each), INT(now_ms), INT(fresh_ms)));
}

struct kept kept_claim(struct store *store, const struct room *room, const uint8_t *deck)
{
    const struct value *values =
        VALUES(INT(room->owner), TEXT(room->name), BLOB(deck, HASH_SIZE), TEXT(SEATS_NO_ROOM));
    struct kept kept = {.cards_each = 1};

    const int waiting = store_run(store,
                                  "UPDATE OR REPLACE kept_cards SET room = ?2, deck = ?3 WHERE "
                                  "owner = ?1 AND room IN (?2, ?4) AND deck = x''",
                                  values);
    sqlite3_stmt *row = store_query(
        store,
        "SELECT first, last, cards_each FROM kept_cards WHERE owner = ? AND room = ? AND deck = ?",
        values);
    while (store_next(store, row)) {
        card_set_add(&kept.cards, (uint32_t)sqlite3_column_int64(row, 0),
                     (uint32_t)sqlite3_column_int64(row, 1));
        kept.cards_each =
            MAX(kept.cards_each, MIN((size_t)sqlite3_column_int(row, 2), LIMIT_PHONE_CARDS));
    }
    if (waiting)
        seats_move(store, SEATS_NO_ROOM, room, &kept.cards);
    return kept;
}

#define OVERLAPS "owner = ?1 AND (?2 OR room = ?3) AND first <= ?5 AND last >= ?4"

void kept_release(struct store *store, uid_t owner, const char *room, const struct card_set *cards)
{
    for (size_t i = 0; i < cards->count; i++) {
        const struct value *values =
            VALUES(INT(owner), INT(!room), TEXT(room ? room : ""), INT(cards->ranges[i].first),
                   INT(cards->ranges[i].last));
        store_run(store,
                  "INSERT OR REPLACE INTO kept_cards "
                  "SELECT owner, room, deck, first, ?4 - 1, cards_each, seen_ms FROM kept_cards "
                  "WHERE first < ?4 AND " OVERLAPS " UNION ALL "
                  "SELECT owner, room, deck, ?5 + 1, last, cards_each, seen_ms FROM kept_cards "
                  "WHERE last > ?5 AND " OVERLAPS,
                  values);
        store_run(store, "DELETE FROM kept_cards WHERE " OVERLAPS, values);
    }
}

void kept_lapse(struct store *store, const struct room *room, int64_t before_ms)
{
    store_run(store, "DELETE FROM kept_cards WHERE owner = ? AND room = ? AND seen_ms < ?",
              VALUES(INT(room->owner), TEXT(room->name), INT(before_ms)));
}
