#include "bingod/requests/nights.h"

#include "bingod/nights/door.h"
#include "bingod/nights/online.h"
#include "bingod/nights/reload.h"
#include "bingod/nights/running.h"
#include "bingod/nights/standing.h"
#include "bingod/nights/viewers.h"
#include "bingod/nights/winners.h"
#include "bingod/sessions/follow.h"
#include "bingod/sessions/offer.h"
#include "bingod/sessions/rooms.h"
#include "common/game/codec.h"
#include "common/util/clock.h"

enum {
    LEDGER_PAGE_ROWS = 4096
};

static bool decide(struct ledger *ledger, const struct request *request, Bingo__NightEvent *event,
                   struct error *err)
{
    const Bingo__NightAction *action = request->body->act_on_night;
    const struct night *night = &ledger->night;
    struct pool *pool = request->pool;

    switch (action->body_case) {
    case BINGO__NIGHT_ACTION__BODY_OPEN:
        return running_open(ledger, request_uid(request), action->open, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_SELL:
        return door_sell(ledger, action->sell, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_REFUND:
        return door_refund(ledger, action->refund, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_LINK:
        return online_link(ledger, action->link, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_NEXT:
        return running_next(ledger, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_REPLAY:
        return running_replay(ledger, action->replay, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_RELOAD:
        return reload_prepare(ledger, action->reload, event, pool, err) &&
               reload_commit(ledger, event, err);
    case BINGO__NIGHT_ACTION__BODY_TRY_RELOAD:
        return reload_prepare(ledger, action->try_reload, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_PRINT:
        return reload_note_print(ledger, action->print, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_CORRECT:
        return door_correct(ledger, action->correct, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_REOPEN:
        return running_reopen(ledger, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_WIN:
        return winners_enter(ledger, action->win, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_UNWIN:
        return winners_enter(ledger, NULL, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_GIFT:
        return winners_give(ledger, action->gift, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_CLOSE:
        return running_close(ledger, action->close, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_SKIP:
        /* A copy, since protobuf-c leaves out a oneof that points to its own empty string. */
        EVENT_BODY(event, SKIPPED, skipped) =
            pool_text(pool, night->to_come_count ? night->to_come[0]->name : "");
        break;
    case BINGO__NIGHT_ACTION__BODY_UNSKIP:
        EVENT_BODY(event, UNSKIPPED, unskipped) =
            pool_text(pool, night_last_skipped(night) < 0
                                ? ""
                                : night->plays[night_last_skipped(night)].item->name);
        break;
    case BINGO__NIGHT_ACTION__BODY_SAY:
        EVENT_BODY(event, SAID, said) = action->say;
        break;
    case BINGO__NIGHT_ACTION__BODY_INCOME:
        EVENT_BODY(event, INCOME, income) = action->income;
        break;
    case BINGO__NIGHT_ACTION__BODY_EXPENSE:
        EVENT_BODY(event, EXPENSE, expense) = action->expense;
        break;
    default:
        return refuse(err, BAD_REQUEST, "the action is of an unknown kind");
    }
    return ledger_commit(ledger, event, err);
}

/* If the action's key is in a ledger already, sets event to the event that it caused. Otherwise
 * sets it to NULL. */
static bool recall(const struct request *request, Bingo__NightEvent **event, struct error *err)
{
    struct store *store = request->daemon->store;
    sqlite3_stmt *row =
        store_query(store,
                    "SELECT event FROM night_events INDEXED BY night_events_by_key JOIN nights ON "
                    "id = night WHERE ?1 != 0 AND key = ?1 AND owner = ?2",
                    VALUES(INT(request->body->act_on_night->key), INT(request_uid(request))));
    *event =
        store_next(store, row) ? STORE_MESSAGE(store, row, 0, request->pool, night_event) : NULL;
    return store_end(store, err);
}

/* A view that is still valid when the reply is sent. A closed night is unloaded before that, so its
 * view is copied. */
static Bingo__NightView *lasting_view(const struct ledger *ledger, struct pool *pool)
{
    Bingo__NightView *view = ledger_view(ledger, pool);
    return view->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED ? message_copy(pool, &view->base) : view;
}

/* The seq of the earliest sale that has a key; 0 if none has. */
static uint64_t first_key(const struct ledger *ledger)
{
    struct store *store = ledger->daemon->store;
    const int64_t sale = store_number(store, "SELECT min(sale) FROM night_keys WHERE night = ?",
                                      VALUES(INT(ledger->night.id)));
    return store_end(store, ERROR_IGNORED) ? (uint64_t)sale : 0;
}

static void reply_with(struct request *request, const struct ledger *ledger,
                       Bingo__NightEvent *event)
{
    Bingo__NightOutcome *outcome = REPLY(request, NIGHT_OUTCOME, night_outcome) =
        MESSAGE_NEW(request->pool, night_outcome);

    outcome->night = lasting_view(ledger, request->pool);
    outcome->event = event;
    outcome->amount = event->seq == ledger->night.books_seq ? ledger->night.last_amount : -1;
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_OPENED)
        event->opened->open = NULL;
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_SOLD)
        door_say_games(ledger, event->sold, outcome, request->pool);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_SOLD && event->sold->key_hash.len > 0)
        outcome->first_online = first_key(ledger) == event->seq;
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_RELOADED)
        event->reloaded->n_items = event->reloaded->n_skipped = 0;
}

/* Whether an event may have changed the books or the name that an online buyer's key leads to. */
static bool touches_a_key(const struct ledger *ledger, const Bingo__NightEvent *event)
{
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_CORRECTED)
        return event->corrected->set_buyer && first_key(ledger) > 0;
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_REFUNDED)
        return event->refunded->amount == 0 && first_key(ledger) > 0;
    return event->body_case == BINGO__NIGHT_EVENT__BODY_LINKED;
}

/* With id 0, finds the user's newest. */
static bool find_own(const struct request *request, uint64_t *id, bool *open, struct error *err)
{
    struct store *store = request->daemon->store;
    sqlite3_stmt *row = store_query(store,
                                    "SELECT id, owner, closed_ms = 0 FROM nights WHERE iif(?1, id "
                                    "= ?1, owner = ?2) " LEDGER_NEWEST,
                                    VALUES(INT(*id), INT(request_uid(request))));
    const bool found = store_next(store, row);
    const uid_t owner = found ? (uid_t)sqlite3_column_int64(row, 1) : 0;

    *id = found ? (uint64_t)sqlite3_column_int64(row, 0) : *id;
    *open = found && sqlite3_column_int(row, 2);
    if (!store_end(store, err))
        return false;
    if (!found)
        return *id ? refuse(err, UNKNOWN_NIGHT, DECIMAL(*id)) : refuse(err, NO_NIGHT);
    return connection_may_change(request->connection, owner) ||
           refuse(err, UNKNOWN_NIGHT, DECIMAL(*id));
}

static struct ledger *ledger_for(const struct request *request, struct error *err)
{
    const Bingo__NightAction *action = request->body->act_on_night;
    bool open;

    if (action->body_case == BINGO__NIGHT_ACTION__BODY_OPEN)
        return ledger_new(request->daemon);
    if (action->body_case != BINGO__NIGHT_ACTION__BODY_REOPEN)
        return ledger_of_user(request->daemon, request_uid(request), err);
    uint64_t id = action->reopen;
    return find_own(request, &id, &open, err) ? ledger_get(request->daemon, id, err) : NULL;
}

bool nights_act(struct request *request, struct error *err)
{
    const Bingo__NightAction *action = request->body->act_on_night;
    struct daemon *daemon = request->daemon;
    Bingo__NightEvent *event;

    if (!recall(request, &event, err))
        return false;
    const bool done = event != NULL;
    struct ledger *ledger = done ? ledger_get(daemon, event->night, err) : ledger_for(request, err);
    if (!ledger)
        return false;
    event = done ? event : ledger_event(ledger, action->key, request->pool);
    const bool ok = done || decide(ledger, request, event, err);
    if (ok && !done && touches_a_key(ledger, event))
        offer_tell_dealers(daemon, ledger->night.owner, NULL, BINGO__MESSAGE__BODY_SEATS_CHANGED);
    if (ok)
        reply_with(request, ledger, event);
    ledger_release(ledger);
    return ok;
}

/* Brings the displays back to the host's open night. A failure is ignored, since the night's next
 * item does the same. */
static void resume(const struct request *request, const struct ledger *ledger)
{
    struct store *store = request->daemon->store;

    if (request->connection->role != BINGO__ROLE__HOST ||
        ledger->night.owner != request_uid(request) ||
        ledger->night.phase == BINGO__NIGHT_VIEW__PHASE__CLOSED)
        return;
    store_begin(store);
    rooms_give_night_turn(store, ledger->night.id);
    if (store_end(store, ERROR_IGNORED))
        connections_announce_change(request->daemon);
}

bool nights_watch(struct request *request, struct error *err)
{
    const Bingo__Room *room = request->body->watch_night;
    struct store *store = request->daemon->store;
    struct viewer viewer = {room->any, room->last == 0, room->owner, ""};

    if (!codec_decode_room(viewer.room, room->name, err))
        return false;
    const int64_t id =
        store_number(store,
                     "SELECT id FROM nights WHERE iif(?6, id = ?6, (closed_ms = 0 OR closed_ms > "
                     "?1) AND (?2 OR room = ?3) AND (?4 OR owner = ?5)) " LEDGER_NEWEST,
                     VALUES(INT(clock_wall_ms() - daemon_limit(request->daemon, THANKS_MS)),
                            INT(viewer.any_room), TEXT(viewer.room), INT(viewer.any_owner),
                            INT(viewer.owner), INT(room->night)));
    if (!store_end(store, err))
        return false;
    /* A damaged night must not keep a display from other games. */
    struct ledger *ledger = id ? ledger_get(request->daemon, (uint64_t)id, ERROR_IGNORED) : NULL;
    Bingo__NightView *view = REPLY(request, NIGHT, night) =
        ledger ? lasting_view(ledger, request->pool) : MESSAGE_NEW(request->pool, night_view);
    view->totals = NULL;
    if (ledger && room->resumes)
        resume(request, ledger);
    if (ledger)
        ledger_release(ledger);
    viewers_add(request->connection, viewer);
    return true;
}

bool nights_read_open(struct request *request, struct error *err)
{
    const struct ledger *ledger = ledger_of_user(request->daemon, request_uid(request), err);
    return ledger && (REPLY(request, NIGHT, night) = ledger_view(ledger, request->pool));
}

bool nights_plan(struct request *request, struct error *err)
{
    return (REPLY(request, STANDING, standing) =
                standing_of(request->daemon, request_uid(request), request->body->ask_about_plan,
                            request->pool, err));
}

bool nights_read(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    Bingo__Ledger *page = MESSAGE_NEW(request->pool, ledger);
    uint64_t id = request->body->read_ledger->night;
    int64_t bytes = 0;
    bool open;

    if (!find_own(request, &id, &open, err))
        return false;
    page->events = pool_new(request->pool, LEDGER_PAGE_ROWS, sizeof(Bingo__NightEvent *));
    sqlite3_stmt *row = store_query(
        store, "SELECT event FROM night_events WHERE night = ? AND seq > ? ORDER BY seq",
        VALUES(INT(id), INT(request->body->read_ledger->after)));
    while ((page->more = store_next(store, row)) && page->n_events < LEDGER_PAGE_ROWS &&
           bytes < LIMIT_PAGE_BYTES) {
        bytes += sqlite3_column_bytes(row, 0);
        page->events[page->n_events++] = STORE_MESSAGE(store, row, 0, request->pool, night_event);
    }
    REPLY(request, LEDGER, ledger) = page;
    return store_end(store, err);
}

bool nights_list(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    Bingo__NightList *list = MESSAGE_NEW(request->pool, night_list);
    sqlite3_stmt *row = store_query(
        store,
        "SELECT id, title, opened_ms, closed_ms, practice FROM nights WHERE id < ? AND owner = ? "
        "ORDER BY id DESC",
        VALUES(INT(request_page_start(request->body->list_nights)), INT(request_uid(request))));

    list->nights = pool_new(request->pool, LIMIT_PAGE_ROWS, sizeof(Bingo__NightSummary *));
    while ((list->more = store_next(store, row)) && list->n_nights < LIMIT_PAGE_ROWS) {
        Bingo__NightSummary *night = list->nights[list->n_nights++] =
            MESSAGE_NEW(request->pool, night_summary);
        night->id = (uint64_t)sqlite3_column_int64(row, 0);
        night->title = store_text(row, 1, request->pool);
        night->opened_ms = sqlite3_column_int64(row, 2);
        night->closed_ms = sqlite3_column_int64(row, 3);
        night->practice = sqlite3_column_int(row, 4);
    }
    REPLY(request, NIGHTS, nights) = list;
    return store_end(store, err);
}

bool nights_delete(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    uint64_t id = request->body->delete_night;
    uint64_t sessions[LIMIT_NIGHT_PLAYS];
    size_t count = 0;
    bool open;

    if (!(id || refuse(err, UNKNOWN_NIGHT, "0")) || !find_own(request, &id, &open, err))
        return false;
    /* An open night can be deleted only if it is damaged. Then it cannot be closed, and would keep
     * its owner from ever opening another. */
    if (open && ledger_get(request->daemon, id, ERROR_IGNORED))
        return refuse(err, NIGHT_IS_OPEN, DECIMAL(id));
    store_begin(store);
    sqlite3_stmt *row =
        store_query(store, "DELETE FROM sessions WHERE night = ? RETURNING id", VALUES(INT(id)));
    while (store_next(store, row))
        sessions[count++ % LIMIT_NIGHT_PLAYS] = (uint64_t)sqlite3_column_int64(row, 0);
    store_run(store, "DELETE FROM nights WHERE id = ?", VALUES(INT(id)));
    if (!store_end(store, err))
        return false;
    for (size_t i = 0; i < count && i < LIMIT_NIGHT_PLAYS; i++)
        follow_end_all(request->daemon, sessions[i]);
    return true;
}
