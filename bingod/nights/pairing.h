/* Matches the games of a reloaded programme with those of the open night. Games are matched by
 * their cards first, so that they can be renamed, and by their names only after that. */
#pragma once

#include "bingod/store/store.h"
#include "common/night/night.h"

enum {
    /* A deck is recognised by this many bytes of its first cards, which adding cards does not
     * change. */
    PAIRING_START = 48
};

struct paired_game {
    const Bingo__Item *item;
    const struct play *play;   /* for a game that the night has reached; else NULL */
    struct paired_game *other; /* or NULL */
    uint8_t start[PAIRING_START];
    bool has_start;
};

struct pairing {
    struct paired_game *nights; /* the night's games, except voided ones */
    size_t night_count;
    struct paired_game *files; /* the programme's items, including breaks */
    size_t file_count;
    size_t paired_on_cards;
    bool other_paper; /* the programme's cards are not those of the night's books */
};

/* It lives in the pool. Leaves its queries for the caller's store_end. */
struct pairing pairing_find(struct store *store, const struct night *night,
                            const Bingo__Programme *programme, struct pool *pool);
