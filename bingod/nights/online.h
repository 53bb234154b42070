/* Those who bought their books online, each known by the key in their link. */
#pragma once

#include "bingod/nights/ledger.h"
#include "common/night/key.h"

struct held_book {
    int kind;
    uint32_t number;
};

/* All that some keys are for. */
struct buyer {
    struct ledger *ledger;                     /* for the caller to release */
    const char *name;                          /* the first that a sale has, or "" */
    struct held_book books[LIMIT_PHONE_CARDS]; /* those of the sales that were not refunded */
    size_t book_count;
    uint8_t keys[LIMIT_PHONE_CARDS][KEY_SIZE]; /* that are good */
    size_t key_count;
};

/* A key is good if it is the last one of a sale that still has a book, in the open night of a user
 * for whom the dealer may act, or else in the night that they closed last. Fails with BAD_KEY if
 * none is good or, with adds, if the last is not; and with TOO_MANY_CARDS if that one's are more
 * than fit. */
bool online_find(struct buyer *buyer, struct daemon *daemon, uid_t dealer, ProtobufCBinaryData keys,
                 bool adds, struct error *err);

/* The buyer's cards in one of the night's games. The caller frees them. */
struct card_set online_cards(const struct buyer *buyer, const Bingo__Item *game);

/* Sets the name, the books, the keys and the night. */
void online_describe(const struct buyer *buyer, Bingo__Answer *answer, struct pool *pool);

/* All of the buyer's cards, straight from the store, so that no deck has to be loaded. */
Bingo__Book *online_book(const struct buyer *buyer, struct pool *pool, struct error *err);

/* Gives the event its body and commits it. */
bool online_link(struct ledger *ledger, const Bingo__Link *link, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err);

bool online_has_key(const struct ledger *ledger, uint64_t sale);
