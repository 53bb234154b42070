#include "bingod/nights/selling.h"

#include "common/game/codec.h"
#include "common/night/handover.h"
#include "common/wire/refusal.h"

enum {
    NAMED_SELLERS = 3 /* in a refusal */
};

bool selling_tidy_name(char **name, struct pool *pool, struct error *err)
{
    const char *typed = *name;

    *name = pool_new(pool, LIMIT_NAME + 1, 1);
    return !*typed || codec_decode_name(*name, typed, err);
}

bool selling_name(const struct night *night, char **name, struct pool *pool, struct error *err)
{
    if (!selling_tidy_name(name, pool, err))
        return false;
    const struct seller *known = sellers_find(&night->books.sellers, *name, ERROR_IGNORED);
    *name = known ? pool_text(pool, known->name) : *name;
    return true;
}

static bool complete_handover(const struct night *night, Bingo__Handover *handover,
                              struct pool *pool, struct error *err)
{
    for (size_t i = 0; i < handover->n_lots; i++) {
        const int kind = books_find_kind(&night->books, handover->lots[i]->kind, err);
        if (kind < 0)
            return false;
        handover->lots[i]->kind = pool_text(pool, night->programme->books[kind]->name);
    }
    return selling_name(night, &handover->seller, pool, err);
}

struct linking {
    const Bingo__NightEvent *event;
    uint16_t seller;
};

static void store_link(struct store *store, const void *context)
{
    const struct linking *linking = context;
    const ProtobufCBinaryData hash = linking->event->seller_linked->key_hash;
    const struct value *values =
        VALUES(INT(linking->event->night), INT(linking->seller), BLOB(hash.data, hash.len));

    ledger_store(store, linking->event);
    store_run(store, "DELETE FROM seller_keys WHERE night = ? AND seller = ?", values);
    if (hash.len > 0)
        store_run(store, "INSERT INTO seller_keys VALUES (?, ?, ?)", values);
}

static bool commit_link(struct ledger *ledger, const Bingo__NightEvent *event, struct error *err)
{
    const struct sellers *sellers = &ledger->night.books.sellers;
    const struct seller *known = sellers_find(sellers, event->seller_linked->seller, ERROR_IGNORED);
    const struct linking linking = {event,
                                    known ? known->number : (uint16_t)(sellers_count(sellers) + 1)};

    return ledger_commit_with(ledger, event, (struct rider){store_link, &linking}, err);
}

bool selling_commit(struct ledger *ledger, Bingo__NightEvent *event, struct pool *pool,
                    struct error *err)
{
    const struct night *night = &ledger->night;

    if (handover_of(event))
        return complete_handover(night, (Bingo__Handover *)handover_of(event), pool, err) &&
               ledger_commit(ledger, event, err);
    if (ENTRY_IS(event, SELLER_LINKED))
        return selling_name(night, &event->seller_linked->seller, pool, err) &&
               commit_link(ledger, event, err);
    return selling_name(night, &event->seller_renamed->seller, pool, err) &&
           selling_tidy_name(&event->seller_renamed->name, pool, err) &&
           ledger_commit(ledger, event, err);
}

bool selling_check_settled(const struct night *night, struct error *err)
{
    const struct sellers *sellers = &night->books.sellers;
    g_autoptr(GString) names = g_string_new(NULL);
    uint32_t held = 0;
    int holders = 0;

    for (uint16_t i = 1; i <= sellers_count(sellers); i++) {
        const struct seller *seller = sellers_at(sellers, i);
        held += seller->held;
        if (seller->held && holders++ <= NAMED_SELLERS)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   holders <= NAMED_SELLERS ? seller->name : "…");
    }
    return held == 0 || refuse(err, UNSETTLED, DECIMAL(held), names->str);
}

static const char *seller_after(const Bingo__NightEvent *event)
{
    return ENTRY_IS(event, SOLD)             ? event->sold->seller
           : ENTRY_IS(event, UNSOLD)         ? event->unsold->seller
           : ENTRY_IS(event, SELLER_RENAMED) ? event->seller_renamed->name
                                             : handover_seller(event);
}

void selling_describe(const struct night *night, const Bingo__NightEvent *event,
                      Bingo__NightOutcome *outcome, struct pool *pool)
{
    const struct sellers *sellers = &night->books.sellers;
    const char *name = seller_after(event);
    const struct seller *named = name && *name ? sellers_find(sellers, name, ERROR_IGNORED) : NULL;

    outcome->seller = named ? seller_view(pool, named) : NULL;
    if (!ENTRY_IS(event, CLOSED))
        return;
    outcome->unsettled = pool_new(pool, sellers_count(sellers), sizeof(Bingo__SellerView *));
    for (uint16_t i = 1; i <= sellers_count(sellers); i++)
        if (sellers_at(sellers, i)->held || seller_owes(sellers_at(sellers, i)) > 0)
            outcome->unsettled[outcome->n_unsettled++] = seller_view(pool, sellers_at(sellers, i));
}

Bingo__SellerOfNight *selling_find_link(struct daemon *daemon, uid_t owner,
                                        ProtobufCBinaryData hash, struct pool *pool,
                                        struct error *err)
{
    Bingo__SellerOfNight *found = MESSAGE_NEW(pool, seller_of_night);
    sqlite3_stmt *row = store_query(daemon->store,
                                    "SELECT night, seller FROM seller_keys JOIN nights ON id = "
                                    "night WHERE hash = ? AND owner = ? AND closed_ms = 0",
                                    VALUES(BLOB(hash.data, hash.len), INT(owner)));
    const bool is_known = store_next(daemon->store, row);
    const int64_t number = is_known ? sqlite3_column_int64(row, 1) : 0;

    found->night = is_known ? (uint64_t)sqlite3_column_int64(row, 0) : 0;
    if (!store_end(daemon->store, err) || !(is_known || refuse(err, BAD_KEY)))
        return NULL;
    const struct ledger *ledger = ledger_get(daemon, found->night, err);
    if (!ledger || !((number >= 1 && number <= sellers_count(&ledger->night.books.sellers)) ||
                     refuse(err, BAD_KEY)))
        return NULL;
    found->name = sellers_at(&ledger->night.books.sellers, (uint16_t)number)->name;
    return found;
}
