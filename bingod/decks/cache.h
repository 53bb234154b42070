/* The decks in memory. One is reloaded or swept away a chunk at a time, so that other
 * games go on meanwhile, and is unloaded once nobody has used it for a while. */
#pragma once

#include "bingod/net/connection.h"
#include "common/deck/deck.h"
#include "common/deck/planes.h"

enum deck_state {
    DECK_RECEIVING,
    DECK_LOADING,
    DECK_READY,
};

struct loaded_deck {
    struct hash hash; /* of the cards so far */
    SLIST_ENTRY(loaded_deck) link;
    int64_t id; /* in the store */
    uid_t user; /* whose share it takes */
    enum deck_state state;
    const struct connection *sender; /* while receiving */
    const struct error *failure;     /* while those who waited for it are being told */
    int64_t used_ms;
    struct deck_info info;
    struct planes planes;
};

#define EVERYONE ((uid_t)-1)

/* user may be EVERYONE. */
typedef bool deck_test(const struct daemon *daemon, const uint8_t hash[HASH_SIZE], uid_t user);

struct cache {
    SLIST_HEAD(, loaded_deck) decks;
    deck_test *is_in_play; /* such a deck is never unloaded */
    bool litter;           /* the store may hold cards that belong to no deck */
    struct event work;
};

void cache_init(struct daemon *daemon, deck_test *is_in_play);

/* The stored deck with that hash, which lasts until the loop's next turn or until another deck is
 * asked for. If it is not in memory, starts loading it for user and fails with ERROR_MUST_WAIT. */
const struct loaded_deck *cache_get(struct daemon *daemon, const uint8_t hash[HASH_SIZE],
                                    uid_t user, struct error *err);

/* Sets memory aside for a deck, unloading idle ones if need be. NULL if there is no room. */
struct loaded_deck *cache_add(struct daemon *daemon, const struct deck_info *info, uid_t user,
                              enum deck_state state, struct error *err);

/* False if the cards are not valid or, once they are all there, not the ones that were promised. */
bool cache_add_cards(struct loaded_deck *deck, const uint8_t *records, size_t size);
bool cache_is_whole(const struct loaded_deck *deck);

/* Frees a deck. What the store has of an unfinished upload is swept away later. */
void cache_unload(struct daemon *daemon, struct loaded_deck *deck);

/* Deletes a stored deck that no session uses. */
bool cache_delete(struct daemon *daemon, int64_t id, struct error *err);

/* The bytes that are set aside for decks. */
int64_t cache_memory(const struct daemon *daemon);

void cache_tick(struct daemon *daemon, int64_t now);
void cache_finish(struct daemon *daemon);
