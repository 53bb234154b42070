/* A room is a host together with a session name. A display shows the game or night that the host
 * "turned to" last, which means opened, resumed or played.
 *
 * A counter, the turn, records that order. When the host turns to a session, it gets a higher turn
 * than any other. When the host turns to a night, the night copies the highest turn so far, and
 * counts as later than the session with that turn. Nights with the same turn are ordered by their
 * place, which is 0 for a night that the host has never turned to.
 *
 * The caller of these functions ends their queries with store_end. */
#pragma once

#include "bingod/store/seats.h"

/* The rooms whose games a display may show. */
struct rooms {
    const char *name; /* NULL for every room except that of table games */
    bool any_owner;
    uid_t owner;
};

/* name is the room's name after codec_decode_room. */
static inline struct rooms rooms_of(const Bingo__Room *room, const char *name)
{
    return (struct rooms){room->any ? NULL : name, room->last == 0, room->owner};
}

/* The game or night that a host turned to last. All zero if there is none. */
struct latest {
    struct room room;
    uint64_t session; /* for a night, its latest session; 0 if there is none */
    bool session_is_closed;
    uint64_t night; /* or 0 */
    int64_t night_closed_ms;
};

struct latest rooms_latest(struct store *store, struct rooms rooms);

/* Returns the first session that the host has turned to after `shown`, or 0. Displays step through
 * these one by one, so that one which prints lines misses no game, however short. name is as in
 * struct rooms. If night is not 0, only that night's games count. */
uint64_t rooms_next_game(struct store *store, uint64_t shown, const char *name, uint64_t night);

/* Gives a session the highest turn, if it lacks it, and returns its turn. */
int64_t rooms_take_turn(struct store *store, uint64_t id);

void rooms_give_night_turn(struct store *store, uint64_t id);
