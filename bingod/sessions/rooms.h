/* A room is a host and a session name. A display shows what its host turned to last, by opening,
 * resuming or playing it. A session that is turned to gets a higher turn than any other. A night
 * notes the highest turn that there is, and comes after that session; its place orders the nights
 * that have noted the same turn.
 *
 * These leave their queries for the caller's store_end. */
#pragma once

#include "bingod/store/seats.h"

/* Which rooms a display takes. */
struct rooms {
    const char *name; /* NULL for any but the tables' */
    bool any_owner;
    uid_t owner;
};

/* name is the room's, tidied. */
static inline struct rooms rooms_of(const Bingo__Room *room, const char *name)
{
    return (struct rooms){room->any ? NULL : name, room->last == 0, room->owner};
}

/* What a host turned to last. Zeroed, there is nothing. */
struct latest {
    struct room room;
    uint64_t session; /* of a night, its latest; or 0 */
    bool session_is_closed;
    uint64_t night; /* or 0 */
    int64_t night_closed_ms;
};

struct latest rooms_latest(struct store *store, struct rooms rooms);

/* The first session that its host has turned to since the one shown, so that a display which prints
 * lines leaves out no game, however short. 0 if there is none. name is as in struct rooms. Unless
 * night is 0, only its games count. */
uint64_t rooms_next_game(struct store *store, uint64_t shown, const char *name, uint64_t night);

/* Gives a session the highest turn, if it lacks it, and returns its turn. */
int64_t rooms_take_turn(struct store *store, uint64_t id);

void rooms_give_night_turn(struct store *store, uint64_t id);
