/* Spreads a list of symbols evenly over a deck of grids: each new card takes the balls that are on
 * the fewest cards so far. */
#pragma once

#include "common/deck/card.h"

struct spread {
    struct format format;
    uint32_t uses[LIMIT_BALLS + 1];  /* by ball */
    uint16_t order[LIMIT_BALLS];     /* the balls, by rising uses */
    uint16_t place[LIMIT_BALLS + 1]; /* by ball: where it is in that order */
};

void spread_init(struct spread *spread, const struct format *format);

/* Counts a card that has joined the deck. */
void spread_count(struct spread *spread, const struct card *card);

/* Fills the cells with the least used balls, choosing at random among those used equally often.
 * slack widens that random choice by so many balls on each side. With a slack of the number of
 * balls, every card is equally likely. */
void spread_deal(const struct spread *spread, int slack, struct card *card, struct rng *rng);

/* Moves a card's balls to other cells at random. */
void spread_rearrange(const struct spread *spread, struct card *card, struct rng *rng);
