#include "bingoctl/client/night_record.h"

#include <glib.h>

#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

static bool fetch_ledger(struct night *night, struct link *link, uint64_t id, ledger_visitor *visit,
                         void *context, struct error *err)
{
    Bingo__ReadLedger read = BINGO__READ_LEDGER__INIT;

    read.night = id;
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

bool night_record_id(const char *operand, uint64_t *id, struct error *err)
{
    *id = 0;
    return !operand || (text_to_number(operand, INT64_MAX, id) && *id > 0) ||
           error_set(err, CODE_BAD_VALUE,
                     _("{terminal}\"%.40s\" is not a night's id; {bingo night list} shows them"),
                     operand);
}

bool night_record_fetch(struct night_record *record, struct link *link, uint64_t id,
                        ledger_visitor *visit, void *context, struct error *err)
{
    const struct night *night = &record->night;

    if (!fetch_ledger(&record->night, link, id, visit, context, err))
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
