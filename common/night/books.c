#include "common/night/books.h"

#include <glib.h>
#include <stdlib.h>

#include "common/game/codec.h"
#include "common/night/money.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

void books_init(struct books *books, const Bingo__Programme *programme)
{
    *books = (struct books){.programme = programme};
    sellers_init(&books->sellers);
    for (size_t i = 0; i < programme->n_books; i++)
        books->kinds[i].books = g_new0(struct book, programme->books[i]->copies);
}

void books_free(struct books *books)
{
    for (int i = 0; i < LIMIT_BOOK_KINDS; i++)
        g_free(books->kinds[i].books);
    sellers_free(&books->sellers);
    pool_free(&books->names);
}

int books_find_kind(const struct books *books, const char *name, struct error *err)
{
    const Bingo__Programme *programme = books->programme;
    const int kind = programme_find_kind(programme, name);
    g_autoptr(GString) names = g_string_new(NULL);

    for (size_t i = 0; kind < 0 && i < programme->n_books; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", programme->books[i]->name);
    if (kind < 0)
        refuse(err, WHICH_BOOK, names->len ? names->str : "-");
    return kind;
}

int books_find(const struct books *books, const char *name, uint32_t number, struct error *err)
{
    const int kind = books_find_kind(books, name, err);
    const Bingo__BookKind *its = kind < 0 ? NULL : books->programme->books[kind];
    if (!its || (number >= 1 && number <= its->copies))
        return kind;
    refuse(err, NO_SUCH_BOOK, DECIMAL(number), its->name, DECIMAL(its->copies));
    return -1;
}

/* books_find_lot for books that are not in a lot. */
static int find_all(const struct books *books, const char *name, const Bingo__CardSet *numbers,
                    struct error *err)
{
    SCOPED(card_set) set = {0};
    if (!codec_decode_cards(&set, numbers, err))
        return -1;
    if (set.count == 0 || set.count != numbers->n_bounds / 2) {
        refuse(err, BAD_REQUEST, "books need at least one range, and no two may touch");
        return -1;
    }
    return books_find(books, name, set.ranges[0].first ? set.ranges[set.count - 1].last : 0, err);
}

int books_find_lot(const struct books *books, const Bingo__Lot *lot, uint32_t *kinds,
                   struct error *err)
{
    const int kind = find_all(books, lot->kind, lot->books, err);

    if (kind < 0)
        return -1;
    if (*kinds >> kind & 1) {
        refuse(err, BAD_REQUEST, "two lots are of one kind");
        return -1;
    }
    *kinds |= 1U << kind;
    return kind;
}

bool books_check_free(const struct books *books, int kind, uint32_t number, uint16_t seller,
                      struct error *err)
{
    const struct book *book = books_at(books, kind, number);
    const char *name = books->programme->books[kind]->name;

    if (book->since)
        return refuse(err, BOOK_SOLD, DECIMAL(number), name);
    return !book->seller || book->seller == seller ||
           refuse(err, BOOK_HELD, DECIMAL(number), name,
                  sellers_at(&books->sellers, book->seller)->name);
}

bool books_check_sold(const struct books *books, int kind, uint32_t number,
                      const struct seller *seller, struct error *err)
{
    const struct book *book = books_at(books, kind, number);
    const char *name = books->programme->books[kind]->name;

    if (!book->since)
        return refuse(err, BOOK_UNSOLD, DECIMAL(number), name);
    return !seller->number || book->seller == seller->number ||
           refuse(err, NOT_THEIR_SALE, DECIMAL(number), name, seller->name);
}

size_t books_of_seller(const struct books *books, uint16_t seller, uint32_t since,
                       Bingo__Lot *lots[LIMIT_BOOK_KINDS], struct pool *pool)
{
    size_t count = 0;

    for (int kind = 0; kind < (int)books->programme->n_books; kind++) {
        SCOPED(card_set) numbers = {0};
        for (uint32_t number = 1; number <= books->programme->books[kind]->copies; number++)
            if (books_at(books, kind, number)->seller == seller &&
                (since == BOOKS_SOLD ? books_at(books, kind, number)->since > 0
                                     : books_at(books, kind, number)->since == since))
                card_set_add(&numbers, number, number);
        if (numbers.count == 0)
            continue;
        Bingo__Lot *lot = lots[count++] = MESSAGE_NEW(pool, lot);
        lot->kind = books->programme->books[kind]->name;
        lot->books = codec_encode_cards(pool, &numbers);
    }
    return count;
}

bool books_check_online(size_t cards, ProtobufCBinaryData key_hash, struct error *err)
{
    if (key_hash.len != HASH_SIZE)
        return refuse(err, BAD_REQUEST, "a key's hash has 32 bytes");
    return cards <= LIMIT_PHONE_CARDS ||
           refuse(err, TOO_MANY_CARDS, DECIMAL(cards), DECIMAL(LIMIT_PHONE_CARDS));
}

static bool check_buyer_and_price(const char *buyer, int64_t price, struct error *err)
{
    if (!text_is_clean(buyer, LIMIT_NAME))
        return refuse(err, BAD_NAME, DECIMAL(LIMIT_NAME));
    return (price >= 0 && price <= LIMIT_PRICE) ||
           refuse(err, OVER_LIMIT, "price", MONEY_PLAIN(LIMIT_PRICE));
}

bool books_check_sale(const struct books *books, const Bingo__Sale *sale, struct error *err)
{
    const struct seller *seller = sellers_find(&books->sellers, sale->seller, ERROR_IGNORED);
    uint32_t kinds = 0;
    size_t count = 0;
    size_t cards = 0;

    if (!sellers_check_name(&books->sellers, sale->seller, err))
        return false;
    for (size_t i = 0; i < sale_lot_count(sale); i++) {
        const Bingo__Lot lot = sale_lot(sale, i);
        const int kind = books_find_lot(books, &lot, &kinds, err);
        if (kind < 0 || !check_buyer_and_price(sale->buyer, lot.price, err))
            return false;
        if (lot.rest < 0 ||
            lot.rest >= sale_book_count(lot.books) * programme_unit(books->programme))
            return refuse(err, BAD_REQUEST, "the rest of a price is out of range");
        count += sale_book_count(lot.books);
        cards += (size_t)sale_book_count(lot.books) * books->programme->books[kind]->cards;
        if (count > LIMIT_BOOKS_SOLD - books->in_play)
            return refuse(err, OVER_LIMIT, "books-sold", DECIMAL(LIMIT_BOOKS_SOLD));
        FOR_BOOKS(number, lot.books)
            if (!books_check_free(books, kind, number, seller ? seller->number : 0, err))
                /* A link must not learn who holds which books. */
                return sale->by_link && REFUSED(err, BOOK_HELD) &&
                       refuse(err, BOOK_HELD_BY_OTHER, DECIMAL(number),
                              books->programme->books[kind]->name);
    }
    return sale->key_hash.len == 0 || books_check_online(cards, sale->key_hash, err);
}

static struct kind_sales *sales_of(struct books *books, const char *kind)
{
    return &books->kinds[programme_find_kind(books->programme, kind)];
}

/* Counts a sold book in the figures of its kind and its seller or, with sign -1, out of them. An
 * earlier part refund stays in both the sales and the refunds. */
static void tally(struct books *books, struct kind_sales *kind, const struct book *book, int sign)
{
    struct seller *seller = sellers_at(&books->sellers, book->seller);
    const uint32_t step = (uint32_t)sign; /* wraps, so adding -1 subtracts */

    books->in_play += step;
    kind->in_play += step;
    kind->sold += step;
    kind->free += book->price ? 0 : step;
    kind->sales += sign * (int64_t)book->paid;
    seller->sold += step;
    seller->held -= book->from_pile ? step : 0;
    seller->takings += sign * (int64_t)book->paid;
}

int64_t books_sell(struct books *books, const Bingo__Sale *sale, uint64_t seq)
{
    struct seller *seller = sellers_enrol(&books->sellers, sale->seller);
    const char *buyer = *sale->buyer ? pool_text(&books->names, sale->buyer) : NULL;

    for (size_t i = 0; i < sale_lot_count(sale); i++) {
        Bingo__Lot lot = sale_lot(sale, i);
        struct kind_sales *kind = sales_of(books, lot.kind);
        FOR_BOOKS(number, lot.books) {
            struct book *book = &kind->books[number - 1];
            const int64_t more = MIN(lot.rest, programme_unit(books->programme));
            const uint32_t price = (uint32_t)(lot.price + more);
            lot.rest -= more;
            *book = (struct book){(uint32_t)seq,     price,         price, seller->number,
                                  book->seller != 0, sale->by_link, buyer};
            tally(books, kind, book, 1);
        }
    }
    if (sale->settles)
        seller->settled = (uint32_t)seq;
    return sale_total(sale);
}

bool books_check_unsale(const struct books *books, const Bingo__Sale *sale, struct error *err)
{
    const struct seller *seller = sellers_find(&books->sellers, sale->seller, err);
    uint32_t kinds = 0;

    for (size_t i = 0; seller && i < sale_lot_count(sale); i++) {
        const Bingo__Lot lot = sale_lot(sale, i);
        const int kind = books_find_lot(books, &lot, &kinds, err);
        if (kind < 0)
            return false;
        FOR_BOOKS(number, lot.books)
            if (!books_check_sold(books, kind, number, seller, err))
                return false;
    }
    return seller != NULL;
}

int64_t books_unsell(struct books *books, const Bingo__Sale *sale)
{
    int64_t total = 0;

    for (size_t i = 0; i < sale_lot_count(sale); i++) {
        const Bingo__Lot lot = sale_lot(sale, i);
        struct kind_sales *kind = sales_of(books, lot.kind);
        FOR_BOOKS(number, lot.books) {
            struct book *book = &kind->books[number - 1];
            total += book->paid;
            tally(books, kind, book, -1);
            *book = (struct book){.seller = book->from_pile ? book->seller : 0};
        }
    }
    return total;
}

bool books_check_refund(const struct books *books, const Bingo__Refund *refund, struct error *err)
{
    const int kind = find_all(books, refund->kind, refund->books, err);

    if (kind < 0)
        return false;
    if (refund->amount < 0)
        return refuse(err, BAD_REQUEST, "a refund is not negative");
    const char *name = books->programme->books[kind]->name;
    FOR_BOOKS(number, refund->books) {
        const struct book *book = books_at(books, kind, number);
        if (!books_check_sold(books, kind, number, &books->sellers.nobody, err))
            return false;
        if (refund->amount > book->paid)
            return refuse(err, MORE_THAN_PAID, DECIMAL(number), name, MONEY_PLAIN(book->paid));
    }
    return true;
}

int64_t books_refund(struct books *books, const Bingo__Refund *refund)
{
    struct kind_sales *kind = sales_of(books, refund->kind);
    int64_t total = 0;

    FOR_BOOKS(number, refund->books) {
        struct book *book = &kind->books[number - 1];
        struct seller *seller = sellers_at(&books->sellers, book->seller);
        const int64_t amount = refund->amount ? refund->amount : book->paid;
        total += amount;
        seller->takings -= amount;
        if (refund->amount) {
            book->paid -= (uint32_t)amount;
            kind->part_refunds++;
        } else {
            *book = (struct book){0};
            books->in_play--;
            kind->in_play--;
            kind->refunded++;
            seller->refunded++;
        }
    }
    kind->refunds += total;
    return total;
}

bool books_check_correction(const struct books *books, const Bingo__Correction *correction,
                            struct error *err)
{
    const struct seller *seller = sellers_find(&books->sellers, correction->seller, err);
    const int kind = seller ? find_all(books, correction->kind, correction->books, err) : -1;

    if (kind < 0 || !check_buyer_and_price(correction->buyer, correction->price, err))
        return false;
    const char *name = books->programme->books[kind]->name;
    FOR_BOOKS(number, correction->books) {
        const struct book *book = books_at(books, kind, number);
        if (!books_check_sold(books, kind, number, seller, err))
            return false;
        if (correction->set_price && correction->price < book->price - book->paid)
            return refuse(err, LESS_THAN_REFUNDED, DECIMAL(number), name);
    }
    return true;
}

int64_t books_correct(struct books *books, const Bingo__Correction *correction)
{
    struct kind_sales *kind = sales_of(books, correction->kind);
    const char *buyer = *correction->buyer ? pool_text(&books->names, correction->buyer) : NULL;
    const int64_t before = kind->sales;

    FOR_BOOKS(number, correction->books) {
        struct book *book = &kind->books[number - 1];
        const uint32_t price = correction->set_price ? (uint32_t)correction->price : book->price;
        tally(books, kind, book, -1);
        book->paid = price - (book->price - book->paid);
        book->price = price;
        book->by_link &= correction->by_link != 0;
        book->buyer = correction->set_buyer ? buyer : book->buyer;
        tally(books, kind, book, 1);
    }
    return kind->sales - before;
}

int64_t books_takings(const struct books *books, const Bingo__Item *game, uint32_t *in_play)
{
    int64_t takings = 0;
    *in_play = 0;
    for (size_t i = 0; i < game->n_books; i++) {
        const struct kind_sales *kind = &books->kinds[game->books[i]];
        takings += kind->sales - kind->refunds;
        *in_play += kind->in_play;
    }
    return takings;
}

struct card_set books_cards(const struct books *books, const Bingo__Item *game)
{
    struct card_set cards = {0};
    for (size_t i = 0; i < game->n_books; i++) {
        const int kind = (int)game->books[i];
        const uint32_t copies = books->programme->books[kind]->copies;
        for (uint32_t first = 1, end = 1; first <= copies; first = ++end) {
            while (end <= copies && books_at(books, kind, end)->since)
                end++;
            if (end > first)
                programme_add_cards(books->programme, game, kind,
                                    (struct card_range){first, end - 1}, &cards);
        }
    }
    return cards;
}
