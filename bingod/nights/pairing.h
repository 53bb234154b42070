/* Which game of a reloaded programme is which of its night's. A game is known by its cards, so that
 * it can be renamed, and only then by its name. */
#pragma once

#include "bingod/store/store.h"
#include "common/night/night.h"

enum {
    PAIRING_START = 48 /* bytes of a deck's cards, which stay the same when more are added */
};

struct paired_game {
    const Bingo__Item *item;
    const struct play *play;   /* for one of the night's, unless it is to come */
    struct paired_game *other; /* or NULL */
    uint8_t start[PAIRING_START];
    bool has_start;
};

struct pairing {
    struct paired_game *nights; /* its games, but for the void ones */
    size_t night_count;
    struct paired_game *files; /* one for each item, also the breaks */
    size_t file_count;
    size_t paired_on_cards;
    bool other_paper; /* the programme's cards are not those of the night's books */
};

/* It lives in the pool. Leaves its queries for the caller's store_end. */
struct pairing pairing_find(struct store *store, const struct night *night,
                            const Bingo__Programme *programme, struct pool *pool);
