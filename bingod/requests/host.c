#include "bingod/requests/host.h"

#include "bingod/decks/cache.h"
#include "bingod/nights/games.h"
#include "bingod/nights/ties.h"
#include "bingod/nights/winners.h"
#include "bingod/sessions/autocall.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/follow.h"
#include "bingod/sessions/load.h"
#include "bingod/sessions/open.h"
#include "bingod/sessions/seating.h"
#include "bingod/sessions/summary.h"
#include "common/deck/card_code.h"
#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/util/text.h"

/* Opening */

static bool check_opening(const Bingo__Open *open, char name[LIMIT_NAME + 1], struct error *err)
{
    if (open->deck.len != HASH_SIZE)
        return refuse(err, NO_DECK);
    if (!text_is_clean(open->seed, LIMIT_PHRASE))
        return refuse(err, BAD_REQUEST, "the seed is too long, or not clean text");
    return codec_decode_room(name, open->name, err);
}

bool host_open(struct request *request, struct error *err)
{
    const Bingo__Open *open = request->body->open;
    struct daemon *daemon = request->daemon;
    char name[LIMIT_NAME + 1] = "";
    SCOPED(rules) rules = {0};

    if (!check_opening(open, name, err) ||
        !open_check_ties(daemon, request_uid(request), name, err))
        return false;
    const struct loaded_deck *deck = cache_get(daemon, open->deck.data, request_uid(request), err);
    if (!deck || !codec_decode_rules(&rules, &deck->info.format, open->rules, err))
        return false;
    rules.practice = *open->seed != '\0';
    rules.discreet = true;
    rules_complete(&rules, &deck->info);
    const struct open_request opening = {open_next_id(daemon, err),
                                         request_uid(request),
                                         name,
                                         deck,
                                         &rules,
                                         open->seed,
                                         .night = 0};
    struct session *session = opening.id ? open_session(daemon, &opening, err) : NULL;
    if (!session)
        return false;
    seating_settle_soon(session);
    REPLY(request, SESSION, session) =
        summary_add_presence(daemon, request->pool, summary_of_game(request->pool, session->game));
    session_release(session);
    return true;
}

/* Acting */

static bool sell(struct referee *referee, const Bingo__CardSet *message, struct error *err)
{
    struct card_set cards;
    const bool ok = codec_decode_cards(&cards, message, err) && referee_sell(referee, &cards, err);
    card_set_free(&cards);
    return ok;
}

static bool add_stage(struct referee *referee, const Bingo__Stage *message, struct error *err)
{
    const struct rules *rules = &referee->game->rules;
    struct stage stage;

    if (!codec_decode_stage(&stage, game_format(referee->game), message, err))
        return false;
    stage.after = rules_find_after(rules, rules->stage_count, &stage.pattern);
    return referee_add_stage(referee, &stage, err);
}

/* A scanned card that is not the deck's own must not be judged by its number. */
static bool check_code(const struct referee *referee, const Bingo__Action *action,
                       struct error *err)
{
    const struct planes *planes = referee->planes;

    if (!action->check || !planes || planes->count == 0)
        return true;
    const uint32_t index = planes_find(planes, action->verify);
    const struct card card = planes_card(planes, MIN(index, planes->count - 1));
    return (card.number == action->verify &&
            card_code_check(&card, game_format(referee->game)) == action->check) ||
           refuse(err, OTHER_CARD, DECIMAL(action->verify));
}

static bool decide(struct referee *referee, const struct session *session,
                   const Bingo__Action *action, struct error *err)
{
    referee->key = action->key;
    switch (action->body_case) {
    case BINGO__ACTION__BODY_DRAW:
        return session_has_early_claim(session) && !*action->draw
                   ? referee_reveal(referee, err)
                   : referee_draw(referee, action->draw, err);
    case BINGO__ACTION__BODY_REVEAL:
        return referee_reveal(referee, err);
    case BINGO__ACTION__BODY_UNDO:
        return referee_undo(referee, err);
    case BINGO__ACTION__BODY_STOP:
        return referee_check_ties(referee->game, referee->now_ms, err) &&
               referee_close(referee, BINGO__CLOSED__REASON__STOPPED, err);
    case BINGO__ACTION__BODY_SALT:
        return referee_salt(referee, action->salt, err);
    case BINGO__ACTION__BODY_SELL:
        return sell(referee, action->sell, err);
    case BINGO__ACTION__BODY_AUTO_MS:
        return referee_auto(referee, action->auto_ms, BINGO__AUTO__CAUSE__HOST, err);
    case BINGO__ACTION__BODY_VERIFY:
        return check_code(referee, action, err) &&
               referee_verify(referee, action->verify, false, err);
    case BINGO__ACTION__BODY_PLAY_ON:
        return referee_play_on(referee, err);
    case BINGO__ACTION__BODY_ADD_STAGE:
        return add_stage(referee, action->add_stage, err);
    case BINGO__ACTION__BODY_BAR:
        return referee_bar(referee, action->bar, err);
    case BINGO__ACTION__BODY_BREAK_TIE:
        return session->night ? ties_break(referee, session, action->break_tie, err)
                              : referee_break_tie(referee, action->break_tie, NULL, err);
    case BINGO__ACTION__BODY_HOT_BALL:
        return referee_hot_ball(referee, action->hot_ball, err);
    case BINGO__ACTION__BODY_SOUND:
        return referee_sound(referee, action->sound->cue, err);
    default:
        return refuse(err, BAD_REQUEST, "the action is of an unknown kind");
    }
}

/* If the action's key is in the log already, returns the outcome that it had then. Otherwise the
 * outcome has no events. NULL if the store fails. */
static Bingo__Outcome *recall(struct request *request, struct error *err)
{
    const Bingo__Action *action = request->body->act;
    struct store *store = request->daemon->store;
    Bingo__Outcome *outcome = MESSAGE_NEW(request->pool, outcome);
    outcome->events = pool_new(request->pool, REFEREE_EVENTS, sizeof(Bingo__Event *));
    sqlite3_stmt *row = store_query(
        store, "SELECT event FROM events WHERE session = ?1 AND ?2 != 0 AND key = ?2 ORDER BY seq",
        VALUES(INT(action->session), INT(action->key)));
    while (outcome->n_events < REFEREE_EVENTS && store_next(store, row)) {
        Bingo__Event *event = STORE_MESSAGE(store, row, 0, request->pool, event);
        outcome->events[outcome->n_events++] = event;
        if (event->body_case == BINGO__EVENT__BODY_VERDICT &&
            action->body_case == BINGO__ACTION__BODY_VERIFY)
            outcome->verdict = event->verdict;
    }
    return store_end(store, err) ? outcome : NULL;
}

static bool begin_action(struct referee *referee, struct request *request, struct session *session,
                         struct error *err)
{
    const Bingo__Action *action = request->body->act;
    switch (action->body_case) {
    case BINGO__ACTION__BODY_STOP:
    case BINGO__ACTION__BODY_SALT:
    case BINGO__ACTION__BODY_AUTO_MS:
    case BINGO__ACTION__BODY_SOUND:
        commit_begin_without_deck(referee, session, request->pool);
        return true;
    default:
        /* Before the first ball, move the host's dealers and their seats to this session, so that
         * their cards are counted when seating_settle decides who plays. */
        if (action->body_case == BINGO__ACTION__BODY_DRAW && !session->game->begun &&
            session->game->state == BINGO__STATE__OPEN)
            commit_turn(session);
        return seating_settle(session, err) && commit_begin(referee, session, request->pool, err);
    }
}

static bool act(struct request *request, struct session *session, struct error *err)
{
    const Bingo__Action *action = request->body->act;
    struct referee referee;

    if (!connection_may_change(request->connection, session->game->owner))
        return refuse(err, NOT_OWNER);
    Bingo__Outcome *outcome = recall(request, err);
    if (!outcome)
        return false;
    if (outcome->n_events == 0) {
        if (session->pause_owed)
            autocall_pause(session, session->pause_cause);
        if ((session->night && !games_allow(session, action, err)) ||
            !begin_action(&referee, request, session, err))
            return false;
        size_t unwon_count = 0;
        Bingo__Holder **unwon = session->night && action->body_case == BINGO__ACTION__BODY_UNDO
                                    ? winners_of_last_ball(session, &unwon_count, request->pool)
                                    : NULL;
        if (!commit_end_for_host(&referee, session, decide(&referee, session, action, err), err)) {
            /* A host who could not pause, verify or undo wants the balls to stop all the same. */
            if (REFUSED(err, DISK_FULL) || REFUSED(err, STORAGE_FAILED))
                autocall_pause(session, BINGO__AUTO__CAUSE__FAILURE);
            return false;
        }
        outcome = commit_outcome(&referee);
        outcome->unwon = unwon;
        outcome->n_unwon = unwon_count;
        /* A host who shows a title early has a card to check, before the next song comes. */
        if (action->body_case == BINGO__ACTION__BODY_REVEAL && session->game->sound.has_clips)
            autocall_pause(session, BINGO__AUTO__CAUSE__HOST);
    }
    if (action->body_case == BINGO__ACTION__BODY_SELL)
        seating_settle_soon(session);
    if (session->night && outcome->verdict)
        outcome->holder = games_holder(session, outcome->verdict->card, request->pool);
    outcome->answer = session_answer(session);
    REPLY(request, OUTCOME, outcome) = outcome;
    return true;
}

bool host_act(struct request *request, struct error *err)
{
    struct session *session = load_session(request->daemon, request->body->act->session, err);
    if (!session)
        return false;
    const bool ok = act(request, session, err);
    session_release(session);
    return ok;
}

/* A damaged session cannot be closed, so the host may delete it unclosed. */
static bool is_damaged(struct daemon *daemon, uint64_t id)
{
    struct session *session = load_session(daemon, id, ERROR_IGNORED);
    if (session)
        session_release(session);
    return !session;
}

bool host_delete(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    const Bingo__Session *session =
        summary_read(request->daemon, request->body->delete_session, request->pool, err);
    if (!session)
        return false;
    if (!connection_may_change(request->connection, session->owner))
        return refuse(err, NOT_OWNER);
    if (session->night)
        return refuse(err, OF_A_NIGHT, DECIMAL(session->id), DECIMAL(session->night));
    if (session->state != BINGO__STATE__CLOSED && !is_damaged(request->daemon, session->id))
        return refuse(err, NOT_CLOSED, DECIMAL(session->id));
    store_begin(store);
    store_run(store, "DELETE FROM sessions WHERE id = ?", VALUES(INT(session->id)));
    if (!store_end(store, err))
        return false;
    follow_end_all(request->daemon, session->id);
    return true;
}
