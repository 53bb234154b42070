#include "bingod/nights/changes.h"

#include <string.h>

#include "common/night/money.h"

Bingo__Change *changes_note(const struct reload *reload, Bingo__Change__What what,
                            Bingo__Change__Kept kept, const char *name)
{
    Bingo__Change *change = reload->out->changes[reload->out->n_changes++] =
        MESSAGE_NEW(reload->pool, change);
    change->what = what;
    change->kept = kept;
    change->name = (char *)name;
    return change;
}

bool changes_in_currency(const struct reload *reload)
{
    return !money_same_currency(reload->night->programme->currency, reload->file->currency);
}

bool changes_come_at_once(const struct reload *reload)
{
    const struct result *result = &reload->ledger->results[reload->night->current];
    return night_game(reload->night) && !result->begun && !result->over;
}

static Bingo__Prize **one_amount(struct pool *pool, int64_t amount)
{
    Bingo__Prize *prize = MESSAGE_NEW(pool, prize);
    prize->amount = amount;
    return pool_copy(pool, &prize, sizeof(Bingo__Prize *));
}

void changes_set_amounts(const struct reload *reload, Bingo__Change *change, int64_t before,
                         int64_t after)
{
    change->before = one_amount(reload->pool, before);
    change->after = one_amount(reload->pool, after);
    change->n_before = change->n_after = 1;
}

bool changes_need_new_session(const Bingo__Item *old, const Bingo__Item *new)
{
    return !message_equal(&old->rules->base, &new->rules->base) || old->cuts != new->cuts ||
           memcmp(old->deck.data, new->deck.data, HASH_SIZE) != 0;
}
