/* A shuffle that is sparing with random numbers, which cost more than all else in dealing. */
#pragma once

#include "common/deck/rng.h"

enum {
    SHUFFLE_BITS = 31, /* of a random number */
    SHUFFLE_MOST_WAYS = 1 << 26,
};

/* A Fisher-Yates shuffle that takes several picks from one random number. The number is read as a
 * fraction and multiplied by each bound in turn, and the whole part is the pick. The few numbers
 * that would leave the smallest final fraction are rejected, which makes every order exactly as
 * likely. */
static inline void shuffle(struct rng *rng, uint16_t *items, int count)
{
    const uint32_t one = UINT32_C(1) << SHUFFLE_BITS;
    for (uint32_t left = (uint32_t)count; left > 1;) {
        uint32_t ways = 1;
        uint32_t end = left;
        uint64_t fraction;
        while (end > 1 && (uint64_t)ways * end <= SHUFFLE_MOST_WAYS)
            ways *= end--;
        do
            fraction = rng_below(rng, one);
        while (fraction * ways % one < one % ways);
        for (; left > end; left--) {
            fraction = fraction % one * left;
            const uint16_t picked = items[fraction / one];
            items[fraction / one] = items[left - 1];
            items[left - 1] = picked;
        }
    }
}
