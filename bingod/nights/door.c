#include "bingod/nights/door.h"

#include <string.h>

#include "bingod/nights/selling.h"
#include "common/game/codec.h"
#include "common/night/money.h"
#include "common/wire/refusal.h"

/* Copies the lots that a sale names, each with its kind as the programme writes it. One that
 * settles names none: it has the books that its seller holds or, to take it back, last settled.
 * Returns how many lots there are, or 0 with a refusal. */
static size_t find_lots(const struct books *books, const Bingo__Sale *sale, bool takes_back,
                        Bingo__Lot **lots, struct pool *pool, struct error *err)
{
    uint32_t kinds = 0;

    if (sale->settles) {
        const struct seller *seller = sellers_find(&books->sellers, sale->seller, err);
        if (!seller)
            return 0;
        if (sale->held && sale->held != seller->held) {
            refuse(err, PILE_CHANGED, seller->name, DECIMAL(seller->held));
            return 0;
        }
        const size_t count =
            seller->number && (seller->settled || !takes_back)
                ? books_of_seller(books, seller->number, takes_back ? seller->settled : BOOKS_HELD,
                                  lots, pool)
                : 0;
        if (count == 0)
            refusal_set(err,
                        takes_back ? BINGO__REFUSAL__NOT_SETTLED : BINGO__REFUSAL__HOLDS_NOTHING,
                        (const char *[]){seller->name, NULL});
        return count;
    }
    for (size_t i = 0; i < sale_lot_count(sale); i++) {
        Bingo__Lot lot = sale_lot(sale, i);
        const int kind = books_find_lot(books, &lot, &kinds, err);
        if (kind < 0)
            return 0;
        lot.kind = books->programme->books[kind]->name;
        lots[i] = pool_copy(pool, &lot, sizeof lot);
    }
    return sale_lot_count(sale);
}

static bool check_asking_price(const Bingo__Sale *sale, struct error *err)
{
    return (sale->price >= 0 && sale->price <= LIMIT_PRICE && sale->total >= 0 &&
            sale->total <= LIMIT_MONEY) ||
           refuse(err, OVER_LIMIT, "price",
                  MONEY_PLAIN(sale->own_total ? LIMIT_MONEY : LIMIT_PRICE));
}

bool door_prepare_sale(const struct ledger *ledger, const Bingo__Sale *sale,
                       Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    const struct night *night = &ledger->night;
    Bingo__Sale *sold = EVENT_BODY(event, SOLD, sold) = pool_copy(pool, sale, sizeof *sale);
    Bingo__Lot **lots = pool_new(pool, LIMIT_BOOK_KINDS, sizeof(Bingo__Lot *));
    const size_t count = find_lots(&night->books, sale, false, lots, pool, err);

    if (count == 0 || !check_asking_price(sale, err))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!night_has_game_for(night, programme_find_kind(night->programme, lots[i]->kind)))
            return refuse(err, BOOK_IN_NO_GAME, lots[i]->kind);
    sale_price_lots(night->programme, sale, lots, count);
    sale_set_lots(sold, lots, count);
    return selling_tidy_name(&sold->buyer, pool, err) &&
           selling_name(night, &sold->seller, pool, err) && night_check(night, event, err);
}

static bool has_kind_of(const struct night *night, const Bingo__Item *game, const Bingo__Sale *sale)
{
    for (size_t i = 0; i < sale_lot_count(sale); i++)
        if (programme_has_kind(game, programme_find_kind(night->programme, sale_lot(sale, i).kind)))
            return true;
    return false;
}

void door_say_games(const struct ledger *ledger, const Bingo__Sale *sale,
                    Bingo__NightOutcome *outcome, struct pool *pool)
{
    const struct night *night = &ledger->night;
    const struct play *now = night_game(night);
    const struct result *result = &ledger->results[night->current];

    if (now && has_kind_of(night, now->item, sale))
        *(result->begun || result->over ? &outcome->misses : &outcome->plays_from) =
            pool_text(pool, now->item->name);
    for (size_t i = 0; !*outcome->plays_from && i < night->to_come_count; i++)
        if (has_kind_of(night, night->to_come[i], sale))
            outcome->plays_from = pool_text(pool, night->to_come[i]->name);
}

/* A link changes only the sales that it made, and only until they have played. Otherwise a seller
 * could take back every losing ticket, and keep its price. */
static bool check_links_own(const struct ledger *ledger, const char *name,
                            const Bingo__CardSet *books, struct error *err)
{
    const struct night *night = &ledger->night;
    const int kind = programme_find_kind(night->programme, name);
    uint64_t admitted = 0;

    for (size_t i = 0; i < night->play_count; i++)
        if (ledger->results[i].begun && programme_has_kind(night->plays[i].item, kind))
            admitted = MAX(admitted, night->plays[i].admitted);
    FOR_BOOKS(number, books) {
        const struct book *book = books_at(&night->books, kind, number);
        if (!book->by_link || book->since < admitted)
            return refuse(err, HOSTS_TO_CHANGE, DECIMAL(number), name);
    }
    return true;
}

bool door_correct(struct ledger *ledger, const Bingo__Correction *correction,
                  Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    const struct books *books = &ledger->night.books;
    const int kind = books_find_kind(books, correction->kind, err);
    Bingo__Correction *made = EVENT_BODY(event, CORRECTED, corrected) =
        pool_copy(pool, correction, sizeof *correction);

    if (kind < 0 || !selling_tidy_name(&made->buyer, pool, err))
        return false;
    made->kind = books->programme->books[kind]->name;
    if (!night_check(&ledger->night, event, err) ||
        (made->by_link && !check_links_own(ledger, made->kind, made->books, err)))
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
static bool check_not_in_play(const struct ledger *ledger, int kind, const Bingo__CardSet *books,
                              struct error *err)
{
    const struct night *night = &ledger->night;
    const struct play *game = night_game(night);

    if (!game || !ledger->results[night->current].begun || !programme_has_kind(game->item, kind))
        return true;
    FOR_BOOKS(number, books)
        if (books_at(&night->books, kind, number)->since < game->admitted)
            return refuse(err, BOOK_IN_PLAY, DECIMAL(number), night->programme->books[kind]->name);
    return true;
}

static bool check_not_won(const struct ledger *ledger, int kind, const Bingo__CardSet *numbers,
                          struct error *err)
{
    SCOPED(card_set) books = {0};

    codec_decode_cards(&books, numbers, err);
    for (size_t i = 0; i < ledger->night.play_count; i++) {
        if (ledger->night.plays[i].state == BINGO__ITEM_VIEW__STATE__VOID)
            continue;
        for (const struct stage_result *stage = ledger->results[i].stages;
             stage < ledger->results[i].stages + LIMIT_STAGES; stage++)
            for (size_t j = 0; j < stage->listed; j++)
                if (stage->winners[j].kind == kind && card_set_has(&books, stage->winners[j].book))
                    return refuse(err, BOOK_HAS_WON, DECIMAL(stage->winners[j].book),
                                  ledger->night.programme->books[kind]->name);
    }
    return true;
}

static bool check_can_leave(const struct ledger *ledger, const char *name,
                            const Bingo__CardSet *books, struct error *err)
{
    const int kind = programme_find_kind(ledger->night.programme, name);
    return check_not_won(ledger, kind, books, err) && check_not_in_play(ledger, kind, books, err);
}

bool door_unsell(struct ledger *ledger, const Bingo__Sale *sale, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err)
{
    Bingo__Sale *unsold = EVENT_BODY(event, UNSOLD, unsold) = MESSAGE_NEW(pool, sale);
    Bingo__Lot **lots = pool_new(pool, LIMIT_BOOK_KINDS, sizeof(Bingo__Lot *));
    const size_t count = find_lots(&ledger->night.books, sale, true, lots, pool, err);

    if (count == 0)
        return false;
    sale_set_lots(unsold, lots, count);
    unsold->seller = sale->seller;
    unsold->settles = sale->settles;
    if (!selling_name(&ledger->night, &unsold->seller, pool, err) ||
        !night_check(&ledger->night, event, err))
        return false;
    for (size_t i = 0; i < count; i++)
        if ((sale->by_link && !check_links_own(ledger, lots[i]->kind, lots[i]->books, err)) ||
            !check_can_leave(ledger, lots[i]->kind, lots[i]->books, err))
            return false;
    return ledger_commit(ledger, event, err);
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
           (refund->amount || check_can_leave(ledger, refunded->kind, refunded->books, err)) &&
           ledger_commit(ledger, event, err);
}
