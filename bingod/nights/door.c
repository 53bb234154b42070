#include "bingod/nights/door.h"

#include <string.h>

#include "common/game/codec.h"
#include "common/wire/refusal.h"

bool door_sell(struct ledger *ledger, const Bingo__Sale *sale, Bingo__NightEvent *event,
               struct pool *pool, struct error *err)
{
    const int kind = books_find_kind(&ledger->night.books, sale->kind, err);
    Bingo__Sale *sold = EVENT_BODY(event, SOLD, sold) = pool_copy(pool, sale, sizeof *sale);

    if (kind < 0)
        return false;
    sold->kind = ledger->night.programme->books[kind]->name;
    if (!night_has_game_for(&ledger->night, kind))
        return refuse(err, BOOK_IN_NO_GAME, sold->kind);
    sold->price = sale->own_price ? sale->price : ledger->night.programme->books[kind]->price;
    sold->buyer = pool_new(pool, LIMIT_NAME + 1, 1);
    return (!*sale->buyer || codec_decode_name(sold->buyer, sale->buyer, err)) &&
           ledger_commit(ledger, event, err);
}

void door_say_games(const struct ledger *ledger, const Bingo__Sale *sale,
                    Bingo__NightOutcome *outcome, struct pool *pool)
{
    const struct night *night = &ledger->night;
    const struct play *now = night_game(night);
    const struct result *result = &ledger->results[night->current];
    const int kind = programme_find_kind(night->programme, sale->kind);

    if (now && programme_has_kind(now->item, kind))
        *(result->begun || result->over ? &outcome->misses : &outcome->plays_from) =
            pool_text(pool, now->item->name);
    for (size_t i = 0; !*outcome->plays_from && i < night->to_come_count; i++)
        if (programme_has_kind(night->to_come[i], kind))
            outcome->plays_from = pool_text(pool, night->to_come[i]->name);
}

bool door_correct(struct ledger *ledger, const Bingo__Correction *correction,
                  Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    const struct books *books = &ledger->night.books;
    const int kind = books_find_kind(books, correction->kind, err);
    Bingo__Correction *made = EVENT_BODY(event, CORRECTED, corrected) =
        pool_copy(pool, correction, sizeof *correction);

    made->buyer = pool_new(pool, LIMIT_NAME + 1, 1);
    if (kind < 0 || (*correction->buyer && !codec_decode_name(made->buyer, correction->buyer, err)))
        return false;
    made->kind = books->programme->books[kind]->name;
    if (!night_check(&ledger->night, event, err))
        return false;
    const char *buyer = books_at(books, kind, made->books->bounds[0])->buyer;
    made->old_buyer = pool_text(pool, buyer ? buyer : "");
    made->old_total = 0;
    FOR_BOOKS(number, made->books) {
        buyer = books_at(books, kind, number)->buyer;
        if (made->set_buyer && strcmp(buyer ? buyer : "", made->old_buyer) != 0)
            return refuse(err, OTHER_BUYERS, DECIMAL(made->books->bounds[0]), DECIMAL(number));
        made->old_total += books_at(books, kind, number)->price;
    }
    return ledger_commit(ledger, event, err);
}

/* Refuses to refund a book that plays in the current game. That holds for a finished game too,
 * until it is closed, since an undo or a tie could still make the book win. */
static bool check_not_in_play(const struct ledger *ledger, int kind, const Bingo__Refund *refund,
                              struct error *err)
{
    const struct night *night = &ledger->night;
    const struct play *game = night_game(night);

    if (!game || !ledger->results[night->current].begun || !programme_has_kind(game->item, kind))
        return true;
    FOR_BOOKS(number, refund->books)
        if (books_at(&night->books, kind, number)->since < game->admitted)
            return refuse(err, BOOK_IN_PLAY, DECIMAL(number), refund->kind);
    return true;
}

static bool check_not_won(const struct ledger *ledger, int kind, const Bingo__Refund *refund,
                          struct error *err)
{
    SCOPED(card_set) books = {0};

    codec_decode_cards(&books, refund->books, err);
    for (size_t i = 0; i < ledger->night.play_count; i++) {
        if (ledger->night.plays[i].state == BINGO__ITEM_VIEW__STATE__VOID)
            continue;
        for (const struct stage_result *stage = ledger->results[i].stages;
             stage < ledger->results[i].stages + LIMIT_STAGES; stage++)
            for (size_t j = 0; j < stage->listed; j++)
                if (stage->winners[j].kind == kind && card_set_has(&books, stage->winners[j].book))
                    return refuse(err, BOOK_HAS_WON, DECIMAL(stage->winners[j].book), refund->kind);
    }
    return true;
}

bool door_refund(struct ledger *ledger, const Bingo__Refund *refund, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err)
{
    const int kind = books_find_kind(&ledger->night.books, refund->kind, err);
    Bingo__Refund *refunded = EVENT_BODY(event, REFUNDED, refunded) =
        pool_copy(pool, refund, sizeof *refund);

    if (kind < 0)
        return false;
    refunded->kind = ledger->night.programme->books[kind]->name;
    return night_check(&ledger->night, event, err) &&
           (refund->amount || (check_not_won(ledger, kind, refunded, err) &&
                               check_not_in_play(ledger, kind, refunded, err))) &&
           ledger_commit(ledger, event, err);
}
