#include "bingod/requests/phones.h"

#include <sodium.h>

#include "bingod/decks/cache.h"
#include "bingod/nights/online.h"
#include "bingod/requests/projector.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/names.h"
#include "bingod/sessions/seating.h"
#include "common/game/codec.h"
#include "common/game/verdict.h"
#include "common/util/clock.h"
#include "common/util/text.h"

/* What all the questions of one request are about. */
struct hall {
    struct request *request;
    struct session *session;     /* or NULL */
    const struct planes *planes; /* its cards, if it has any */
    struct ledger *ledger;       /* of the last key, kept for the next */
    bool changed;                /* whether the lobby has changed */
};

static bool hall_open(struct hall *hall, struct request *request, struct error *err)
{
    struct session *session = session_of(request->connection);
    const struct loaded_deck *deck =
        session ? cache_get(request->daemon, session->game->deck.hash, session->game->owner, err)
                : NULL;

    *hall = (struct hall){request, session,
                          .planes = deck && deck->planes.count ? &deck->planes : NULL};
    return !session || deck;
}

static void add_seat(const struct hall *hall, Bingo__Answer *answer, uint32_t number, bool playing)
{
    const struct planes *planes = hall->planes;
    Bingo__Seat *seat = answer->seats[answer->n_seats++] = MESSAGE_NEW(hall->request->pool, seat);

    seat->card = number;
    if (!planes || !planes_has(planes, number))
        return;
    const struct card card = planes_card(planes, planes_find(planes, number));
    seat->cells = codec_encode_balls(hall->request->pool, &planes->format, card.cells,
                                     format_cells(&planes->format));
    seat->playing = playing && (!hall->session->game->begun ||
                                rules_card_is_sold(&hall->session->game->rules, number));
}

/* Cards that were dealt */

/* Seats can be had before there is a game. */
static bool check_offer(const struct hall *hall, const Bingo__Question *question, struct error *err)
{
    const struct connection *dealer = hall->request->connection;
    const struct session *session = hall->session;

    if (!dealer->offer || (!session && question->claim))
        return refuse(err, BAD_REQUEST, "a dealer must offer cards and follow a session first");
    if (session && !connection_may_change(dealer, session->game->owner))
        return refuse(err, NOT_OWNER);
    if (session && !offer_applies(dealer, session))
        return refuse(err, NO_CARDS);
    return (question->token.len >= SEATS_TOKEN_MIN && question->token.len <= SEATS_TOKEN_MAX) ||
           refuse(err, BAD_REQUEST, "a token has 16 to 64 bytes");
}

/* A phone keeps its cards whichever of the room's dealers it talks to. */
static struct holding choose_among_dealers(const struct hall *hall, struct seat_list own)
{
    struct holding holding = seating_choose(own, hall->request->connection->offer, hall->planes);
    const struct connection *other = LIST_FIRST(&hall->request->daemon->dealers);

    for (; holding.count == 0 && hall->session && own.count > 0 && other;
         other = LIST_NEXT(other, dealer_link))
        if (offer_applies(other, hall->session))
            holding = seating_choose(own, other->offer, hall->planes);
    return holding;
}

static bool take_seats(struct hall *hall, struct supply *supply, const Bingo__Question *question,
                       struct seat_list own, struct holding *holding, struct error *err)
{
    const struct game *game = hall->session ? hall->session->game : NULL;
    const struct offer *offer = supply->offer;
    struct store *store = supply->daemon->store;
    const struct seat like = {.token = question->token,
                              .dealt_ms = clock_wall_ms(),
                              .missed = game && game->begun ? game->id : 0,
                              .name = own.count ? own.all->name : "",
                              .seen_ms = clock_wall_ms(),
                              .address = own.count ? own.all->address : question->address};

    if (!text_is_clean(question->address, LIMIT_NAME))
        return refuse(err, BAD_REQUEST, "an address is short, clean text");
    if (own.count == 0 && seats_door_is_closed(store, &offer->room))
        return refuse(err, DOOR_CLOSED);
    if (own.count == 0 && offer->per_address && *like.address &&
        seats_at_address(store, &offer->room, like.address) >= offer->per_address)
        return refuse(err, ADDRESS_HAS_ENOUGH, like.address, DECIMAL(offer->per_address));
    if (own.count == 0 && supply->offer->needs_names && !*question->name)
        return refuse(err, NAME_NEEDED);
    if (!seating_deal(supply, holding, supply->offer->cards_each, like, err))
        return false;
    hall->changed = true;
    return true;
}

static bool answer_token(struct hall *hall, struct supply *supply, const Bingo__Question *question,
                         Bingo__Answer *answer, struct error *err)
{
    struct store *store = supply->daemon->store;
    struct pool *pool = hall->request->pool;
    char name[LIMIT_NAME + 1] = "";

    if (!check_offer(hall, question, err) ||
        (*question->name && !codec_decode_player(name, question->name, err)))
        return false;
    const struct seat_list own = seats_read(store, &supply->offer->room, &question->token, pool);
    if (own.count > 0 && clock_wall_ms() - own.all->seen_ms >= offer_grain_ms(supply->daemon))
        seats_mark_seen(store, &supply->offer->room, question->token, clock_wall_ms());
    if (own.count > 0)
        names_list_wins(store, question->token, answer, pool);
    struct holding holding = choose_among_dealers(hall, own);
    if (holding.count == 0 &&
        !(question->take ? take_seats(hall, supply, question, own, &holding, err)
                         : refuse(err, NO_SEAT))) {
        const struct holding elsewhere = seating_choose(own, supply->offer, NULL);
        const bool lacks = elsewhere.count > 0 && !REFUSED(err, OVER_LIMIT);
        return lacks && refuse(err, DECK_LACKS_SEAT, DECIMAL(elsewhere.seats->card));
    }
    answer->name = (char *)holding.seats->name;
    if (question->take && *name && !*answer->name) {
        const char *given =
            seats_rename(store, &supply->offer->room, holding.seats->card, name, pool);
        answer->name = (char *)(given ? given : "");
        hall->changed = true;
    }
    for (const struct seat *seat = holding.seats; seat < holding.seats + holding.count; seat++) {
        const struct game *game = hall->session ? hall->session->game : NULL;
        add_seat(hall, answer, seat->card,
                 game && seat->missed != game->id &&
                     (!game->begun || seat->dealt_ms <= game->begun_ms));
    }
    return true;
}

/* Answers all the questions about dealt cards in one transaction. If that fails, so does the
 * request. */
static bool answer_tokens(struct hall *hall, Bingo__Question *const *questions,
                          Bingo__Answer **answers, size_t count, struct error *err)
{
    struct daemon *daemon = hall->request->daemon;
    const struct offer *offer = hall->request->connection->offer;
    SCOPED(supply) supply = {.daemon = daemon, .offer = offer, .planes = hall->planes};

    store_begin(daemon->store);
    for (size_t i = 0; i < count; i++)
        if (!questions[i]->is_key && !answer_token(hall, &supply, questions[i], answers[i], err))
            answers[i]->error = refusal_encode(hall->request->pool, err);
    if (!store_end(daemon->store, err))
        return false;
    if (hall->session)
        seating_add_sold(hall->session, &supply.dealt);
    if (hall->changed)
        offer_tell_dealers(daemon, offer->room.owner, offer->room.name,
                           BINGO__MESSAGE__BODY_LOBBY_CHANGED);
    return true;
}

/* Cards that were bought */

static bool answer_key(struct hall *hall, const Bingo__Question *question, Bingo__Answer *answer,
                       struct error *err)
{
    struct buyer buyer;

    if (question->display_key.len > 0 &&
        projector_has_key(hall->request->daemon->store, request_uid(hall->request),
                          question->display_key))
        return true;
    const bool found = online_find(&buyer, hall->request->daemon, request_uid(hall->request),
                                   question->token, question->adds_key, err);
    if (buyer.ledger && hall->ledger && hall->ledger != buyer.ledger)
        ledger_release(hall->ledger);
    hall->ledger = buyer.ledger ? buyer.ledger : hall->ledger;
    if (!found)
        return false;
    online_describe(&buyer, answer, hall->request->pool);
    const struct play *play =
        hall->session ? night_find_play(&buyer.ledger->night, hall->session->game->id) : NULL;
    if (!play)
        return true;
    SCOPED(card_set) cards = online_cards(&buyer, play->item);
    for (size_t i = 0; i < cards.count; i++)
        for (uint32_t card = cards.ranges[i].first;
             card <= cards.ranges[i].last && answer->n_seats < LIMIT_PHONE_CARDS; card++)
            add_seat(hall, answer, card, true);
    return true;
}

/* Claims */

static bool claim_card(struct hall *hall, uint32_t card, Bingo__Answer *answer, struct error *err)
{
    struct referee referee;

    if (!commit_begin(&referee, hall->session, hall->request->pool, err) ||
        !commit_end(&referee, hall->session, referee_verify(&referee, card, true, err), err)) {
        if (REFUSED(err, ANSWER_HIDDEN))
            commit_note_early_claim(hall->session, hall->request->pool);
        return false;
    }
    answer->verdicts[answer->n_verdicts++] = referee.verdict;
    return true;
}

/* How many cells a card lacks, or -1 if it has won. A card that is complete but was claimed too
 * late gives 0. So does one that was barred for its claim of this ball, so that a second press bars
 * no second card. Any other barred card gives more than the rest. */
static int distance(const struct hall *hall, uint32_t number)
{
    const struct game *game = hall->session->game;
    const Bingo__Verdict *verdict =
        verdict_on_card(hall->request->pool, game, hall->planes, number);

    switch (verdict->result) {
    case BINGO__VERDICT__RESULT__WON:
        return -1;
    case BINGO__VERDICT__RESULT__BARRED:
        return game_card_just_claimed(game, number) ? 0 : LIMIT_CELLS + 1;
    default:
        return verdict_distance(game, verdict);
    }
}

static bool claim(struct hall *hall, const Bingo__Question *question, Bingo__Answer *answer,
                  struct error *err)
{
    const Bingo__Seat *nearest = NULL;
    int least = 0;
    bool held = !question->one_card;

    if (!hall->session)
        return refuse(err, NOT_PLAYING);
    if (question->session && question->session != hall->session->game->id)
        return refuse(err, CLAIM_TOO_LATE);
    answer->verdicts = pool_new(hall->request->pool, LIMIT_PHONE_CARDS, sizeof(Bingo__Verdict *));
    for (size_t i = 0; i < answer->n_seats; i++) {
        const Bingo__Seat *seat = answer->seats[i];
        const bool meant = !question->one_card || seat->card == question->card;
        held |= meant;
        if (!meant || !seat->playing)
            continue;
        const int lacking = distance(hall, seat->card);
        if (lacking < 0 && !claim_card(hall, seat->card, answer, err))
            return false;
        if (!nearest || lacking < least) {
            nearest = seat;
            least = lacking;
        }
    }
    if (!nearest)
        return held ? refuse(err, NOT_PLAYING) : refuse(err, NO_SEAT);
    return answer->n_verdicts > 0 || claim_card(hall, nearest->card, answer, err);
}

/* Requests */

static Bingo__Answer **answer_all(struct hall *hall, Bingo__Question *const *questions,
                                  size_t count, struct error *err)
{
    struct pool *pool = hall->request->pool;
    Bingo__Answer **answers = pool_new(pool, count, sizeof(Bingo__Answer *));

    for (size_t i = 0; i < count; i++) {
        answers[i] = MESSAGE_NEW(pool, answer);
        answers[i]->seats = pool_new(pool, LIMIT_PHONE_CARDS, sizeof(Bingo__Seat *));
    }
    if (!answer_tokens(hall, questions, answers, count, err))
        return NULL;
    for (size_t i = 0; i < count; i++)
        if (!answers[i]->error &&
            ((questions[i]->is_key && !answer_key(hall, questions[i], answers[i], err)) ||
             (questions[i]->claim && !claim(hall, questions[i], answers[i], err))))
            answers[i]->error = refusal_encode(pool, err);
    if (hall->ledger)
        ledger_release(hall->ledger);
    return answers;
}

bool phones_ask(struct request *request, struct error *err)
{
    const Bingo__Questions *asked = request->body->ask_for_phones;
    const struct offer *offer = request->connection->offer;
    Bingo__Answers *reply = MESSAGE_NEW(request->pool, answers);
    struct hall hall;
    size_t claims = 0;

    for (size_t i = 0; i < asked->n_questions; i++)
        claims += asked->questions[i]->claim != 0;
    if (asked->n_questions > LIMIT_QUESTIONS)
        return refuse(err, OVER_LIMIT, "questions", DECIMAL(LIMIT_QUESTIONS));
    if (claims > LIMIT_QUESTION_CLAIMS)
        return refuse(err, OVER_LIMIT, "question-claims", DECIMAL(LIMIT_QUESTION_CLAIMS));
    if (!hall_open(&hall, request, err) ||
        !(reply->answers = answer_all(&hall, asked->questions, asked->n_questions, err)))
        return false;
    reply->n_answers = asked->n_questions;
    reply->ask_again_ms = offer_grain_ms(request->daemon);
    reply->session = hall.session ? hall.session->game->id : 0;
    if (asked->wants_lobby && offer)
        reply->lobby = seats_lobby(request->daemon->store, &offer->room, request->pool);
    if (!store_end(request->daemon->store, ERROR_IGNORED))
        reply->lobby = NULL;
    REPLY(request, ANSWERS, answers) = reply;
    return true;
}

bool phones_book(struct request *request, struct error *err)
{
    struct buyer buyer;
    Bingo__Book *book = online_find(&buyer, request->daemon, request_uid(request),
                                    request->body->read_book, false, err)
                            ? online_book(&buyer, request->pool, err)
                            : NULL;

    if (buyer.ledger)
        ledger_release(buyer.ledger);
    return book && (REPLY(request, BOOK, book) = book);
}
