#include "bingod/nights/changes.h"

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
