#include "bingod/requests/nights.h"

#include "bingod/nights/door.h"
#include "bingod/nights/online.h"
#include "bingod/nights/pots.h"
#include "bingod/nights/reload.h"
#include "bingod/nights/running.h"
#include "bingod/nights/selling.h"
#include "bingod/nights/winners.h"
#include "bingod/requests/which_night.h"
#include "bingod/sessions/follow.h"
#include "bingod/sessions/offer.h"
#include "common/night/handover.h"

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
        return door_prepare_sale(ledger, action->sell, event, pool, err) &&
               ledger_commit(ledger, event, err);
    case BINGO__NIGHT_ACTION__BODY_TRY_SELL:
        return door_prepare_sale(ledger, action->try_sell, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_UNSELL:
        return door_unsell(ledger, action->unsell, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_REFUND:
        return door_refund(ledger, action->refund, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_LINK:
        return online_link(ledger, action->link, event, pool, err);
    case BINGO__NIGHT_ACTION__BODY_NEXT:
        return running_next(ledger, action->unsettled, event, pool, err);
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
    case BINGO__NIGHT_ACTION__BODY_GIVE:
        EVENT_BODY(event, GIVEN, given) = action->give;
        break;
    case BINGO__NIGHT_ACTION__BODY_TAKE_BACK:
        EVENT_BODY(event, RETURNED, returned) = action->take_back;
        break;
    case BINGO__NIGHT_ACTION__BODY_PAY:
        EVENT_BODY(event, PAID, paid) = action->pay;
        break;
    case BINGO__NIGHT_ACTION__BODY_LINK_SELLER:
        EVENT_BODY(event, SELLER_LINKED, seller_linked) = action->link_seller;
        break;
    case BINGO__NIGHT_ACTION__BODY_RENAME_SELLER:
        EVENT_BODY(event, SELLER_RENAMED, seller_renamed) = action->rename_seller;
        break;
    default:
        return refuse(err, BAD_REQUEST, "the action is of an unknown kind");
    }
    return handover_seller(event) ? selling_commit(ledger, event, pool, err)
                                  : ledger_commit(ledger, event, err);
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

    outcome->night = ledger_lasting_view(ledger, request->pool);
    outcome->event = event;
    outcome->amount = ENTRY_IS(event, SOLD)                   ? sale_total(event->sold)
                      : event->seq == ledger->night.books_seq ? ledger->night.last_amount
                                                              : -1;
    selling_describe(&ledger->night, event, outcome, request->pool);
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
    return ENTRY_IS(event, LINKED) || (ENTRY_IS(event, UNSOLD) && first_key(ledger) > 0);
}

static struct ledger *ledger_for(const struct request *request, struct error *err)
{
    const Bingo__NightAction *action = request->body->act_on_night;
    uint64_t id = action->night;
    bool is_open;

    switch (action->body_case) {
    case BINGO__NIGHT_ACTION__BODY_OPEN:
        return ledger_new(request->daemon);
    case BINGO__NIGHT_ACTION__BODY_REOPEN:
        id = action->reopen ? action->reopen : id;
        return which_night(request, WHICH_LAST_CLOSED, &id, &is_open, err)
                   ? ledger_get(request->daemon, id, err)
                   : NULL;
    case BINGO__NIGHT_ACTION__BODY_PAY:
    case BINGO__NIGHT_ACTION__BODY_TAKE_BACK:
        return which_night_ledger(request, id, true, err);
    default:
        return which_night_ledger(request, id, false, err);
    }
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
    if (ok && !done && (ENTRY_IS(event, CLOSED) || ENTRY_IS(event, REOPENED)))
        pots_follow_all(daemon, ledger->night.owner);
    if (ok)
        reply_with(request, ledger, event);
    ledger_release(ledger);
    return ok;
}

bool nights_delete(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    uint64_t id = request->body->delete_night;
    uint64_t sessions[LIMIT_NIGHT_PLAYS];
    size_t count = 0;
    bool open;

    if (!(id || refuse(err, UNKNOWN_NIGHT, "0")) ||
        !which_night(request, WHICH_OPEN, &id, &open, err))
        return false;
    /* An open night can be deleted only if it is damaged. Then it cannot be closed, and would be in
     * its owner's way for ever. */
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
