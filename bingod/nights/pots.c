#include "bingod/nights/pots.h"

#include "common/wire/refusal.h"

struct ledger *pots_holder(struct daemon *daemon, struct pot_name pot)
{
    g_autoptr(GPtrArray) open = ledgers_open(daemon, pot.owner);
    struct ledger *holder = NULL;

    FOR_LEDGERS(ledger, open) {
        const struct night *night = &ledger->night;
        if (!holder && night_has_begun(night) && !night->open->practice &&
            night_find_jackpot(night, pot.name) >= 0 &&
            jackpots_is_one_pot(daemon->store, pot, night->programme->currency))
            holder = ledger;
    }
    store_end(daemon->store, ERROR_IGNORED);
    return holder;
}

bool pots_check_free(const struct ledger *ledger, const char *jackpot, const char *currency,
                     struct error *err)
{
    const struct night *night = &ledger->night;
    const struct ledger *holder =
        night->open->practice
            ? NULL
            : pots_holder(ledger->daemon, (struct pot_name){night->owner, jackpot, currency});

    return !holder || holder == ledger ||
           refuse(err, JACKPOT_TAKEN, jackpot, DECIMAL(holder->night.id));
}

bool pots_follow(struct ledger *ledger, struct error *err)
{
    const struct night *night = &ledger->night;
    struct store *store = ledger->daemon->store;
    SCOPED(pool) pool = {0};

    for (size_t i = 0; !night_has_begun(night) && i < night->jackpot_count; i++) {
        Bingo__NightEvent *event = ledger_event(ledger, 0, &pool);
        const Bingo__Pot *pot = EVENT_BODY(event, POT_TAKEN, pot_taken) = jackpots_pot(
            store, night->owner, night->programme->currency, night->jackpots[i], &pool);
        const bool moved =
            pot->amount != night->pots[i]->amount || pot->within != night->pots[i]->within;
        if (!store_end(store, err) || (moved && !ledger_commit(ledger, event, err)))
            return false;
    }
    return true;
}

void pots_follow_all(struct daemon *daemon, uid_t owner)
{
    g_autoptr(GPtrArray) open = ledgers_open(daemon, owner);

    FOR_LEDGERS(ledger, open)
        pots_follow(ledger, ERROR_IGNORED);
}

bool pots_take(struct ledger *ledger, struct error *err)
{
    const struct night *night = &ledger->night;

    for (size_t i = 0; i < night->jackpot_count; i++)
        if (!pots_check_free(ledger, night->jackpots[i]->name, night->programme->currency, err))
            return false;
    return pots_follow(ledger, err);
}
