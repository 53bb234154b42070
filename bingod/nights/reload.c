#include "bingod/nights/reload.h"

#include <string.h>

#include "bingod/decks/cache.h"
#include "bingod/nights/games.h"
#include "bingod/nights/items.h"
#include "bingod/nights/pots.h"
#include "bingod/nights/running.h"
#include "bingod/nights/terms.h"

enum {
    GAME_CHANGES = 7, /* the most changes for one game, kind of book or jackpot */
    NIGHT_CHANGES = 9,
};

static bool has_had_a_ball(const struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->night.play_count; i++)
        if (ledger->results[i].begun)
            return true;
    return false;
}

/* Whether the night can take nothing at all from the programme. If so, notes the reason as a
 * change. */
static bool is_unfit(const struct reload *reload)
{
    if (reload->pairing.other_paper &&
        (reload->pairing.paired_on_cards == 0 || changes_in_currency(reload)))
        changes_note(reload, WHAT(PROGRAMME), KEPT(OTHER_CARDS), "");
    else if (changes_in_currency(reload) && has_had_a_ball(reload->ledger))
        changes_note(reload, WHAT(CURRENCY), KEPT(PLAYED), reload->file->currency)->old_name =
            reload->night->programme->currency;
    return reload->out->n_changes > 0;
}

static bool work_out(struct reload *reload, struct error *err)
{
    Bingo__Reloaded *out = reload->out;

    if (is_unfit(reload)) {
        out->items = (Bingo__Item **)reload->night->to_come;
        out->n_items = reload->night->to_come_count;
        return true;
    }
    if (!terms_check_books(reload, err))
        return false;
    terms_update(reload);
    items_update(reload);
    terms_update_jackpots(reload);
    if (changes_come_at_once(reload)) {
        out->at_once = MESSAGE_NEW(reload->pool, started);
        out->at_once->session = night_game(reload->night)->session;
    }
    return true;
}

bool reload_prepare(const struct ledger *ledger, const Bingo__Programme *programme,
                    Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    struct store *store = ledger->daemon->store;
    struct reload reload = {ledger, &ledger->night, programme, .pool = pool};

    reload.out = EVENT_BODY(event, RELOADED, reloaded) = MESSAGE_NEW(pool, reloaded);
    if (!programme_check(programme, err) || !running_check_decks(store, programme, err))
        return false;
    reload.pairing = pairing_find(store, &ledger->night, programme, pool);
    const size_t things = reload.pairing.night_count + programme->n_items + programme->n_books +
                          programme->n_jackpots + ledger->night.jackpot_count;
    reload.out->changes =
        pool_new(pool, things * GAME_CHANGES + NIGHT_CHANGES, sizeof(Bingo__Change *));
    const bool ok = work_out(&reload, err);
    if (!store_end(store, err) || !ok)
        return false;
    /* Copy the event, because it points into the night's jackpots and plays, and applying it
     * changes those. */
    const Bingo__Reloaded *out = event->reloaded = message_copy(pool, &reload.out->base);
    for (size_t i = 0; night_has_begun(&ledger->night) && i < out->n_jackpots; i++)
        if (!pots_check_free(ledger, out->jackpots[i]->name, out->terms->currency, err))
            return false;
    return night_check(&ledger->night, event, err);
}

bool reload_note_print(struct ledger *ledger, const Bingo__Programme *programme,
                       Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    struct store *store = ledger->daemon->store;
    Bingo__Printed *printed = EVENT_BODY(event, PRINTED, printed) = MESSAGE_NEW(pool, printed);

    if (!programme_check(programme, err) || !running_check_decks(store, programme, err))
        return false;
    const struct pairing pairing = pairing_find(store, &ledger->night, programme, pool);
    printed->left_out = pool_new(pool, pairing.night_count, sizeof *printed->left_out);
    for (const struct paired_game *game = pairing.nights;
         game < pairing.nights + pairing.night_count; game++)
        if (!game->other && !game->item->paper)
            printed->left_out[printed->n_left_out++] = game->item->name;
    return store_end(store, err) && ledger_commit(ledger, event, err);
}

bool reload_commit(struct ledger *ledger, Bingo__NightEvent *event, struct error *err)
{
    const Bingo__Reloaded *reloaded = event->reloaded;
    const Bingo__Item *now = reloaded->at_once ? night_game(&ledger->night)->item : NULL;
    const Bingo__Item *new = reloaded->current ? reloaded->current : ledger->night.to_replay;

    if (!now || !changes_need_new_session(now, new))
        return ledger_commit(ledger, event, err);
    return cache_get(ledger->daemon, new->deck.data, ledger->night.owner, err) &&
           games_end(ledger, true, err) &&
           games_start(ledger, new, event, reloaded->at_once, (struct rider){ledger_store, event},
                       err);
}
