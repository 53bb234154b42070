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

/* The cards of an offer that can still be dealt. It is valid for one transaction. */
struct supply {
    struct daemon *daemon;
    const struct offer *offer;
    const struct planes *planes; /* or NULL */
    bool counted;                /* the rest is filled in when it is first needed */
    struct card_set spare;
    int64_t seats; /* how many seats the owner has in all */
    struct card_set dealt;
};

void supply_free(struct supply *supply);

/* Deals cards until the holding has count seats, copying their other fields from `like`. It takes
 * the lowest free cards, so that the dealt cards form few ranges. It adds all the seats or none. */
bool seating_deal(struct supply *supply, struct holding *holding, size_t count, struct seat like,
                  struct error *err);

/* Marks newly dealt cards as sold, if that is cheap. Otherwise seating_settle does it later. */
void seating_add_sold(struct session *session, const struct card_set *dealt);

/* Before a session's first ball, marks each card that is reserved for phones as sold if a phone
 * holds it, and as unsold if not. After the first ball, withdraws the cards whose seats have ended.
 * This must succeed before any card is judged. */
bool seating_settle(struct session *session, struct error *err);

/* The same, but a failure is ignored, since it is tried again before the first ball. */
void seating_settle_soon(struct session *session);
