#include "common/night/sale.h"

#include <glib.h>

Bingo__Lot sale_lot(const Bingo__Sale *sale, size_t index)
{
    Bingo__Lot first = BINGO__LOT__INIT;

    first.kind = sale->kind;
    first.books = sale->books;
    first.price = sale->price;
    first.rest = sale->rest;
    return index == 0 ? first : *sale->more[index - 1];
}

void sale_set_lots(Bingo__Sale *sale, Bingo__Lot **lots, size_t count)
{
    sale->kind = lots[0]->kind;
    sale->books = lots[0]->books;
    sale->price = lots[0]->price;
    sale->rest = lots[0]->rest;
    sale->more = lots + 1;
    sale->n_more = count - 1;
}

uint32_t sale_book_count(const Bingo__CardSet *books)
{
    uint32_t count = 0;
    for (size_t i = 0; books && i + 1 < books->n_bounds; i += 2)
        count += books->bounds[i + 1] - books->bounds[i] + 1;
    return count;
}

int64_t sale_total(const Bingo__Sale *sale)
{
    int64_t total = 0;
    for (size_t i = 0; i < sale_lot_count(sale); i++) {
        const Bingo__Lot lot = sale_lot(sale, i);
        total += sale_lot_total(&lot);
    }
    return total;
}

int64_t sale_cheapest(const Bingo__BookKind *kind, uint32_t count)
{
    if (kind->n_offers == 0)
        return kind->price * count;
    g_autofree int64_t *least = g_new0(int64_t, (size_t)count + 1);

    for (uint32_t books = 1; books <= count; books++) {
        least[books] = least[books - 1] + kind->price;
        for (size_t i = 0; i < kind->n_offers; i++)
            if (kind->offers[i]->books <= books)
                least[books] = MIN(least[books],
                                   least[books - kind->offers[i]->books] + kind->offers[i]->price);
    }
    return least[count];
}

/* Replaces what each lot would cost with its part of a total. The parts are in proportion to those
 * costs or, if all the books are free, to their number. */
static void share_out(int64_t total, int64_t unit, Bingo__Lot **lots, int64_t *costs, size_t count)
{
    int64_t whole = 0;
    int64_t weighed = 0;
    int64_t shared = 0;

    for (size_t i = 0; i < count; i++)
        whole += costs[i];
    const bool are_free = whole == 0;
    for (size_t i = 0; are_free && i < count; i++) {
        costs[i] = sale_book_count(lots[i]->books);
        whole += costs[i];
    }
    for (size_t i = 0; i < count; i++) {
        weighed += costs[i];
        const int64_t exact = (int64_t)((double)total * (double)weighed / (double)whole);
        const int64_t so_far = i + 1 == count ? total : exact - exact % unit;
        costs[i] = so_far - shared;
        shared = so_far;
    }
}

void sale_price_lots(const Bingo__Programme *programme, const Bingo__Sale *sale, Bingo__Lot **lots,
                     size_t count)
{
    const int64_t unit = programme_unit(programme);
    int64_t costs[LIMIT_BOOK_KINDS];

    for (size_t i = 0; i < count; i++) {
        const Bingo__BookKind *kind =
            programme->books[programme_find_kind(programme, lots[i]->kind)];
        const uint32_t books = sale_book_count(lots[i]->books);
        costs[i] = sale->own_price ? sale->price * books
                   : sale->settles ? kind->price * books
                                   : sale_cheapest(kind, books);
    }
    if (sale->own_total)
        share_out(sale->total, unit, lots, costs, count);
    for (size_t i = 0; i < count; i++) {
        const int64_t books = MAX(1, sale_book_count(lots[i]->books));
        lots[i]->price = costs[i] % books == 0 ? costs[i] / books : costs[i] / books / unit * unit;
        lots[i]->rest = costs[i] - lots[i]->price * books;
    }
}
