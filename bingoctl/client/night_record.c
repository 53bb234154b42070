#include "bingoctl/client/night_record.h"

#include <glib.h>

#include "common/util/i18n.h"
#include "common/wire/refusal.h"

bool night_record_follow(struct night *night, struct link *link, uint64_t id, ledger_visitor *visit,
                         void *context, struct error *err)
{
    Bingo__ReadLedger read = BINGO__READ_LEDGER__INIT;

    read.night = id;
    read.after = night->seq;
    for (bool more = true; more; read.night = night->id, read.after = night->seq) {
        SCOPED(pool) pool = {0};
        const Bingo__Reply *reply =
            link_ask(link, REQUEST(READ_LEDGER, read_ledger = &read), &pool, err);
        if (!reply)
            return REFUSED(err, NO_NIGHT) &&
                   error_set(err, CODE_NOT_FOUND,
                             _("there is no night yet; {bingo night new} starts a programme"));
        for (size_t i = 0; i < reply->ledger->n_events; i++) {
            if (!night_apply(night, reply->ledger->events[i], err))
                return false;
            if (visit)
                visit(context, night, reply->ledger->events[i]);
        }
        more = reply->ledger->more && reply->ledger->n_events > 0;
    }
    return night->seq > 0 || refuse(err, UNKNOWN_NIGHT, DECIMAL(id));
}

bool night_record_fetch(struct night_record *record, struct link *link, uint64_t id,
                        ledger_visitor *visit, void *context, struct error *err)
{
    const struct night *night = &record->night;

    if (!night_record_follow(&record->night, link, id, visit, context, err))
        return false;
    record->games = g_malloc0_n(night->play_count, sizeof *record->games);
    record->results = g_malloc0_n(night->play_count, sizeof *record->results);
    for (size_t i = 0; i < night->play_count; i++) {
        struct record *game = &record->games[i];
        if (!night->plays[i].session)
            continue;
        if (!record_fetch(game, link, night->plays[i].session, err) || !record_add_up(game, err))
            return false;
        result_update(&record->results[i], night, &night->plays[i], game->game);
    }
    record->view = account_work_out(&record->pool, night, record->results, SIZE_MAX);
    return true;
}

void night_record_free(struct night_record *record)
{
    for (size_t i = 0; record->games && i < record->night.play_count; i++) {
        record_free(&record->games[i]);
        result_free(&record->results[i]);
    }
    g_free(record->games);
    g_free(record->results);
    pool_free(&record->pool);
    night_free(&record->night);
}

GPtrArray *night_record_list(struct link *link, struct pool *pool, struct error *err)
{
    Bingo__ListNights page = BINGO__LIST_NIGHTS__INIT;
    g_autoptr(GPtrArray) nights = g_ptr_array_new();

    for (bool more = true; more;) {
        const Bingo__Reply *reply =
            link_ask(link, REQUEST(LIST_NIGHTS, list_nights = &page), pool, err);
        if (!reply)
            return NULL;
        for (size_t i = 0; i < reply->nights->n_nights; i++) {
            g_ptr_array_add(nights, reply->nights->nights[i]);
            page.before = reply->nights->nights[i]->id;
        }
        more = reply->nights->more && reply->nights->n_nights > 0;
    }
    return g_steal_pointer(&nights);
}
