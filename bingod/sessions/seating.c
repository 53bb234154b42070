#include "bingod/sessions/seating.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "bingod/decks/cache.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/lapse.h"
#include "bingod/store/kept.h"
#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

enum {
    JOIN_EVENTS = 2000 /* Once a game's log is this long, a phone that joins adds no event to it. */
};

struct holding seating_choose(struct seat_list of_token, const struct offer *offer,
                              const struct planes *planes)
{
    struct holding holding = {.count = 0};
    for (size_t i = 0; i < of_token.count && holding.count < offer->cards_each; i++)
        if (card_set_has(&offer->cards, of_token.all[i].card) &&
            (!planes || planes_has(planes, of_token.all[i].card)))
            holding.seats[holding.count++] = of_token.all[i];
    return holding;
}

/* Takes the lowest card of a set that the deck has. */
static bool take_lowest(struct card_set *spare, const struct planes *planes, uint32_t *card)
{
    for (size_t i = 0; i < spare->count; i++) {
        *card = spare->ranges[i].first;
        if (planes) {
            const uint32_t index = planes_find(planes, *card);
            *card = index < planes->count ? planes_number(planes, index) : UINT32_MAX;
        }
        if (*card <= spare->ranges[i].last) {
            card_set_remove(spare, *card, *card);
            return true;
        }
    }
    return false;
}

void supply_free(struct supply *supply)
{
    card_set_free(&supply->spare);
    card_set_free(&supply->dealt);
}

static void count_supply(struct supply *supply)
{
    struct store *store = supply->daemon->store;
    SCOPED(card_set) taken = seats_taken(store, &supply->offer->room);

    supply->counted = true;
    supply->spare = card_set_copy(&supply->offer->cards);
    card_set_remove_all(&supply->spare, &taken);
    supply->seats = seats_count(store, supply->offer->room.owner);
}

bool seating_deal(struct supply *supply, struct holding *holding, size_t count, struct seat like,
                  struct error *err)
{
    size_t end = holding->count;

    if (!supply->counted)
        count_supply(supply);
    for (; end < count && take_lowest(&supply->spare, supply->planes, &like.card); end++)
        holding->seats[end] = like;
    const bool ok = (end == count || refuse(err, NO_CARDS_LEFT)) &&
                    settings_allow(supply->daemon->settings, USER_SEATS,
                                   supply->seats + (int64_t)(end - holding->count), err);
    for (size_t i = holding->count; i < end; i++) {
        card_set_add(ok ? &supply->dealt : &supply->spare, holding->seats[i].card,
                     holding->seats[i].card);
        if (ok)
            seats_add(supply->daemon->store, &supply->offer->room, &holding->seats[i]);
    }
    if (ok) {
        supply->seats += (int64_t)(end - holding->count);
        holding->count = end;
    }
    return ok;
}

void seating_add_sold(struct session *session, const struct card_set *dealt)
{
    const struct game *game = session->game;
    SCOPED(pool) pool = {0};
    struct referee referee;

    if (dealt->count == 0 || game->begun || game->state != BINGO__STATE__OPEN ||
        !game->rules.some_sold || game->seq > JOIN_EVENTS)
        return;
    SCOPED(card_set) sold = card_set_copy(&game->rules.sold);
    card_set_add_all(&sold, dealt);
    if (commit_begin(&referee, session, &pool, ERROR_IGNORED))
        commit_end(&referee, session, referee_set_sold(&referee, &sold, true, ERROR_IGNORED),
                   ERROR_IGNORED);
}

/* The run of seats that starts at index `first` and shares that seat's token. */
static struct seat_list token_at(struct seat_list seats, size_t first)
{
    const ProtobufCBinaryData token = seats.all[first].token;
    size_t end = first + 1;

    while (end < seats.count && seats.all[end].token.len == token.len &&
           memcmp(seats.all[end].token.data, token.data, token.len) == 0)
        end++;
    return (struct seat_list){seats.all + first, end - first};
}

static int compare_cards(const void *left, const void *right)
{
    return (*(const uint32_t *)left > *(const uint32_t *)right) -
           (*(const uint32_t *)left < *(const uint32_t *)right);
}

/* Adds to `held` the cards that an offer's phones hold, in the caller's transaction. If this deck
 * lacks a phone's cards, the phone is dealt free ones, even while it is asleep. It also keeps its
 * first cards, for when the larger deck is played again. */
static void add_held(struct daemon *daemon, const struct offer *offer, const struct planes *planes,
                     struct card_set *held)
{
    SCOPED(supply) supply = {.daemon = daemon, .offer = offer, .planes = planes};
    SCOPED(pool) pool = {0};

    const struct seat_list seats = seats_read(daemon->store, &offer->room, NULL, &pool);
    uint32_t *cards = pool_new(&pool, seats.count, sizeof *cards);
    size_t count = 0;
    for (size_t i = 0; i < seats.count; i += token_at(seats, i).count) {
        const struct seat_list own = token_at(seats, i);
        const size_t due = seating_choose(own, offer, NULL).count;
        struct holding holding = seating_choose(own, offer, planes);
        struct seat like = *own.all;
        like.dealt_ms = clock_wall_ms();
        like.missed = 0;
        if (holding.count < due)
            seating_deal(&supply, &holding, due, like, ERROR_IGNORED);
        for (size_t j = 0; j < holding.count; j++)
            cards[count++] = holding.seats[j].card;
    }
    /* Sort first: adding to the end of a set is cheap, and adding to its middle is not. */
    qsort(cards, count, sizeof *cards, compare_cards);
    for (size_t i = 0; i < count; i++)
        card_set_add(held, cards[i], cards[i]);
}

/* Finds the cards that are kept for phones in a game, and those of them that phones hold. */
static bool survey(struct session *session, const struct planes *planes, struct card_set *kept,
                   struct card_set *held, struct error *err)
{
    struct daemon *daemon = session->daemon;
    struct offer unattended = {.room = offer_room_of(session->game)};
    const struct connection *dealer;

    store_begin(daemon->store);
    LIST_FOREACH(dealer, &daemon->dealers, dealer_link)
        offer_keep(dealer, session);
    const struct kept stored =
        kept_claim(daemon->store, &unattended.room, session->game->deck.hash);
    *kept = card_set_copy(&stored.cards);
    unattended.cards = stored.cards;
    unattended.cards_each = stored.cards_each;
    LIST_FOREACH(dealer, &daemon->dealers, dealer_link) {
        if (offer_applies(dealer, session)) {
            add_held(daemon, dealer->offer, planes, held);
            card_set_remove_all(&unattended.cards, &dealer->offer->cards);
        }
    }
    if (unattended.cards.count > 0)
        add_held(daemon, &unattended, planes, held);
    card_set_free(&unattended.cards);
    store_run(daemon->store, "DELETE FROM left_cards WHERE session = ?",
              VALUES(INT(session->game->id)));
    return store_end(daemon->store, err);
}

static bool sell_held(struct referee *referee, const struct session *session,
                      const struct card_set *kept, const struct card_set *held, struct error *err)
{
    const struct game *game = referee->game;
    const struct planes *planes = referee->planes;
    SCOPED(card_set) all = {0};

    card_set_add(&all, planes_number(planes, 0), planes_number(planes, planes->count - 1));
    SCOPED(card_set) sold = card_set_copy(game->host_named_sold ? &game->rules.sold : &all);
    /* The sold cards do not show whether the host or a phone made a card sold. So cards that were
     * reserved for phones until now become unsold, and the host must name them again. */
    if (game->host_named_sold)
        card_set_remove_all(&sold, &session->kept);
    card_set_remove_all(&sold, kept);
    card_set_add_all(&sold, held);
    return card_set_equal(&sold, game->rules.some_sold ? &game->rules.sold : &all) ||
           referee_set_sold(referee, &sold, true, err);
}

static bool remember_kept(struct session *session, const struct card_set *kept, struct error *err)
{
    struct store *store = session->daemon->store;
    SCOPED(pool) pool = {0};
    const ProtobufCBinaryData packed = message_pack(&pool, &codec_encode_cards(&pool, kept)->base);

    if (card_set_equal(kept, &session->kept))
        return true;
    store_begin(store);
    store_run(store, "UPDATE sessions SET kept = ? WHERE id = ?",
              VALUES(BLOB(packed.data, packed.len), INT(session->game->id)));
    if (!store_end(store, err))
        return false;
    card_set_free(&session->kept);
    session->kept = card_set_copy(kept);
    return true;
}

static bool settle_before_first_ball(struct session *session, struct error *err)
{
    const struct room room = offer_room_of(session->game);
    const struct loaded_deck *deck =
        cache_get(session->daemon, session->game->deck.hash, room.owner, err);
    SCOPED(card_set) kept = {0};
    SCOPED(card_set) held = {0};
    SCOPED(pool) pool = {0};
    struct referee referee;

    if (!deck || !lapse_room(session->daemon, &room, err) ||
        !survey(session, &deck->planes, &kept, &held, err))
        return false;
    if (kept.count == 0 && session->kept.count == 0)
        return true;
    return commit_begin(&referee, session, &pool, err) &&
           commit_end(&referee, session, sell_held(&referee, session, &kept, &held, err), err) &&
           remember_kept(session, &kept, err);
}

static bool withdraw_left(struct session *session, struct error *err)
{
    struct store *store = session->daemon->store;
    SCOPED(card_set) left = {0};
    SCOPED(pool) pool = {0};
    struct referee referee;

    sqlite3_stmt *row =
        store_query(store, "SELECT card FROM left_cards WHERE session = ? ORDER BY card",
                    VALUES(INT(session->game->id)));
    while (store_next(store, row))
        card_set_add(&left, (uint32_t)sqlite3_column_int64(row, 0),
                     (uint32_t)sqlite3_column_int64(row, 0));
    if (!store_end(store, err))
        return false;
    card_set_keep_only(&left, &session->kept);
    card_set_keep_only(&left, &session->game->rules.sold);
    for (size_t done = 0; done < left.count; done += LIMIT_CARD_RANGES) {
        const struct card_set part = {left.ranges + done,
                                      .count = MIN(left.count - done, LIMIT_CARD_RANGES)};
        if (!commit_begin(&referee, session, &pool, err) ||
            !commit_end(&referee, session, referee_withdraw(&referee, &part, err), err))
            return false;
    }
    return true;
}

bool seating_settle(struct session *session, struct error *err)
{
    const struct game *game = session->game;

    if (game->state == BINGO__STATE__CLOSED)
        return true;
    if (game->begun)
        return session->kept.count == 0 || withdraw_left(session, err);
    if (session->night)
        return session->daemon->on_seating(session, err);
    return !offer_suits(session) || settle_before_first_ball(session, err);
}

void seating_settle_soon(struct session *session)
{
    seating_settle(session, ERROR_IGNORED);
}
