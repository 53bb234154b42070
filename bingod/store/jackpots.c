#include "bingod/store/jackpots.h"

#include "common/limits.h"
#include "common/night/money.h"
#include "common/util/text.h"

static const char *fold(struct pool *pool, const char *name)
{
    char *folded = text_normalize(name, TEXT_CASELESS);
    name = pool_text(pool, folded);
    g_free(folded);
    return name;
}

/* The currency under which a pot's moves are stored: its own if there are any such moves, and
 * otherwise "", which finds the moves that have no currency. */
static const char *stored_currency(struct store *store, struct pot_name pot, struct pool *pool)
{
    const char *currency = money_code(pot.currency);
    return store_number(store,
                        "SELECT 1 FROM jackpot_moves WHERE owner = ? AND folded = ? AND currency = "
                        "? LIMIT 1",
                        VALUES(INT(pot.owner), TEXT(fold(pool, pot.name)), TEXT(currency)))
               ? currency
               : "";
}

/* Reads the moves that a query finds. If night is not 0, keeps only that night's. */
static Bingo__JackpotHistory *read_moves(struct store *store, sqlite3_stmt *row,
                                         struct pot_name pot, uint64_t night, size_t most,
                                         struct pool *pool)
{
    Bingo__JackpotHistory *history = MESSAGE_NEW(pool, jackpot_history);

    history->moves = pool_new(pool, most, sizeof(Bingo__JackpotMove *));
    while (history->n_moves < most && store_next(store, row)) {
        Bingo__JackpotMove *move = STORE_MESSAGE(store, row, 0, pool, jackpot_move);
        if (!night || move->night == night)
            history->moves[history->n_moves++] = move;
    }
    history->currency = pool_text(pool, pot.currency);
    history->pot = MESSAGE_NEW(pool, pot);
    history->pot->name = pool_text(pool, pot.name);
    history->pot->amount = history->n_moves ? history->moves[0]->amount : -1;
    history->pot->within = history->n_moves ? history->moves[0]->within : 0;
    return history;
}

Bingo__JackpotHistory *jackpots_history(struct store *store, struct pot_name pot, size_t most,
                                        struct pool *pool)
{
    const char *currency = stored_currency(store, pot, pool);
    sqlite3_stmt *row =
        store_query(store,
                    "SELECT move FROM jackpot_moves WHERE owner = ? AND folded = ? AND currency = "
                    "? ORDER BY id DESC",
                    VALUES(INT(pot.owner), TEXT(fold(pool, pot.name)), TEXT(currency)));
    return read_moves(store, row, pot, 0, most, pool);
}

Bingo__JackpotHistory *jackpots_of_night(struct store *store, struct pot_name pot, uint64_t night,
                                         struct pool *pool)
{
    sqlite3_stmt *row = store_query(
        store, "SELECT move FROM jackpot_moves WHERE owner = ? AND folded = ? ORDER BY id DESC",
        VALUES(INT(pot.owner), TEXT(fold(pool, pot.name))));
    return read_moves(store, row, pot, night, LIMIT_NIGHT_ENTRIES, pool);
}

Bingo__Pot *jackpots_pot(struct store *store, uid_t owner, const char *currency,
                         const Bingo__Jackpot *jackpot, struct pool *pool)
{
    Bingo__Pot *pot =
        jackpots_history(store, (struct pot_name){owner, jackpot->name, currency}, 1, pool)->pot;
    pot->amount = pot->amount < 0 ? jackpot->start : pot->amount;
    pot->within = pot->within ? pot->within : jackpot->within;
    return pot;
}

bool jackpots_is_one_pot(struct store *store, struct pot_name pot, const char *currency)
{
    const struct pot_name other = {pot.owner, pot.name, currency};
    SCOPED(pool) pool = {0};

    return money_same_currency(pot.currency, currency) ||
           (!*stored_currency(store, pot, &pool) && !*stored_currency(store, other, &pool) &&
            jackpots_history(store, pot, 1, &pool)->n_moves > 0);
}

size_t jackpots_currencies(struct store *store, uid_t owner, const char *name, GString *out)
{
    SCOPED(pool) pool = {0};
    size_t count = 0;
    sqlite3_stmt *row = store_query(store,
                                    "SELECT DISTINCT currency FROM jackpot_moves WHERE owner = ? "
                                    "AND folded = ? AND currency != '' ORDER BY currency",
                                    VALUES(INT(owner), TEXT(fold(&pool, name))));

    while (store_next(store, row))
        g_string_append_printf(out, "%s%s", count++ ? ", " : "", store_text(row, 0, &pool));
    return count;
}

void jackpots_move(struct store *store, struct pot_name pot, const Bingo__JackpotMove *move)
{
    SCOPED(pool) pool = {0};
    const ProtobufCBinaryData packed = message_pack(&pool, &move->base);
    const struct value *values =
        VALUES(INT(pot.owner), TEXT(fold(&pool, pot.name)), TEXT(money_code(pot.currency)),
               BLOB(packed.data, packed.len));

    if (!*stored_currency(store, pot, &pool))
        store_run(store,
                  "UPDATE jackpot_moves SET currency = ?3 WHERE owner = ?1 AND folded = ?2 AND "
                  "currency = ''",
                  values);
    store_run(store,
              "INSERT INTO jackpot_moves (owner, folded, currency, move) VALUES (?, ?, ?, ?)",
              values);
}
