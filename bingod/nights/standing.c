#include "bingod/nights/standing.h"

#include <string.h>

#include "bingod/nights/pots.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

enum {
    MOST_PLAYED = 8
};

/* The print run of the DeckInfo in a column; "" if it has none or is damaged. */
static char *run_of(sqlite3_stmt *row, int column, struct pool *pool)
{
    const ProtobufCBinaryData packed = store_bytes(row, column, pool);
    const Bingo__DeckInfo *info = MESSAGE_UNPACK(pool, deck_info, packed.data, packed.len);
    return info ? info->run : "";
}

static bool has_had_a_ball(struct store *store, uint64_t night, ProtobufCBinaryData deck)
{
    sqlite3_stmt *row =
        store_query(store, "SELECT summary FROM sessions WHERE night = ? AND deck = ?",
                    VALUES(INT(night), BLOB(deck.data, deck.len)));

    while (store_next(store, row)) {
        SCOPED(pool) pool = {0};
        const ProtobufCBinaryData packed = store_bytes(row, 0, &pool);
        const Bingo__Session *summary = MESSAGE_UNPACK(&pool, session, packed.data, packed.len);
        if (!summary || summary->called.len > 0)
            return true;
    }
    return false;
}

static void add_played(Bingo__Standing *standing, uint64_t night)
{
    for (size_t i = 0; i < standing->n_played; i++)
        if (standing->played[i] == night)
            return;
    if (standing->n_played < MOST_PLAYED)
        standing->played[standing->n_played++] = night;
}

/* Adds to playing the ids of the open nights that have cards of a run. If standing is not NULL,
 * adds to it the closed nights that played them. */
static void find_nights(struct store *store, uid_t owner, const char *run, GHashTable *playing,
                        Bingo__Standing *standing)
{
    sqlite3_stmt *row = store_query(store,
                                    "SELECT n.id, closed_ms, practice, hash, info FROM decks CROSS "
                                    "JOIN night_decks ON deck = hash CROSS JOIN nights n ON n.id = "
                                    "night WHERE instr(info, ?) AND n.owner = ? ORDER BY n.id DESC",
                                    VALUES(BLOB(run, strlen(run)), INT(owner)));

    while (*run && store_next(store, row)) {
        SCOPED(pool) pool = {0};
        const uint64_t night = (uint64_t)sqlite3_column_int64(row, 0);
        if (strcmp(run_of(row, 4, &pool), run) != 0)
            continue;
        if (sqlite3_column_int64(row, 1) == 0)
            g_hash_table_add(playing, GSIZE_TO_POINTER(night));
        else if (standing && !sqlite3_column_int(row, 2) &&
                 has_had_a_ball(store, night, store_bytes(row, 3, &pool)))
            add_played(standing, night);
    }
}

/* The pot that a jackpot would be played for now. If a night has played for it, that night's view
 * has the answer, since the stored pot changes only at the close. */
static Bingo__Pot *pot_of(struct daemon *daemon, uid_t owner, const Bingo__Plan *plan,
                          const Bingo__Jackpot *jackpot, struct pool *pool)
{
    const struct ledger *holder =
        pots_holder(daemon, (struct pot_name){owner, jackpot->name, plan->currency});

    return holder && ledger_has_played_for(holder, jackpot->name)
               ? ledger_view(holder, pool)
                     ->jackpots[night_find_jackpot(&holder->night, jackpot->name)]
                     ->now
               : jackpots_pot(daemon->store, owner, plan->currency, jackpot, pool);
}

static bool has_cards(const struct night *night)
{
    for (size_t i = 0; i < night->play_count + night->to_come_count; i++)
        if (night_item_at(night, i)->cards)
            return true;
    return false;
}

static bool check_plan(const Bingo__Plan *plan, struct error *err)
{
    bool ok = plan->n_runs + plan->n_own_runs <= 2 * (size_t)LIMIT_NIGHT_GAMES &&
              plan->n_jackpots <= LIMIT_JACKPOTS && text_is_clean(plan->currency, LIMIT_CURRENCY);
    for (size_t i = 0; ok && i < plan->n_jackpots; i++)
        ok = *plan->jackpots[i]->name && text_is_clean(plan->jackpots[i]->name, LIMIT_NAME);
    return ok || refuse(err, BAD_REQUEST, "the plan is not that of a programme");
}

static int by_precedence(const void *left, const void *right)
{
    const struct night *a = &(*(struct ledger *const *)left)->night;
    const struct night *b = &(*(struct ledger *const *)right)->night;

    if (a->open->practice != b->open->practice)
        return a->open->practice ? 1 : -1;
    return (a->id < b->id) - (a->id > b->id);
}

/* Another night's programme may use the host's own decks too, so sharing one of those does not make
 * a night the plan's. */
static void find_twins(Bingo__Standing *standing, GPtrArray *open, const Bingo__Plan *plan,
                       GHashTable *on_dealt, GHashTable *on_own, struct pool *pool)
{
    g_ptr_array_sort(open, by_precedence);
    standing->twins = pool_new(pool, open->len, sizeof(Bingo__NightSummary *));
    FOR_LEDGERS(ledger, open) {
        const struct night *night = &ledger->night;
        const bool shares_cards = g_hash_table_contains(on_dealt, GSIZE_TO_POINTER(night->id));
        if (!shares_cards && !(*plan->source && strcmp(plan->source, night->open->source) == 0))
            continue;
        Bingo__NightSummary *twin = standing->twins[standing->n_twins++] =
            ledger_summary(ledger, pool);
        twin->shares_cards = shares_cards;
        const bool plays =
            shares_cards || g_hash_table_contains(on_own, GSIZE_TO_POINTER(night->id));
        if (plays && !standing->open_night)
            standing->open_night = night->id;
        if (!plays && has_cards(night) && !standing->other_night)
            standing->other_night = night->id;
    }
    standing->other_night = standing->open_night ? 0 : standing->other_night;
}

Bingo__Standing *standing_of(struct daemon *daemon, uid_t owner, const Bingo__Plan *plan,
                             struct pool *pool, struct error *err)
{
    g_autoptr(GPtrArray) open = ledgers_open(daemon, owner);
    g_autoptr(GHashTable) on_dealt = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) on_own = g_hash_table_new(NULL, NULL);
    Bingo__Standing *standing = MESSAGE_NEW(pool, standing);

    if (!check_plan(plan, err))
        return NULL;
    standing->played = pool_new(pool, MOST_PLAYED, sizeof *standing->played);
    for (size_t i = 0; i < plan->n_runs; i++)
        find_nights(daemon->store, owner, plan->runs[i], on_dealt, standing);
    for (size_t i = 0; i < plan->n_own_runs; i++)
        find_nights(daemon->store, owner, plan->own_runs[i], on_own, NULL);
    find_twins(standing, open, plan, on_dealt, on_own, pool);
    standing->pots = pool_new(pool, plan->n_jackpots, sizeof(Bingo__Pot *));
    for (size_t i = 0; i < plan->n_jackpots; i++) {
        if (!store_end(daemon->store, err))
            return NULL;
        standing->pots[standing->n_pots++] = pot_of(daemon, owner, plan, plan->jackpots[i], pool);
    }
    return store_end(daemon->store, err) ? standing : NULL;
}
