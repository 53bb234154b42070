/* Strips of 90-ball tickets, which between them hold every ball once. No ticket, row or number of a
 * column is favoured. */
#pragma once

#include "common/deck/card.h"

#define STRIP_COLUMNS 16 /* room for a ticket's printed columns */

/* Which rows of a ticket have a number, as a mask for each column. The columns are sorted by how
 * many numbers they have, fewest first. */
struct strip_layout {
    uint8_t rows[STRIP_COLUMNS];
};

/* Some balls, by column and rising. */
struct strip_balls {
    uint8_t balls[STRIP_COLUMNS][STRIP_COLUMNS];
    uint8_t counts[STRIP_COLUMNS];
};

struct strip_dealer {
    struct format format;
    int columns;
    struct strip_balls all;
    /* Every way to leave cells blank, by how many columns are full. */
    struct strip_layout *layouts[STRIP_COLUMNS];
    uint32_t layout_counts[STRIP_COLUMNS];
};

void strip_dealer_init(struct strip_dealer *dealer, const struct format *format);
void strip_dealer_free(struct strip_dealer *dealer);

/* Completes a strip whose first `held` tickets are given. Fails only if no strip can contain
 * those. */
bool strip_deal(const struct strip_dealer *dealer, struct card tickets[FORMAT_STRIP], int held,
                struct rng *rng);
