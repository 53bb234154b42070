#include "bingod/requests/jackpots.h"

#include <glib.h>

#include "bingod/nights/pots.h"
#include "common/game/codec.h"
#include "common/night/money.h"
#include "common/util/clock.h"
#include "common/util/text.h"

/* Stores a jackpot's new amount or calls. tonight is an open night that has this jackpot, and
 * then records the new figures too; or NULL. */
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
    pots_follow_all(request->daemon, request_uid(request));
    return true;
}

static bool plays_for(const struct ledger *ledger, const char *name)
{
    return night_find_jackpot(&ledger->night, name) >= 0;
}

/* The currency of the open nights that have a jackpot; NULL if there is none, or they differ.
 * Appends those that they have to a list. */
static const char *currency_on_sale(GPtrArray *open, const char *name, GString *all)
{
    const char *first = NULL;
    bool differ = false;

    FOR_LEDGERS(ledger, open) {
        const char *currency = ledger->night.programme->currency;
        if (!plays_for(ledger, name) || differ || (first && money_same_currency(first, currency)))
            continue;
        g_string_append_printf(all, "%s%s", first ? ", " : "", currency);
        differ = first != NULL;
        first = currency;
    }
    return differ ? NULL : first;
}

/* The night that holds a pot, or else the next that will play for it; or NULL. */
static struct ledger *night_of_pot(struct daemon *daemon, GPtrArray *open, struct pot_name pot)
{
    struct ledger *found = pots_holder(daemon, pot);

    FOR_LEDGERS(ledger, open)
        if (!found && plays_for(ledger, pot.name) && !ledger->night.open->practice &&
            money_same_currency(pot.currency, ledger->night.programme->currency))
            found = ledger;
    return found;
}

/* Decides which currency's pot the request means. */
static const char *choose_currency(const struct request *request, GPtrArray *open, const char *name,
                                   struct error *err)
{
    const char *named = request->body->change_jackpot->currency;
    struct store *store = request->daemon->store;
    g_autoptr(GString) stored = g_string_new(NULL);

    if (*named)
        return text_is_clean(named, LIMIT_CURRENCY) ||
                       refuse(err, BAD_TEXT, DECIMAL(LIMIT_CURRENCY))
                   ? named
                   : NULL;
    const char *on_sale = currency_on_sale(open, name, stored);
    if (on_sale || stored->len > 0)
        return on_sale || refuse(err, WHICH_CURRENCY, name, stored->str) ? on_sale : NULL;
    const size_t count = jackpots_currencies(store, request_uid(request), name, stored);
    return store_end(store, err) && (count < 2 || refuse(err, WHICH_CURRENCY, name, stored->str))
               ? pool_text(request->pool, stored->str)
               : NULL;
}

bool jackpots_change(struct request *request, struct error *err)
{
    const Bingo__JackpotChange *change = request->body->change_jackpot;
    struct store *store = request->daemon->store;
    g_autoptr(GPtrArray) open = ledgers_open(request->daemon, request_uid(request));
    char name[LIMIT_NAME + 1];
    struct pot_name which = {request_uid(request), name, ""};

    if (!codec_decode_name(name, change->name, err))
        return false;
    if (change->night) {
        REPLY(request, JACKPOT, jackpot) =
            jackpots_of_night(store, which, change->night, request->pool);
        return store_end(store, err);
    }
    if (!(which.currency = choose_currency(request, open, name, err)))
        return false;
    struct ledger *tonight = night_of_pot(request->daemon, open, which);
    const int index = tonight ? night_find_jackpot(&tonight->night, name) : -1;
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
