#include "bingod/nights/running.h"

#include <string.h>

#include "bingod/decks/cache.h"
#include "bingod/nights/games.h"
#include "bingod/nights/pots.h"
#include "bingod/nights/selling.h"
#include "bingod/sessions/expiry.h"
#include "bingod/sessions/rooms.h"
#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

bool running_check_decks(struct store *store, const Bingo__Programme *programme, struct error *err)
{
    bool all = true;
    for (size_t i = 0; i < programme->n_items; i++)
        all &= programme->items[i]->is_break ||
               store_number(store, "SELECT id FROM decks WHERE hash = ?",
                            VALUES(BLOB(programme->items[i]->deck.data, HASH_SIZE))) != 0;
    return store_end(store, err) && (all || refuse(err, NO_DECK));
}

static bool check_open_nights(struct store *store, uid_t owner, struct error *err)
{
    const int64_t open = store_number(
        store, "SELECT count(*) FROM nights WHERE owner = ? AND closed_ms = 0", VALUES(INT(owner)));
    return store_end(store, err) &&
           (open < LIMIT_OPEN_NIGHTS ||
            refuse(err, OVER_LIMIT, "open-nights", DECIMAL(LIMIT_OPEN_NIGHTS)));
}

bool running_open(struct ledger *ledger, uid_t owner, const Bingo__OpenNight *open,
                  Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    struct store *store = ledger->daemon->store;
    Bingo__NightOpened *opened = EVENT_BODY(event, OPENED, opened) =
        MESSAGE_NEW(pool, night_opened);

    opened->owner = owner;
    opened->open = pool_copy(pool, open, sizeof *open);
    opened->open->practice |= *open->seed != '\0';
    opened->open->room = pool_new(pool, LIMIT_NAME + 1, 1);
    if (!expiry_is_within_share(ledger->daemon, owner, err) ||
        !codec_decode_room(opened->open->room, open->room, err) ||
        !programme_check(open->programme, err) || !running_check_decks(store, open->programme, err))
        return false;
    opened->n_pots = open->programme->n_jackpots;
    opened->pots = pool_new(pool, opened->n_pots, sizeof(Bingo__Pot *));
    for (size_t i = 0; i < opened->n_pots; i++)
        opened->pots[i] = jackpots_pot(store, owner, open->programme->currency,
                                       open->programme->jackpots[i], pool);
    event->night = 1 + (uint64_t)store_number(
                           store, "SELECT seq FROM sqlite_sequence WHERE name = 'nights'", NULL);
    return check_open_nights(store, owner, err) && ledger_commit(ledger, event, err);
}

/* Closes the current game and starts an item. If only the closing succeeds, repeating the request
 * completes the work. */
static bool turn_to(struct ledger *ledger, const Bingo__Item *item, bool by_force,
                    Bingo__NightEvent *event, Bingo__Started *started, struct error *err)
{
    const bool is_game = item && !item->is_break;

    started->session = is_game ? UINT64_MAX : 0;
    if (!night_check(&ledger->night, event, err) ||
        (is_game && !cache_get(ledger->daemon, item->deck.data, ledger->night.owner, err)) ||
        !games_end(ledger, by_force, err))
        return false;
    event->time_ms = clock_wall_ms();
    return is_game
               ? games_start(ledger, item, event, started, (struct rider){ledger_store, event}, err)
               : ledger_commit(ledger, event, err);
}

/* Taking the pots may add events to the ledger, so the one that is being made moves after those. */
static void renumber(const struct ledger *ledger, Bingo__NightEvent *event)
{
    event->seq = ledger->night.seq + 1;
}

bool running_next(struct ledger *ledger, bool unsettled, Bingo__NightEvent *event,
                  struct pool *pool, struct error *err)
{
    const struct night *night = &ledger->night;
    const bool begins =
        !night_has_begun(night) && night->to_come_count > 0 && !night->to_come[0]->is_break;

    if (begins && !((unsettled || selling_check_settled(night, err)) && pots_take(ledger, err)))
        return false;
    renumber(ledger, event);
    EVENT_BODY(event, STARTED, started) = MESSAGE_NEW(pool, started);
    if (!turn_to(ledger, night->to_come_count ? night->to_come[0] : NULL, false, event,
                 event->started, err))
        return false;
    games_start_timer(ledger);
    return true;
}

bool running_replay(struct ledger *ledger, const char *reason, Bingo__NightEvent *event,
                    struct pool *pool, struct error *err)
{
    EVENT_BODY(event, REPLAYED, replayed) = MESSAGE_NEW(pool, started);
    event->replayed->reason = pool_text(pool, reason);
    return turn_to(ledger, night_game(&ledger->night) ? ledger->night.to_replay : NULL, true, event,
                   event->replayed, err);
}

/* An event that closes or reopens a night, and what that does to its jackpots. */
struct turning {
    const struct night *night;
    const Bingo__NightEvent *event;
    const Bingo__NightView *view;
    bool takes_displays;
};

static void store_turning(struct store *store, const void *context)
{
    const struct turning *turning = context;
    const struct night *night = turning->night;
    const bool closes = turning->event->body_case == BINGO__NIGHT_EVENT__BODY_CLOSED;
    const bool moves_pots = !night->open->practice && night_has_begun(night);

    ledger_store(store, turning->event);
    if (turning->takes_displays)
        rooms_give_night_turn(store, night->id);
    for (size_t i = 0; moves_pots && i < turning->view->n_jackpots; i++) {
        const Bingo__PotView *pot = turning->view->jackpots[i];
        Bingo__JackpotMove move = BINGO__JACKPOT_MOVE__INIT;
        move.time_ms = turning->event->time_ms;
        move.night = night->id;
        move.cause = !closes    ? BINGO__JACKPOT_MOVE__CAUSE__REOPENED
                     : pot->won ? BINGO__JACKPOT_MOVE__CAUSE__WON
                                : BINGO__JACKPOT_MOVE__CAUSE__ROLLED_OVER;
        const Bingo__Pot *after = closes ? pot->next : pot->opening;
        move.amount = after->amount;
        move.within = after->within;
        jackpots_move(
            store, (struct pot_name){night->owner, pot->opening->name, night->programme->currency},
            &move);
    }
}

/* Whether a night has played for a jackpot. If it was deleted or cannot be read, assume that it
 * has. */
static bool has_played_for(struct daemon *daemon, uint64_t night, const char *jackpot)
{
    struct ledger *other = ledger_get(daemon, night, ERROR_IGNORED);
    const bool played = !other || ledger_has_played_for(other, jackpot);

    if (other)
        ledger_release(other);
    return played;
}

static bool check_unplayed_since(const struct ledger *ledger, const char *jackpot,
                                 struct pool *pool, struct error *err)
{
    const struct night *night = &ledger->night;
    const Bingo__JackpotHistory *history = jackpots_history(
        ledger->daemon->store, (struct pot_name){night->owner, jackpot, night->programme->currency},
        LIMIT_PAGE_ROWS, pool);

    if (!store_end(ledger->daemon->store, err))
        return false;
    for (size_t i = 0; i < history->n_moves && history->moves[i]->night != night->id; i++) {
        const uint64_t later = history->moves[i]->night;
        if (later && has_played_for(ledger->daemon, later, jackpot))
            return refuse(err, JACKPOT_PLAYED_SINCE, jackpot, DECIMAL(later));
    }
    return true;
}

/* A night that was closed unplayed may have been opened again in its place, on the same books. */
static bool check_not_replaced(const struct ledger *ledger, struct error *err)
{
    const struct night *night = &ledger->night;
    g_autoptr(GPtrArray) open = ledgers_open(ledger->daemon, night->owner);

    FOR_LEDGERS(other, open)
        if (*night->open->source && strcmp(other->night.open->source, night->open->source) == 0 &&
            other->night.open->practice == night->open->practice)
            return refuse(err, NIGHT_IS_OPEN, DECIMAL(other->night.id));
    return true;
}

bool running_reopen(struct ledger *ledger, Bingo__NightEvent *event, struct pool *pool,
                    struct error *err)
{
    const struct night *night = &ledger->night;
    const struct turning turning = {night, event, ledger_view(ledger, pool), ledger_is_due(ledger)};
    const struct rider rider = {store_turning, &turning};

    EVENT_BODY(event, REOPENED, reopened) = MESSAGE_NEW(pool, started);
    if (night->phase != BINGO__NIGHT_VIEW__PHASE__CLOSED)
        return refuse(err, NOT_YET_CLOSED, DECIMAL(night->id));
    if (!check_open_nights(ledger->daemon->store, night->owner, err) ||
        !night_check(night, event, err) ||
        !(night_has_begun(night) || check_not_replaced(ledger, err)))
        return false;
    for (size_t i = 0; !night->open->practice && night_has_begun(night) && i < night->jackpot_count;
         i++)
        if (!check_unplayed_since(ledger, night->jackpots[i]->name, pool, err) ||
            !pots_check_free(ledger, night->jackpots[i]->name, night->programme->currency, err))
            return false;
    if (night->closed_in == BINGO__NIGHT_VIEW__PHASE__GAME &&
        !ledger->results[night->current].begun)
        return games_start(ledger, night->to_replay, event, event->reopened, rider, err);
    return ledger_commit_with(ledger, event, rider, err);
}

bool running_close(struct ledger *ledger, Bingo__NightClosed *closed, Bingo__NightEvent *event,
                   struct pool *pool, struct error *err)
{
    const struct night *night = &ledger->night;
    EVENT_BODY(event, CLOSED, closed) = closed;
    if (!night_check(night, event, err) || !pots_follow(ledger, err) ||
        !games_end(ledger, !ledger->results[night->current].begun, err))
        return false;
    renumber(ledger, event);
    event->time_ms = clock_wall_ms();
    const struct turning turning = {night, event, ledger_view(ledger, pool), false};
    return ledger_commit_with(ledger, event, (struct rider){store_turning, &turning}, err);
}
