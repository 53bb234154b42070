/* Which phone holds which card of a session, and so which of the cards on offer are sold. */
#pragma once

#include "bingod/sessions/offer.h"
#include "common/deck/planes.h"

/* The seats of one phone that play in a game. */
struct holding {
    struct seat seats[LIMIT_PHONE_CARDS];
    size_t count;
};

/* The earliest of a token's seats whose cards are on offer and in the deck, as many as the offer
 * gives a phone. planes is NULL while there is no game. */
struct holding seating_choose(struct seat_list of_token, const struct offer *offer,
                              const struct planes *planes);

/* The cards of an offer that can still be dealt, within one piece of the store's work. */
struct supply {
    struct daemon *daemon;
    const struct offer *offer;
    const struct planes *planes; /* or NULL */
    bool counted;                /* the rest is filled in when it is first needed */
    struct card_set spare;
    int64_t seats; /* that the owner has */
    struct card_set dealt;
};

void supply_free(struct supply *supply);

/* Adds seats like this one to a holding until it has so many, on the lowest free cards, so that the
 * dealt cards stay in few ranges. It adds all of them or none. */
bool seating_deal(struct supply *supply, struct holding *holding, size_t count, struct seat like,
                  struct error *err);

/* Makes cards that have just been dealt sold, where that is cheap; seating_settle does the rest. */
void seating_add_sold(struct session *session, const struct card_set *dealt);

/* Until a session's first ball, makes the cards that are kept for phones sold if a phone holds them
 * and unsold if not. After it, withdraws those whose seats have ended. It must succeed before a
 * card is judged. */
bool seating_settle(struct session *session, struct error *err);

/* The same for when it can wait for the first ball, should it fail now. */
void seating_settle_soon(struct session *session);
