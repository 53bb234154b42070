#include "bingod/nights/stored_cards.h"

#include "common/deck/card_code.h"
#include "common/game/codec.h"
#include "common/wire/refusal.h"

bool stored_cards_deck(struct store *store, const Bingo__Item *game, struct deck_info *deck)
{
    SCOPED(pool) pool = {0};
    sqlite3_stmt *row = store_query(store, "SELECT info FROM decks WHERE hash = ?",
                                    VALUES(BLOB(game->deck.data, HASH_SIZE)));
    const bool ok =
        store_next(store, row) &&
        codec_decode_deck(deck, STORE_MESSAGE(store, row, 0, &pool, deck_info), ERROR_IGNORED);

    if (!ok)
        store_damaged(store, "a night's deck is damaged");
    return ok;
}

bool stored_cards_read(struct store *store, const struct deck_info *deck, int64_t place,
                       struct card *card)
{
    const size_t size = card_record_size(&deck->format);
    sqlite3_stmt *row = store_query(
        store,
        "SELECT substr(records, (?2 - skip) * ?3 + 1, ?3) FROM deck_chunks WHERE deck = (SELECT id "
        "FROM decks WHERE hash = ?1) AND skip <= ?2 ORDER BY skip DESC LIMIT 1",
        VALUES(BLOB(deck->hash, HASH_SIZE), INT(place), INT(size)));
    const bool ok = store_next(store, row) && (size_t)sqlite3_column_bytes(row, 0) == size &&
                    card_record_is_valid(sqlite3_column_blob(row, 0), &deck->format);
    if (ok)
        card_unpack(card, &deck->format, sqlite3_column_blob(row, 0));
    else
        store_damaged(store, "a deck lacks a book's card");
    return ok;
}

static bool has_code(struct store *store, const Bingo__Item *game, const Bingo__FindBook *code)
{
    SCOPED(deck_info) deck = {0};
    struct card card;

    return stored_cards_deck(store, game, &deck) &&
           stored_cards_read(store, &deck, programme_place_of(game->cards, code->card), &card) &&
           card_code_check(&card, &deck.format) == code->check;
}

Bingo__Holder *stored_cards_find_book(const struct ledger *ledger, const Bingo__FindBook *code,
                                      struct pool *pool, struct error *err)
{
    const struct night *night = &ledger->night;
    struct store *store = ledger->daemon->store;
    Bingo__Holder *found = MESSAGE_NEW(pool, holder);
    int kind;

    for (size_t i = 0; !found->card && i < night->play_count + night->to_come_count; i++) {
        const Bingo__Item *game = night_item_at(night, i);
        if (programme_find_book(night->programme, game, code->card, &kind, &found->book) &&
            has_code(store, game, code)) {
            found->card = code->card;
            found->kind = pool_text(
                pool, night->programme->n_books > 1 ? night->programme->books[kind]->name : "");
        }
    }
    return store_end(store, err) && (found->card || refuse(err, OTHER_BOOK)) ? found : NULL;
}
