#include "bingod/requests/jackpots.h"

#include <glib.h>

#include "bingod/nights/ledger.h"
#include "bingod/store/jackpots.h"
#include "common/game/codec.h"
#include "common/night/money.h"
#include "common/util/clock.h"
#include "common/util/text.h"

/* Stores a jackpot's new amount or calls. tonight is the open night if it has this jackpot, and
 * then it takes the new figures too; otherwise it is NULL. */
static bool set_jackpot(const struct request *request, struct ledger *tonight, Bingo__Pot *pot,
                        const char *currency, struct error *err)
{
    const Bingo__JackpotChange *change = request->body->change_jackpot;
    struct store *store = request->daemon->store;
    Bingo__NightEvent *event = tonight ? ledger_event(tonight, 0, request->pool) : NULL;
    Bingo__JackpotMove move = BINGO__JACKPOT_MOVE__INIT;

    if (change->amount < 0 || change->amount > LIMIT_MONEY || change->within > LIMIT_BALLS)
        return refuse(err, BAD_REQUEST, "the amount or the calls are out of range");
    if (tonight && ledger_has_played_for(tonight, pot->name))
        return refuse(err, JACKPOT_IN_PLAY, pot->name);
    move.time_ms = clock_wall_ms();
    move.amount = pot->amount = change->set_amount ? change->amount : pot->amount;
    move.within = pot->within = change->within ? change->within : pot->within;
    if (event) {
        EVENT_BODY(event, POT_SET, pot_set) = pot;
        if (!night_check(&tonight->night, event, err))
            return false;
    }
    store_begin(store);
    jackpots_move(store, (struct pot_name){request_uid(request), pot->name, currency}, &move);
    if (event)
        ledger_store(store, event);
    if (!store_end(store, err))
        return false;
    if (event)
        ledger_apply(tonight, event);
    return true;
}

/* Decides which currency's pot the request means. tonight is the open night if it has a jackpot of
 * that name, and otherwise NULL. */
static const char *choose_currency(const struct request *request, const struct ledger *tonight,
                                   const char *name, struct error *err)
{
    const char *named = request->body->change_jackpot->currency;
    struct store *store = request->daemon->store;
    g_autoptr(GString) stored = g_string_new(NULL);

    if (*named)
        return text_is_clean(named, LIMIT_CURRENCY) ||
                       refuse(err, BAD_TEXT, DECIMAL(LIMIT_CURRENCY))
                   ? named
                   : NULL;
    if (tonight)
        return tonight->night.programme->currency;
    const size_t count = jackpots_currencies(store, request_uid(request), name, stored);
    return store_end(store, err) && (count < 2 || refuse(err, WHICH_CURRENCY, name, stored->str))
               ? pool_text(request->pool, stored->str)
               : NULL;
}

bool jackpots_change(struct request *request, struct error *err)
{
    const Bingo__JackpotChange *change = request->body->change_jackpot;
    struct store *store = request->daemon->store;
    struct ledger *tonight = ledger_of_user(request->daemon, request_uid(request), err);
    char name[LIMIT_NAME + 1];
    struct pot_name which = {request_uid(request), name, ""};

    if ((!tonight && !REFUSED(err, NO_NIGHT)) || !codec_decode_name(name, change->name, err))
        return false;
    if (change->night) {
        REPLY(request, JACKPOT, jackpot) =
            jackpots_of_night(store, which, change->night, request->pool);
        return store_end(store, err);
    }
    const int index = tonight ? night_find_jackpot(&tonight->night, name) : -1;
    if (!(which.currency = choose_currency(request, index < 0 ? NULL : tonight, name, err)))
        return false;
    if (index < 0 || tonight->night.open->practice ||
        !money_same_currency(which.currency, tonight->night.programme->currency))
        tonight = NULL;
    Bingo__Pot *pot = tonight ? ledger_view(tonight, request->pool)->jackpots[index]->now
                              : jackpots_history(store, which, 1, request->pool)->pot;
    if (!store_end(store, err))
        return false;
    if ((change->set_amount || change->within) &&
        !set_jackpot(request, tonight, pot, which.currency, err))
        return false;
    Bingo__JackpotHistory *history = REPLY(request, JACKPOT, jackpot) =
        jackpots_history(store, which, LIMIT_PAGE_ROWS, request->pool);
    history->pot = pot;
    return store_end(store, err) &&
           (tonight || history->n_moves > 0 || refuse(err, NO_JACKPOT, name));
}
