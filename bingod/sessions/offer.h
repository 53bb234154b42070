/* An offer is the set of cards that a dealer reserves for phones, in one room. */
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

/* The time at which a phone or a dealer was last seen is stored at most once in this interval, to
 * save writes. */
static inline int64_t offer_grain_ms(const struct daemon *daemon)
{
    return daemon_limit(daemon, SEAT_IDLE_MS) / 64 + 1;
}

/* Replaces a connection's offer, and takes ownership of its cards. An offer that goes from room to
 * room starts in its host's latest room. Any other goes to the room of the session that the dealer
 * follows, if there is one. */
void offer_make(struct connection *dealer, struct offer offer);
void offer_withdraw(struct connection *dealer);

/* When a host opens, resumes or plays a session in another room, moves along each dealer that
 * follows the host there, and its seats. */
void offer_follow_into(const struct session *session);

/* Whether a session can have cards on phones at all. */
bool offer_suits(const struct session *session);

/* Stores a dealer's offer, so that its cards stay reserved if the dealer disconnects. session is
 * NULL while the dealer has none. Runs in the caller's transaction. */
void offer_keep(const struct connection *dealer, const struct session *session);

/* Calls offer_keep for every dealer and the session that it follows, each in its own
 * transaction. */
void offer_keep_all(struct daemon *daemon);

/* Whether a connection has an offer that counts in a session. */
bool offer_applies(const struct connection *dealer, const struct session *session);

/* Sets a summary's offers. */
void offer_list(const struct session *session, struct pool *pool, Bingo__Session *summary);

/* Sends a message without content, such as lobby_changed, to the dealers of a room, whether or not
 * they offer cards. If room is NULL, it goes to those of all the owner's rooms. */
void offer_tell_dealers(struct daemon *daemon, uid_t owner, const char *room,
                        Bingo__Message__BodyCase kind);

/* Tells those dealers that seats have changed, and with them the lobby. */
void offer_tell_of_seats(struct daemon *daemon, uid_t owner, const char *room);

/* All the cards that are reserved for phones in a session. The caller frees the set. */
struct card_set offer_cards(const struct session *session);
