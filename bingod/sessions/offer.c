#include "bingod/sessions/offer.h"

#include <glib.h>
#include <string.h>

#include "bingod/sessions/rooms.h"
#include "bingod/store/kept.h"
#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/util/text.h"

static bool is_room_of(const struct room *room, const struct game *game)
{
    return room->owner == game->owner && strcmp(room->name, game->name) == 0;
}

/* Seats that cannot be moved now, as on a full disk, stay where they are and play in no game. */
static void enter_room(struct store *store, struct offer *offer, struct room room)
{
    store_begin(store);
    if (offer->any_room && offer->room.owner == room.owner &&
        strcmp(offer->room.name, room.name) != 0)
        seats_move(store, offer->room.name, &room, &offer->cards);
    seats_move(store, SEATS_NO_ROOM, &room, &offer->cards);
    store_end(store, ERROR_IGNORED);
    offer->room = room;
}

struct room offer_room_of(const struct game *game)
{
    struct room room = {.owner = game->owner};
    text_copy(room.name, sizeof room.name, game->name);
    return room;
}

void offer_make(struct connection *dealer, struct offer offer)
{
    const struct session *session = session_of(dealer);

    struct store *store = dealer->daemon->store;

    if (offer.any_room && dealer->offer)
        offer.room = dealer->offer->room;
    struct room room = session ? offer_room_of(session->game) : offer.room;
    if (offer.any_room && offer.later_sessions) {
        const struct latest latest = rooms_latest(store, (struct rooms){.owner = room.owner});
        if (store_end(store, ERROR_IGNORED) && (latest.session || latest.night))
            room = latest.room;
    }
    enter_room(store, &offer, room);
    offer_withdraw(dealer);
    dealer->offer = g_memdup2(&offer, sizeof offer);
    offer_keep_all(dealer->daemon);
}

void offer_withdraw(struct connection *dealer)
{
    if (dealer->offer)
        card_set_free(&dealer->offer->cards);
    g_free(dealer->offer);
    dealer->offer = NULL;
}

void offer_follow_into(const struct session *session)
{
    const struct game *game = session->game;
    struct connection *dealer;

    LIST_FOREACH(dealer, &session->daemon->dealers, dealer_link) {
        struct offer *offer = dealer->offer;
        if (offer && offer->any_room && offer->later_sessions && offer->room.owner == game->owner &&
            !is_room_of(&offer->room, game) && strcmp(game->name, RULES_TABLE_ROOM) != 0)
            enter_room(session->daemon->store, offer, offer_room_of(game));
    }
}

bool offer_suits(const struct session *session)
{
    return !session->night && session->game->rules.player_count == 0 &&
           session->game->deck.card_count > 0;
}

bool offer_applies(const struct connection *dealer, const struct session *session)
{
    const struct offer *offer = dealer->offer;
    const struct game *game = session->game;

    return offer && !dealer->dropped && offer_suits(session) &&
           connection_may_change(dealer, game->owner) && is_room_of(&offer->room, game) &&
           (offer->later_sessions || session_of(dealer) == session);
}

void offer_keep(const struct connection *dealer, const struct session *session)
{
    const struct offer *offer = dealer->offer;
    const int64_t now = clock_wall_ms();

    if (session ? offer_applies(dealer, session)
                : offer && offer->later_sessions && !dealer->dropped)
        kept_note(dealer->daemon->store, &offer->room, session ? session->game->deck.hash : NULL,
                  (struct kept){offer->cards, offer->cards_each}, now,
                  now - offer_grain_ms(dealer->daemon));
}

void offer_keep_all(struct daemon *daemon)
{
    const struct connection *dealer;
    LIST_FOREACH(dealer, &daemon->dealers, dealer_link) {
        if (!dealer->offer)
            continue;
        store_begin(daemon->store);
        offer_keep(dealer, session_of(dealer));
        store_end(daemon->store, ERROR_IGNORED); /* it is tried again before each first ball */
    }
}

void offer_list(const struct session *session, struct pool *pool, Bingo__Session *summary)
{
    SCOPED(card_set) unattended = card_set_copy(&session->kept);
    const struct connection *dealer;

    summary->offers = pool_new(pool, LIMIT_LISTED_OFFERS + 1, sizeof(Bingo__Offer *));
    LIST_FOREACH(dealer, &session->daemon->dealers, dealer_link) {
        if (!offer_applies(dealer, session))
            continue;
        card_set_remove_all(&unattended, &dealer->offer->cards);
        if (summary->n_offers == LIMIT_LISTED_OFFERS)
            continue;
        Bingo__Offer *offer = summary->offers[summary->n_offers++] = MESSAGE_NEW(pool, offer);
        offer->cards = codec_encode_cards(pool, &dealer->offer->cards);
        offer->pid = (uint32_t)dealer->pid;
    }
    if (unattended.count > 0) {
        Bingo__Offer *offer = summary->offers[summary->n_offers++] = MESSAGE_NEW(pool, offer);
        offer->cards = codec_encode_cards(pool, &unattended);
    }
}

void offer_tell_dealers(struct daemon *daemon, uid_t owner, const char *room,
                        Bingo__Message__BodyCase kind)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    struct connection *dealer;

    message.body_case = kind;
    message.seats_changed = &message_empty;
    LIST_FOREACH(dealer, &daemon->dealers, dealer_link) {
        const struct offer *offer = dealer->offer;
        const bool concerned =
            offer ? offer->room.owner == owner && (!room || strcmp(offer->room.name, room) == 0)
                  : connection_may_change(dealer, owner);
        if (dealer->role == BINGO__ROLE__DEALER && concerned)
            connection_send(dealer, &message);
    }
}

void offer_tell_of_seats(struct daemon *daemon, uid_t owner, const char *room)
{
    offer_tell_dealers(daemon, owner, room, BINGO__MESSAGE__BODY_SEATS_CHANGED);
    offer_tell_dealers(daemon, owner, room, BINGO__MESSAGE__BODY_LOBBY_CHANGED);
}

struct card_set offer_cards(const struct session *session)
{
    struct card_set offered = card_set_copy(&session->kept);
    const struct connection *dealer;

    LIST_FOREACH(dealer, &session->daemon->dealers, dealer_link)
        if (offer_applies(dealer, session))
            card_set_add_all(&offered, &dealer->offer->cards);
    return offered;
}
