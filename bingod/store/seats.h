/* A seat ties a phone's token to a card number in one room. A token can have several. Those
 * that play in a game are the earliest whose cards are on offer and in the deck. */
#pragma once

#include <sys/types.h>

#include "bingod/store/store.h"
#include "common/deck/card_set.h"

/* Where seats wait until their dealer has a room. No session's name is a number. */
#define SEATS_NO_ROOM "0"

enum {
    SEATS_TOKEN_MIN = 16,
    SEATS_TOKEN_MAX = 64,
};

struct room {
    uid_t owner;
    char name[LIMIT_NAME + 1];
};

struct seat {
    uint32_t card;
    ProtobufCBinaryData token;
    int64_t dealt_ms;
    uint64_t missed;  /* the session that had begun without it, or 0 */
    const char *name; /* its player's, or "" */
    int64_t seen_ms;
    const char *address; /* from which it was taken, or "" */
};

struct seat_list {
    struct seat *all; /* those of a token together, the earliest first */
    size_t count;
};

/* The caller of the functions below ends their work with store_end. */

/* Reads a room's seats into the pool: all, or those of one token. */
struct seat_list seats_read(struct store *store, const struct room *room,
                            const ProtobufCBinaryData *token, struct pool *pool);

void seats_add(struct store *store, const struct room *room, const struct seat *seat);
int64_t seats_count(struct store *store, uid_t owner);

/* How many of a room's phones took their seats from an address. */
int64_t seats_at_address(struct store *store, const struct room *room, const char *address);

void seats_mark_seen(struct store *store, const struct room *room, ProtobufCBinaryData token,
                     int64_t now_ms);

/* Ends a room's seats whose phones were last seen before some time. Returns how many. */
int seats_lapse(struct store *store, const struct room *room, int64_t before_ms);

/* Moves the seats with those cards to another room of the same owner, except where that room has a
 * seat for the card already. */
void seats_move(struct store *store, const char *from, const struct room *to,
                const struct card_set *cards);

/* Ends every seat of the phones that hold those cards, in a room or, for NULL, in all of an
 * owner's. Returns how many. */
uint32_t seats_remove(struct store *store, uid_t owner, const char *room,
                      const struct card_set *cards);

/* The cards that have a seat in a room. The caller frees them. */
struct card_set seats_taken(struct store *store, const struct room *room);

/* Gives the phone that holds a card a name of at most LIMIT_PHONE_NAME bytes, with a suffix if
 * another has it. Returns that name, in the pool; NULL if no phone holds the card. */
const char *seats_rename(struct store *store, const struct room *room, uint32_t card,
                         const char *name, struct pool *pool);

Bingo__Lobby *seats_lobby(struct store *store, const struct room *room, struct pool *pool);

bool seats_door_is_closed(struct store *store, const struct room *room);

/* Closes a room to new phones, or opens it. If room is NULL, does so for all the owner's rooms. */
void seats_set_door(struct store *store, uid_t owner, const char *room, bool closed);
