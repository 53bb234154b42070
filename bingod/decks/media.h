/* The prepared pictures and clips that hosts give to their decks. Each is stored once, by its hash,
 * and goes with the last deck that has it. A deck keeps one that was replaced, since an earlier
 * session may still show it. */
#pragma once

#include "bingod/net/connection.h"
#include "bingod/store/store.h"
#include "common/game/game.h"

/* Stores what a user gives, and fills in what is still lacking. */
bool media_give(struct daemon *daemon, uid_t user, const Bingo__GiveMedia *given,
                Bingo__MediaLacking *lacking, struct pool *pool, struct error *err);

/* These three only read; the caller ends the store's work. */

/* The hash of the medium that a game's deck had for a path when it opened; "" if there was none. */
char *media_of_game(struct store *store, const struct game *game, const char *path,
                    struct pool *pool);

/* Those that a user last gave for the pictures on a deck's cards, in that set if it has them. The
 * set may be 0. NULL if there is no picture, clip or set. */
Bingo__DeckMedia *media_of_deck(struct store *store, const struct deck_info *deck, uid_t user,
                                uint64_t set, struct pool *pool);

/* A medium's bytes; none if it is not stored. */
ProtobufCBinaryData media_read(struct store *store, const char *hash, struct pool *pool);
