#include "bingod/requests/seats.h"

#include <sodium.h>
#include <sys/param.h>

#include "bingod/decks/cache.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/names.h"
#include "bingod/sessions/seating.h"
#include "bingod/store/kept.h"
#include "common/game/codec.h"
#include "common/night/key.h"
#include "common/util/clock.h"

enum {
    PAGE_SEATS = 2000,
    LEAST_AWAY_MS = 2000, /* A dealer cannot report its phones much more often than this. */
};

bool seats_offer(struct request *request, struct error *err)
{
    const Bingo__OfferCards *message = request->body->offer_cards;
    struct connection *dealer = request->connection;
    struct session *session = session_of(dealer);
    struct offer offer = {.room = {request_uid(request), SEATS_NO_ROOM},
                          .cards_each = message->cards_each ? message->cards_each : 1,
                          .needs_names = message->needs_names,
                          .per_address = message->per_address,
                          .later_sessions = message->later_sessions,
                          .any_room = !*message->name};

    if (session && !connection_may_change(dealer, session->game->owner))
        return refuse(err, NOT_OWNER);
    if (offer.cards_each > LIMIT_PHONE_CARDS)
        return refuse(err, OVER_LIMIT, "phone-cards", DECIMAL(LIMIT_PHONE_CARDS));
    const struct loaded_deck *deck =
        session ? cache_get(request->daemon, session->game->deck.hash, session->game->owner, err)
                : NULL;
    if ((session && !deck) ||
        (*message->name && !codec_decode_name(offer.room.name, message->name, err)) ||
        !codec_decode_cards(&offer.cards, message->cards, err))
        return false;
    if (deck)
        REPLY(request, OFFERED, offered) = planes_count_among(&deck->planes, &offer.cards);
    offer_make(dealer, offer);
    if (session)
        seating_settle_soon(session);
    return true;
}

/* Reads a room's name. Unlike a session's name, it may be the number SEATS_NO_ROOM. */
static bool read_room(char name[LIMIT_NAME + 1], const Bingo__Room *room, struct error *err)
{
    *name = '\0';
    return !room || !*room->name || codec_decode_name(name, room->name, err);
}

bool seats_release(struct request *request, struct error *err)
{
    const Bingo__Release *release = request->body->release;
    struct daemon *daemon = request->daemon;
    char name[LIMIT_NAME + 1] = "";
    const char *room = release->room ? name : NULL;
    SCOPED(card_set) cards = {0};
    struct session *session;

    if (!read_room(name, release->room, err))
        return false;
    if (!release->cards)
        card_set_add(&cards, 0, LIMIT_CARD_NUMBER);
    else if (!codec_decode_cards(&cards, release->cards, err))
        return false;
    store_begin(daemon->store);
    const uint32_t released = seats_remove(daemon->store, request_uid(request), room, &cards);
    if (!release->keep_for_phones)
        kept_release(daemon->store, request_uid(request), room, &cards);
    if (!store_end(daemon->store, err))
        return false;
    offer_keep_all(daemon);
    LIST_FOREACH(session, &daemon->sessions, link)
        if (session->game->owner == request_uid(request))
            seating_settle_soon(session);
    if (released > 0)
        offer_tell_of_seats(daemon, request_uid(request), room);
    REPLY(request, RELEASED, released) = released;
    return true;
}

bool seats_list(struct request *request, struct error *err)
{
    const Bingo__ListSeats *wanted = request->body->list_seats;
    struct store *store = request->daemon->store;
    Bingo__SeatList *list = MESSAGE_NEW(request->pool, seat_list);
    const struct value *values = VALUES(INT(request_uid(request)), TEXT(wanted->room),
                                        INT(wanted->go_on ? (int64_t)wanted->card : -1));

    list->closed = store_number(store, "SELECT 1 FROM closed_doors WHERE owner = ?", values) != 0;
    list->rows = pool_new(request->pool, PAGE_SEATS, sizeof(Bingo__SeatRow *));
    sqlite3_stmt *row = store_query(
        store,
        "SELECT room, card, (SELECT min(+card) FROM seats WHERE owner = ?1 AND room = "
        "s.room AND token = s.token), name, seen_ms FROM seats s WHERE owner = ?1 AND (room, "
        "card) > (?2, ?3) ORDER BY room, card",
        values);
    while ((list->more = store_next(store, row)) && list->n_rows < PAGE_SEATS) {
        Bingo__SeatRow *seat = list->rows[list->n_rows++] = MESSAGE_NEW(request->pool, seat_row);
        seat->room = store_text(row, 0, request->pool);
        seat->card = (uint32_t)sqlite3_column_int64(row, 1);
        seat->phone = (uint32_t)sqlite3_column_int64(row, 2);
        seat->name = store_text(row, 3, request->pool);
        seat->seen_ms = sqlite3_column_int64(row, 4);
        seat->away = clock_wall_ms() - seat->seen_ms >
                     MAX(3 * offer_grain_ms(request->daemon), LEAST_AWAY_MS);
    }
    REPLY(request, SEATS, seats) = list;
    return store_end(store, err);
}

bool seats_change(struct request *request, struct error *err)
{
    const Bingo__ChangeSeats *change = request->body->change_seats;
    const bool renames = change->body_case == BINGO__CHANGE_SEATS__BODY_RENAME;
    struct store *store = request->daemon->store;
    struct room room = {.owner = request_uid(request)};
    char name[LIMIT_NAME + 1];

    if (!read_room(room.name, change->room, err) ||
        (renames && !codec_decode_player(name, change->rename, err)))
        return false;
    store_begin(store);
    const bool found = !renames || seats_rename(store, &room, change->card, name, request->pool);
    if (!renames)
        seats_set_door(store, room.owner, change->room ? room.name : NULL, change->close_door);
    if (!store_end(store, err))
        return false;
    if (renames)
        names_refresh(request->daemon, room.owner, request->pool);
    offer_tell_of_seats(request->daemon, room.owner, change->room ? room.name : NULL);
    return found || refuse(err, NO_SUCH_PHONE, DECIMAL(change->card));
}
