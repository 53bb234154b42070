/* Single cards of a night's games, straight from the store, so that no deck has to be loaded. The
 * first two leave their queries for the caller's store_end. */
#pragma once

#include "bingod/nights/ledger.h"
#include "common/deck/deck.h"

/* Fills a zeroed deck_info, or fails the store's work. */
bool stored_cards_deck(struct store *store, const Bingo__Item *game, struct deck_info *deck);

/* Reads the card at an index of a deck, counting from 0, or fails the store's work. */
bool stored_cards_read(struct store *store, const struct deck_info *deck, int64_t place,
                       struct card *card);

/* The book that has the card of a bar code, in any of the night's games. */
Bingo__Holder *stored_cards_find_book(const struct ledger *ledger, const Bingo__FindBook *code,
                                      struct pool *pool, struct error *err);
