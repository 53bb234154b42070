/* The cards that are reserved for phones in a room and a deck, even while their dealer is
 * disconnected. A range that is offered before its room has a game is assigned to the first deck
 * played there.
 *
 * The caller of these functions ends their work with store_end. */
#pragma once

#include "bingod/store/seats.h"

struct kept {
    struct card_set cards;
    size_t cards_each;
};

/* Records that a dealer offers these cards at now_ms, unless there is a record newer than fresh_ms.
 * deck may be NULL. */
void kept_note(struct store *store, const struct room *room, const uint8_t *deck, struct kept kept,
               int64_t now_ms, int64_t fresh_ms);

/* Returns the cards that are reserved in a room and deck. First it assigns to that deck the ranges
 * that were waiting for one, with their seats. The caller frees the cards. */
struct kept kept_claim(struct store *store, const struct room *room, const uint8_t *deck);

/* Ends the reservation of some cards, so that they can be played on paper. If room is NULL, does so
 * in all the owner's rooms. */
void kept_release(struct store *store, uid_t owner, const char *room, const struct card_set *cards);

/* Ends a room's ranges that were last offered before some time. */
void kept_lapse(struct store *store, const struct room *room, int64_t before_ms);
