#include "bingod/store/upgrade.h"

#include "common/night/money.h"

/* A damaged night counts as having no currency, so that it cannot make the migration fail. */
static const char *currency_of_night(struct store *store, uint64_t night, struct pool *pool)
{
    sqlite3_stmt *row = store_query(
        store, "SELECT event FROM night_events WHERE night = ? AND seq = 1", VALUES(INT(night)));
    if (!store_next(store, row))
        return "";
    const ProtobufCBinaryData packed = store_bytes(row, 0, pool);
    const Bingo__NightEvent *event = MESSAGE_UNPACK(pool, night_event, packed.data, packed.len);
    const bool whole = event && event->body_case == BINGO__NIGHT_EVENT__BODY_OPENED &&
                       event->opened->open && event->opened->open->programme;
    return whole ? money_code(event->opened->open->programme->currency) : "";
}

void upgrade_finish(struct store *store)
{
    sqlite3_stmt *row = store_query(
        store, "SELECT id, move FROM jackpot_moves WHERE currency ISNULL ORDER BY id", NULL);

    while (store_next(store, row)) {
        SCOPED(pool) pool = {0};
        const ProtobufCBinaryData packed = store_bytes(row, 1, &pool);
        const Bingo__JackpotMove *move =
            MESSAGE_UNPACK(&pool, jackpot_move, packed.data, packed.len);
        const char *currency = move ? currency_of_night(store, move->night, &pool) : "";
        store_run(store,
                  "UPDATE jackpot_moves AS m SET currency = coalesce(nullif(?2, ''), (SELECT "
                  "currency FROM jackpot_moves WHERE owner = m.owner AND folded = m.folded AND id "
                  "< m.id ORDER BY id DESC LIMIT 1), '') WHERE id = ?1",
                  VALUES(INT(sqlite3_column_int64(row, 0)), TEXT(currency)));
    }
    /* Moves that come before a jackpot's first move with a currency belong to the same pot. */
    store_run(store,
              "UPDATE jackpot_moves AS m SET currency = coalesce((SELECT currency FROM "
              "jackpot_moves WHERE owner = m.owner AND folded = m.folded AND id > m.id AND "
              "currency != '' ORDER BY id LIMIT 1), '') WHERE currency = ''",
              NULL);
}
