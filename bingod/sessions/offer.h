/* The cards that a dealer keeps for phones, and in which room. */
#pragma once

#include "bingod/sessions/session.h"
#include "bingod/store/seats.h"

struct offer {
    struct card_set cards;
    struct room room; /* named SEATS_NO_ROOM until it has one */
    size_t cards_each;
    bool needs_names;
    uint32_t per_address;
    bool later_sessions; /* else it counts only in the session that the dealer follows */
    bool any_room;       /* as Room.any in the protocol */
};

struct room offer_room_of(const struct game *game);

/* The time within which it is known when a phone or a dealer was last seen. */
static inline int64_t offer_grain_ms(const struct daemon *daemon)
{
    return daemon_limit(daemon, SEAT_IDLE_MS) / 64 + 1;
}

/* Replaces a connection's offer, taking over its cards. One that moves on from room to room is in
 * its host's latest. Any other is in that of the session which it follows, if there is one. */
void offer_make(struct connection *dealer, struct offer offer);
void offer_withdraw(struct connection *dealer);

/* When a host turns to a session, moves along each dealer that follows them there, and its seats.
 */
void offer_follow_into(const struct session *session);

/* Whether a session can have cards on phones at all. */
bool offer_suits(const struct session *session);

/* Stores what a dealer offers in a session, or with NULL while it has none, so that the cards stay
 * kept should it go. Within the store's work. */
void offer_keep(const struct connection *dealer, const struct session *session);

/* The same for every dealer, in the session that it follows, as a piece of work of its own. */
void offer_keep_all(struct daemon *daemon);

/* Whether a connection has an offer that counts in a session. */
bool offer_applies(const struct connection *dealer, const struct session *session);

/* Sets a summary's offers. */
void offer_list(const struct session *session, struct pool *pool, Bingo__Session *summary);

/* Sends a message of some kind that is an Empty to the dealers of a room, or with NULL of all an
 * owner's, whether or not they offer cards. */
void offer_tell_dealers(struct daemon *daemon, uid_t owner, const char *room,
                        Bingo__Message__BodyCase kind);

/* Tells those dealers that seats have changed, and with them the lobby. */
void offer_tell_of_seats(struct daemon *daemon, uid_t owner, const char *room);

/* All that is kept for phones in a session. The caller frees it. */
struct card_set offer_cards(const struct session *session);
