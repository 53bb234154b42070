/* Those who bought their books online, each known by the key in their link. */
#pragma once

#include "bingod/nights/ledger.h"
#include "common/night/key.h"

struct held_book {
    int kind;
    uint32_t number;
};

/* The books that one phone's keys give access to. */
struct buyer {
    struct ledger *ledger;                     /* for the caller to release */
    const char *name;                          /* the first buyer's name among the sales, or "" */
    struct held_book books[LIMIT_PHONE_CARDS]; /* those of the sales that were not refunded */
    size_t book_count;
    uint8_t keys[LIMIT_PHONE_CARDS][KEY_SIZE]; /* those that are valid */
    size_t key_count;
};

/* Finds the books for a list of keys. A key is valid if it is the latest key of a sale that still
 * has a book. The sale must be in a night of a user for whom the dealer may act. A closed night
 * counts until its host has turned to another.
 *
 * Fails with BAD_KEY if no key is valid. With adds, the last key is a new one: it must be valid
 * too, and the call fails with TOO_MANY_CARDS if its cards do not fit on the phone. */
bool online_find(struct buyer *buyer, struct daemon *daemon, uid_t dealer, ProtobufCBinaryData keys,
                 bool adds, struct error *err);

/* The buyer's cards in one of the night's games. The caller frees them. */
struct card_set online_cards(const struct buyer *buyer, const Bingo__Item *game);

/* Sets the name, the books, the keys and the night. */
void online_describe(const struct buyer *buyer, Bingo__Answer *answer, struct pool *pool);

/* All of the buyer's cards, straight from the store, so that no deck has to be loaded. */
Bingo__Book *online_book(const struct buyer *buyer, struct pool *pool, struct error *err);

/* Gives a sale a new key: fills in the body of event and commits it. */
bool online_link(struct ledger *ledger, const Bingo__Link *link, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err);

bool online_has_key(const struct ledger *ledger, uint64_t sale);
