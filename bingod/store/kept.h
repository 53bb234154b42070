/* The cards that are kept for phones in a room and a deck, whether or not their dealer is there.
 * A range that was offered while its room had no game waits for the first deck.
 *
 * These leave their work for the caller's store_end. */
#pragma once

#include "bingod/store/seats.h"

struct kept {
    struct card_set cards;
    size_t cards_each;
};

/* Notes that a dealer offers these now, unless that was noted since fresh_ms. deck may be NULL. */
void kept_note(struct store *store, const struct room *room, const uint8_t *deck, struct kept kept,
               int64_t now_ms, int64_t fresh_ms);

/* What is kept for a game, which also takes the ranges that were waiting for one, with their seats.
 * The caller frees the cards. */
struct kept kept_claim(struct store *store, const struct room *room, const uint8_t *deck);

/* Gives cards back to paper, in a room or, for NULL, in all of an owner's. */
void kept_release(struct store *store, uid_t owner, const char *room, const struct card_set *cards);

/* Ends a room's ranges that were last offered before some time. */
void kept_lapse(struct store *store, const struct room *room, int64_t before_ms);
