#include "bingod/nights/games.h"

#include <stdio.h>
#include <sys/param.h>

#include "bingod/nights/online.h"
#include "bingod/nights/ties.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/load.h"
#include "bingod/sessions/open.h"
#include "bingod/sessions/seating.h"
#include "common/game/codec.h"
#include "common/night/payout.h"
#include "common/night/programme.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

enum {
    /* Once a game's log is this long, games_admit_early adds nothing more to it. */
    EARLY_EVENTS = 1000
};

static bool make_rules(const struct night *night, const Bingo__Item *item,
                       const struct loaded_deck *deck, struct rules *rules, struct error *err)
{
    SCOPED(card_set) cards = {0};

    if (!codec_decode_rules(rules, &deck->info.format, item->rules, err))
        return false;
    if (item->paper ? deck->planes.count > 0
                    : !codec_decode_cards(&cards, item->cards, err) ||
                          planes_count_among(&deck->planes, &cards) != deck->planes.count)
        return refuse(err, BAD_DECK);
    rules->practice = night->open->practice;
    rules->discreet = true;
    rules_complete(rules, &deck->info);
    rules->some_sold = !item->paper;
    rules->sold = books_cards(&night->books, item);
    /* The Opened event cannot hold this many ranges. Leaving them out is safe, since games_admit
     * sets the sold cards again before the first ball. */
    if (rules->sold.count > LIMIT_CARD_RANGES)
        card_set_free(&rules->sold);
    if (item->paper) {
        rules->untitled = rules->stage_count > 1;
        rules->stages[0] =
            (struct stage){rules->stages[rules->stage_count - 1].pattern, .winners = 0};
        rules->stage_count = 1;
        rules->claims = rules->last_ball = rules->bar_false_claims = rules->together = false;
    }
    return true;
}

void games_start_timer(struct ledger *ledger)
{
    const struct play *play = night_game(&ledger->night);
    struct session *session = play && play->item->auto_ms
                                  ? load_session(ledger->daemon, play->session, ERROR_IGNORED)
                                  : NULL;
    SCOPED(pool) pool = {0};
    struct referee referee;

    if (!session)
        return;
    commit_begin_without_deck(&referee, session, &pool);
    commit_end(&referee, session,
               referee_auto(&referee, play->item->auto_ms, BINGO__AUTO__CAUSE__HOST, ERROR_IGNORED),
               ERROR_IGNORED);
    session_release(session);
}

bool games_start(struct ledger *ledger, const Bingo__Item *item, const Bingo__NightEvent *event,
                 Bingo__Started *started, struct rider rider, struct error *err)
{
    const struct night *night = &ledger->night;
    const struct loaded_deck *deck = cache_get(ledger->daemon, item->deck.data, night->owner, err);
    SCOPED(rules) rules = {0};
    char seed[LIMIT_PHRASE + 32] = "";

    if (!deck || !make_rules(night, item, deck, &rules, err) ||
        !(started->session = open_next_id(ledger->daemon, err)) || !night_check(night, event, err))
        return false;
    if (*night->open->seed)
        snprintf(seed, sizeof seed, "%s/%zu", night->open->seed, night->play_count + 1);
    const struct open_request opening = {
        started->session, night->owner, night->open->room,        deck, &rules, seed,
        night->id,        &rider,       programme_media_set(item)};
    struct session *session = open_session(ledger->daemon, &opening, err);
    if (!session)
        return false;
    ledger_apply(ledger, event);
    /* The game's result may still be that of an earlier session, which was closed without a
     * ball. */
    games_take_result(session);
    session_release(session);
    return true;
}

bool games_end(struct ledger *ledger, bool by_force, struct error *err)
{
    const struct play *play = night_game(&ledger->night);
    SCOPED(pool) pool = {0};
    struct referee referee;

    if (!play)
        return true;
    if (!by_force && !ledger->results[ledger->night.current].over)
        return refuse(err, GAME_NOT_OVER, play->item->name);
    if (!by_force && !ties_check_drawn(ledger, err))
        return false;
    struct session *session = load_session(ledger->daemon, play->session, err);
    if (!session)
        return false;
    bool ok = by_force || referee_check_ties(session->game, clock_wall_ms(), err);
    if (ok && session->game->state != BINGO__STATE__CLOSED) {
        commit_begin_without_deck(&referee, session, &pool);
        ok = commit_end(&referee, session,
                        referee_close(&referee, BINGO__CLOSED__REASON__STOPPED, err), err);
    }
    session_release(session);
    return ok;
}

static bool seat(struct session *session, const struct card_set *cards, struct error *err)
{
    size_t done = 0;
    do {
        const struct card_set part = {done ? cards->ranges + done : cards->ranges,
                                      .count = MIN(cards->count - done, LIMIT_SOLD_EVENT_RANGES)};
        SCOPED(pool) pool = {0};
        struct referee referee;
        if (!commit_begin(&referee, session, &pool, err) ||
            !commit_end(&referee, session, referee_admit(&referee, &part, done > 0, err), err))
            return false;
        done += part.count;
    } while (done < cards->count);
    return true;
}

/* Records in the ledger which books play, and then gives the session their cards. These are two
 * commits. If only the first succeeds, no ball is called, and the next attempt completes the
 * work. */
bool games_admit(struct session *session, struct error *err)
{
    struct ledger *ledger = ledger_get(session->daemon, session->night, err);
    const struct play *play = ledger ? night_game(&ledger->night) : NULL;
    SCOPED(pool) pool = {0};

    if (!play || play->session != session->game->id || ledger->results[ledger->night.current].begun)
        return ledger != NULL;
    if (ledger->night.books_seq > play->admitted) {
        Bingo__NightEvent *event = ledger_event(ledger, 0, &pool);
        EVENT_BODY(event, ADMITTED, admitted) = play->session;
        if (!ledger_commit(ledger, event, err))
            return false;
    }
    if (ledger->seated == play->admitted)
        return true;
    SCOPED(card_set) cards = books_cards(&ledger->night.books, play->item);
    if (!card_set_equal(&cards, &session->game->rules.sold) && !seat(session, &cards, err))
        return false;
    ledger->seated = play->admitted;
    return true;
}

void games_admit_early(struct session *session)
{
    if (session->game->begun || session->game->state != BINGO__STATE__OPEN ||
        session->game->seq > EARLY_EVENTS)
        return;
    const struct ledger *ledger = ledger_get(session->daemon, session->night, ERROR_IGNORED);
    if (ledger && ledger->night.books.in_play <= LIMIT_CARD_RANGES)
        seating_settle_soon(session);
}

/* Sums a result up in one number, which changes whenever a display would show something else. */
static uint64_t outline(const struct result *result)
{
    uint64_t sum = (uint64_t)result->over << 1 | result->begun;
    for (const struct stage_result *stage = result->stages; stage < result->stages + LIMIT_STAGES;
         stage++)
        sum = ((sum * 31 + stage->count) * 31 + (uint64_t)stage->call) * 31 + stage->tiebreak;
    return sum;
}

void games_take_result(struct session *session)
{
    struct ledger *ledger = ledger_in_memory(session->daemon, session->night);
    const struct play *play = ledger ? night_find_play(&ledger->night, session->game->id) : NULL;
    if (!play)
        return;
    struct result *result = &ledger->results[play - ledger->night.plays];
    const uint64_t before = outline(result);
    result_update(result, &ledger->night, play, session->game);
    if (outline(result) != before)
        ledger_announce(ledger);
}

/* Whether play may go on in the night's current game. No tie-break may be due, and a game on bought
 * paper draws no ball once it is won. */
static bool check_can_go_on(struct session *session, bool draws_ball, struct error *err)
{
    const struct game *game = session->game;

    if (game->state == BINGO__STATE__CLOSED)
        return true; /* the referee says so */
    const struct ledger *ledger = ledger_get(session->daemon, session->night, err);
    if (!ledger || !ties_check_drawn(ledger, err))
        return false;
    return !draws_ball || game->deck.card_count > 0 || game->state != BINGO__STATE__OPEN ||
           !ledger->results[ledger->night.current].finished || refuse(err, GAME_IS_WON);
}

bool games_allow(struct session *session, const Bingo__Action *action, struct error *err)
{
    switch (action->body_case) {
    case BINGO__ACTION__BODY_SELL:
    case BINGO__ACTION__BODY_ADD_STAGE:
        return refuse(err, BOOKS_ARE_SOLD);
    case BINGO__ACTION__BODY_PLAY_ON:
        return refuse(err, CANNOT_PLAY_ON);
    case BINGO__ACTION__BODY_DRAW:
        return check_can_go_on(session, true, err);
    case BINGO__ACTION__BODY_AUTO_MS:
        return action->auto_ms == 0 || check_can_go_on(session, true, err);
    case BINGO__ACTION__BODY_REVEAL:
    case BINGO__ACTION__BODY_STOP:
        return check_can_go_on(session, false, err);
    default:
        return true;
    }
}

Bingo__Holder *games_holder(struct session *session, uint32_t card, struct pool *pool)
{
    struct ledger *ledger = ledger_get(session->daemon, session->night, ERROR_IGNORED);
    const struct play *play = ledger ? night_find_play(&ledger->night, session->game->id) : NULL;
    Bingo__Holder *message = NULL;

    if (play) {
        const struct holder holder = result_holder(&ledger->night, play, card);
        message = message_copy(pool, &payout_holder(pool, &ledger->night, holder)->base);
        const uint64_t sale =
            holder.kind < 0 ? 0 : books_at(&ledger->night.books, holder.kind, holder.book)->since;
        message->sold = sale > 0;
        if (holder.kind >= 0)
            message->seller = pool_text(
                pool, books_seller_of(&ledger->night.books, holder.kind, holder.book)->name);
        message->online = online_has_key(ledger, sale);
    }
    if (ledger)
        ledger_release(ledger);
    return message;
}
