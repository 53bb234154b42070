/* The lots of a sale, and what they cost. */
#pragma once

#include "common/night/programme.h"

static inline size_t sale_lot_count(const Bingo__Sale *sale)
{
    return 1 + sale->n_more;
}

Bingo__Lot sale_lot(const Bingo__Sale *sale, size_t index);

/* Gives a sale one or more lots, to which it then points. */
void sale_set_lots(Bingo__Sale *sale, Bingo__Lot **lots, size_t count);

/* How many numbers a set has; 0 for NULL. */
uint32_t sale_book_count(const Bingo__CardSet *books);

static inline int64_t sale_lot_total(const Bingo__Lot *lot)
{
    return lot->price * sale_book_count(lot->books) + lot->rest;
}

int64_t sale_total(const Bingo__Sale *sale);

/* The least that just so many books cost, by any mix of the kind's offers and its price. */
int64_t sale_cheapest(const Bingo__BookKind *kind, uint32_t count);

/* Sets the price and the rest of lots that have been checked, as the sale asks. */
void sale_price_lots(const Bingo__Programme *programme, const Bingo__Sale *sale, Bingo__Lot **lots,
                     size_t count);

/* Walks over the numbers of a set that has been checked. */
#define FOR_BOOKS(number, set)                                                                     \
    for (size_t range_ = 0; range_ < (set)->n_bounds; range_ += 2)                                 \
        for (uint32_t number = (set)->bounds[range_]; (number) <= (set)->bounds[range_ + 1];       \
             (number)++)
