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
    for (size_t i = 0; i < programme->n_books; i++)
        books->kinds[i].books = g_new0(struct book, programme->books[i]->copies);
}

void books_free(struct books *books)
{
    for (int i = 0; i < LIMIT_BOOK_KINDS; i++)
        g_free(books->kinds[i].books);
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

/* Checks that all the numbered books exist and that none is named twice. Returns the index of their
 * kind, or -1. */
static int find_all(const struct books *books, const char *name, const Bingo__CardSet *numbers,
                    uint32_t *count, struct error *err)
{
    SCOPED(card_set) set = {0};
    if (!codec_decode_cards(&set, numbers, err))
        return -1;
    if (set.count == 0 || set.count != numbers->n_bounds / 2) {
        refuse(err, BAD_REQUEST, "books need at least one range, and no two may touch");
        return -1;
    }
    *count = 0;
    for (size_t i = 0; i < set.count; i++)
        *count += set.ranges[i].last - set.ranges[i].first + 1;
    return books_find(books, name, set.ranges[0].first ? set.ranges[set.count - 1].last : 0, err);
}

bool books_check_online(const struct books *books, int kind, size_t count,
                        ProtobufCBinaryData key_hash, struct error *err)
{
    const size_t cards = count * books->programme->books[kind]->cards;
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
    uint32_t count;
    const int kind = find_all(books, sale->kind, sale->books, &count, err);

    if (kind < 0 || !check_buyer_and_price(sale->buyer, sale->price, err))
        return false;
    if (sale->key_hash.len > 0 && !books_check_online(books, kind, count, sale->key_hash, err))
        return false;
    if (count > LIMIT_BOOKS_SOLD - books->held)
        return refuse(err, OVER_LIMIT, "books-sold", DECIMAL(LIMIT_BOOKS_SOLD));
    FOR_BOOKS(number, sale->books)
        if (books_at(books, kind, number)->since)
            return refuse(err, BOOK_SOLD, DECIMAL(number), books->programme->books[kind]->name);
    return true;
}

int64_t books_sell(struct books *books, const Bingo__Sale *sale, uint64_t seq)
{
    struct kind_sales *kind = &books->kinds[programme_find_kind(books->programme, sale->kind)];
    const char *buyer = *sale->buyer ? pool_text(&books->names, sale->buyer) : NULL;
    uint32_t count = 0;

    FOR_BOOKS(number, sale->books) {
        kind->books[number - 1] =
            (struct book){(uint32_t)seq, (uint32_t)sale->price, (uint32_t)sale->price, buyer};
        count++;
    }
    books->held += count;
    kind->held += count;
    kind->sold += count;
    kind->free += sale->price ? 0 : count;
    kind->sales += count * sale->price;
    return count * sale->price;
}

bool books_check_refund(const struct books *books, const Bingo__Refund *refund, struct error *err)
{
    uint32_t count;
    const int kind = find_all(books, refund->kind, refund->books, &count, err);

    if (kind < 0)
        return false;
    if (refund->amount < 0)
        return refuse(err, BAD_REQUEST, "a refund is not negative");
    const char *name = books->programme->books[kind]->name;
    FOR_BOOKS(number, refund->books) {
        const struct book *book = books_at(books, kind, number);
        if (!book->since)
            return refuse(err, BOOK_UNSOLD, DECIMAL(number), name);
        if (refund->amount > book->paid)
            return refuse(err, MORE_THAN_PAID, DECIMAL(number), name, MONEY_PLAIN(book->paid));
    }
    return true;
}

int64_t books_refund(struct books *books, const Bingo__Refund *refund)
{
    struct kind_sales *kind = &books->kinds[programme_find_kind(books->programme, refund->kind)];
    int64_t total = 0;

    FOR_BOOKS(number, refund->books) {
        struct book *book = &kind->books[number - 1];
        total += refund->amount ? refund->amount : book->paid;
        if (refund->amount) {
            book->paid -= (uint32_t)refund->amount;
            kind->part_refunds++;
        } else {
            *book = (struct book){0};
            books->held--;
            kind->held--;
            kind->refunded++;
        }
    }
    kind->refunds += total;
    return total;
}

bool books_check_correction(const struct books *books, const Bingo__Correction *correction,
                            struct error *err)
{
    uint32_t count;
    const int kind = find_all(books, correction->kind, correction->books, &count, err);

    if (kind < 0 || !check_buyer_and_price(correction->buyer, correction->price, err))
        return false;
    const char *name = books->programme->books[kind]->name;
    FOR_BOOKS(number, correction->books) {
        const struct book *book = books_at(books, kind, number);
        if (!book->since)
            return refuse(err, BOOK_UNSOLD, DECIMAL(number), name);
        if (correction->set_price && correction->price < book->price - book->paid)
            return refuse(err, LESS_THAN_REFUNDED, DECIMAL(number), name);
    }
    return true;
}

int64_t books_correct(struct books *books, const Bingo__Correction *correction)
{
    struct kind_sales *kind =
        &books->kinds[programme_find_kind(books->programme, correction->kind)];
    const char *buyer = *correction->buyer ? pool_text(&books->names, correction->buyer) : NULL;
    int64_t added = 0;

    FOR_BOOKS(number, correction->books) {
        struct book *book = &kind->books[number - 1];
        const uint32_t price = correction->set_price ? (uint32_t)correction->price : book->price;
        added += (int64_t)price - book->price;
        kind->free = kind->free + (price == 0) - (book->price == 0);
        book->paid = price - (book->price - book->paid);
        book->price = price;
        book->buyer = correction->set_buyer ? buyer : book->buyer;
    }
    kind->sales += added;
    return added;
}

int64_t books_takings(const struct books *books, const Bingo__Item *game, uint32_t *held)
{
    int64_t takings = 0;
    *held = 0;
    for (size_t i = 0; i < game->n_books; i++) {
        const struct kind_sales *kind = &books->kinds[game->books[i]];
        takings += kind->sales - kind->refunds;
        *held += kind->held;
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
