/* What a night takes and pays out for so many books sold. Each prize has one winner here; a tie
 * can add a little, by rounding. */
#pragma once

#include "common/night/programme.h"

struct takings {
    uint32_t books;
    uint32_t sold[LIMIT_BOOK_KINDS]; /* of each kind, in the proportion of their copies */
    int64_t sales;
    int64_t prizes;
};

uint32_t takings_copies(const Bingo__Programme *programme);

/* With jackpots, each is won once, at its starting amount. books is at most the copies. */
struct takings takings_of(const Bingo__Programme *programme, uint32_t books, bool jackpots);

/* What a stage's prize comes to. */
int64_t takings_prize(const Bingo__Programme *programme, const Bingo__Item *game, size_t stage,
                      const struct takings *takings);

/* Finds the fewest books whose sales cover the prizes. False if all the copies do not. */
bool takings_cover(const Bingo__Programme *programme, bool jackpots, struct takings *cover);
