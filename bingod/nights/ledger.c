#include "bingod/nights/ledger.h"

#include <glib.h>
#include <string.h>

#include "bingod/nights/viewers.h"
#include "bingod/sessions/rooms.h"
#include "bingod/sessions/session.h"
#include "common/util/clock.h"
#include "common/util/date.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

enum {
    SALES_NEWS_MS = 250 /* sales and refunds update the displays at most this often */
};

static bool has_come(const char *date)
{
    return strcmp(date, DATE_TODAY()) <= 0;
}

bool ledger_is_due(const struct ledger *ledger)
{
    return ledger->night.play_count > 0 || has_come(ledger->night.programme->date);
}

void ledger_announce(struct ledger *ledger)
{
    SCOPED(pool) pool = {0};
    event_del(&ledger->announcer);
    viewers_tell(ledger->daemon, ledger_view(ledger, &pool), ledger_is_due(ledger));
}

static void on_announcer(evutil_socket_t fd, short what, void *ledger)
{
    (void)fd, (void)what;
    ledger_announce(ledger);
}

struct ledger *ledger_new(struct daemon *daemon)
{
    struct ledger *ledger = g_new0(struct ledger, 1);
    ledger->daemon = daemon;
    evtimer_assign(&ledger->announcer, daemon->base, on_announcer, ledger);
    LIST_INSERT_HEAD(&daemon->ledgers, ledger, link);
    return ledger;
}

static void unload(struct ledger *ledger)
{
    LIST_REMOVE(ledger, link);
    event_del(&ledger->announcer);
    for (size_t i = 0; i < ledger->night.play_count; i++)
        result_free(&ledger->results[i]);
    night_free(&ledger->night);
    g_free(ledger);
}

void ledger_release(struct ledger *ledger)
{
    if (ledger->night.seq == 0 || ledger->night.phase == BINGO__NIGHT_VIEW__PHASE__CLOSED)
        unload(ledger);
}

void ledgers_finish(struct daemon *daemon)
{
    for (struct ledger *ledger = LIST_FIRST(&daemon->ledgers), *next; ledger; ledger = next) {
        next = LIST_NEXT(ledger, link);
        unload(ledger);
    }
}

struct ledger *ledger_in_memory(const struct daemon *daemon, uint64_t id)
{
    struct ledger *ledger;
    LIST_FOREACH(ledger, &daemon->ledgers, link)
        if (ledger->night.id == id)
            return ledger;
    return NULL;
}

static bool read_events(struct ledger *ledger, uint64_t id, struct error *err)
{
    struct store *store = ledger->daemon->store;
    sqlite3_stmt *row = store_query(
        store, "SELECT event FROM night_events WHERE night = ? ORDER BY seq", VALUES(INT(id)));

    while (store_next(store, row)) {
        SCOPED(pool) pool = {0};
        if (!night_apply(&ledger->night, STORE_MESSAGE(store, row, 0, &pool, night_event), err))
            store_damaged(store, "a night's ledger is damaged");
    }
    return store_end(store, err) &&
           (ledger->night.seq > 0 || refuse(err, UNKNOWN_NIGHT, DECIMAL(id)));
}

static bool read_results(struct ledger *ledger, struct error *err)
{
    for (size_t i = 0; i < ledger->night.play_count; i++) {
        const struct play *play = &ledger->night.plays[i];
        if (!play->session || play->state == BINGO__ITEM_VIEW__STATE__VOID)
            continue;
        struct game *game = sessions_replay(ledger->daemon, play->session, UINT64_MAX, err);
        if (!game)
            return false;
        result_update(&ledger->results[i], &ledger->night, play, game);
        game_free(game);
    }
    return true;
}

struct ledger *ledger_get(struct daemon *daemon, uint64_t id, struct error *err)
{
    struct ledger *ledger = ledger_in_memory(daemon, id);
    if (ledger)
        return ledger;
    ledger = ledger_new(daemon);
    if (read_events(ledger, id, err) && read_results(ledger, err))
        return ledger;
    unload(ledger);
    return NULL;
}

GPtrArray *ledgers_open(struct daemon *daemon, uid_t owner)
{
    GPtrArray *ledgers = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    uint64_t ids[LIMIT_OPEN_NIGHTS];
    size_t count = 0;
    const char *today = DATE_TODAY();
    sqlite3_stmt *row = store_query(
        daemon->store, "SELECT id FROM nights WHERE owner = ?1 AND closed_ms = 0 " LEDGER_BY_DATE,
        VALUES(INT(owner), TEXT(today)));

    while (count < LIMIT_OPEN_NIGHTS && store_next(daemon->store, row))
        ids[count++] = (uint64_t)sqlite3_column_int64(row, 0);
    store_end(daemon->store, ERROR_IGNORED);
    for (size_t i = 0; i < count; i++) {
        struct ledger *ledger = ledger_get(daemon, ids[i], ERROR_IGNORED);
        if (ledger)
            g_ptr_array_add(ledgers, ledger);
    }
    return ledgers;
}

Bingo__NightSummary *ledger_summary(const struct ledger *ledger, struct pool *pool)
{
    const struct night *night = &ledger->night;
    Bingo__NightSummary *summary = MESSAGE_NEW(pool, night_summary);

    summary->id = night->id;
    summary->title = night->programme->title;
    summary->opened_ms = night->opened_ms;
    summary->practice = night->open->practice;
    summary->date = night->programme->date;
    summary->source = night->open->source;
    summary->begun = night_has_begun(night);
    for (uint16_t i = 1; i <= sellers_count(&night->books.sellers); i++)
        summary->has_links |= sellers_at(&night->books.sellers, i)->is_linked;
    return summary;
}

bool ledger_has_played_for(const struct ledger *ledger, const char *jackpot)
{
    for (size_t i = 0; i < ledger->night.play_count; i++) {
        const struct play *play = &ledger->night.plays[i];
        if (play->state != BINGO__ITEM_VIEW__STATE__VOID && ledger->results[i].begun &&
            text_same(play->item->jackpot, jackpot, TEXT_CASELESS))
            return true;
    }
    return false;
}

Bingo__NightEvent *ledger_event(const struct ledger *ledger, uint64_t key, struct pool *pool)
{
    Bingo__NightEvent *event = MESSAGE_NEW(pool, night_event);
    event->night = ledger->night.id;
    event->seq = ledger->night.seq + 1;
    event->time_ms = clock_wall_ms();
    event->key = key;
    return event;
}

static void keep_decks(struct store *store, uint64_t night, Bingo__Item *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!items[i]->is_break)
            store_run(store, "INSERT OR IGNORE INTO night_decks VALUES (?, ?)",
                      VALUES(INT(night), BLOB(items[i]->deck.data, HASH_SIZE)));
}

static void keep_key(struct store *store, uint64_t night, uint64_t sale, ProtobufCBinaryData hash)
{
    if (hash.len > 0)
        store_run(store,
                  "INSERT INTO night_keys VALUES (?1, ?2, ?3) ON CONFLICT (night, sale) DO UPDATE "
                  "SET hash = ?3",
                  VALUES(INT(night), INT(sale), BLOB(hash.data, hash.len)));
}

static void store_reload(struct store *store, uint64_t night, const Bingo__Reloaded *reloaded)
{
    keep_decks(store, night, reloaded->items, reloaded->n_items);
    keep_decks(store, night, reloaded->skipped, reloaded->n_skipped);
    keep_decks(store, night, &reloaded->current, reloaded->current != NULL);
    if (reloaded->terms)
        store_run(store, "UPDATE nights SET title = ?, date = ? WHERE id = ?",
                  VALUES(TEXT(reloaded->terms->title), TEXT(reloaded->terms->date), INT(night)));
}

/* Whether an event should bring the displays to this night (see rooms.h). The start of a game does
 * not, because opening its session does that already. For a reopening, see running.c. */
static bool takes_turn(const Bingo__NightEvent *event)
{
    return (ENTRY_IS(event, OPENED) && has_come(event->opened->open->programme->date)) ||
           (ENTRY_IS(event, STARTED) && !event->started->session);
}

void ledger_store(struct store *store, const void *context)
{
    const Bingo__NightEvent *event = context;
    SCOPED(pool) pool = {0};
    const ProtobufCBinaryData packed = message_pack(&pool, &event->base);

    if (event->body_case == BINGO__NIGHT_EVENT__BODY_OPENED) {
        const Bingo__OpenNight *open = event->opened->open;
        store_run(
            store,
            "INSERT INTO nights (id, owner, room, title, practice, opened_ms, date) VALUES (?, ?, "
            "?, ?, ?, ?, ?)",
            VALUES(INT(event->night), INT(event->opened->owner), TEXT(open->room),
                   TEXT(open->programme->title), INT(open->practice), INT(event->time_ms),
                   TEXT(open->programme->date)));
        keep_decks(store, event->night, open->programme->items, open->programme->n_items);
    }
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_SOLD)
        keep_key(store, event->night, event->seq, event->sold->key_hash);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_LINKED)
        keep_key(store, event->night, event->linked->sale, event->linked->key_hash);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_RELOADED)
        store_reload(store, event->night, event->reloaded);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_REOPENED)
        store_run(store, "UPDATE nights SET closed_ms = 0 WHERE id = ?", VALUES(INT(event->night)));
    if (takes_turn(event))
        rooms_give_night_turn(store, event->night);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_CLOSED)
        store_run(store, "UPDATE nights SET closed_ms = max(?, 1) WHERE id = ?",
                  VALUES(INT(event->time_ms), INT(event->night)));
    store_run(
        store, "INSERT INTO night_events VALUES (?, ?, ?, ?)",
        VALUES(INT(event->night), INT(event->seq), INT(event->key), BLOB(packed.data, packed.len)));
}

/* Undoing a skip removes an entry from the night's plays. results is indexed like plays, so this
 * removes the same entry there. */
static void drop_skipped_result(struct ledger *ledger)
{
    const size_t count = ledger->night.play_count;
    const size_t place = (size_t)night_last_skipped(&ledger->night);

    memmove(&ledger->results[place], &ledger->results[place + 1],
            (count - place - 1) * sizeof *ledger->results);
    ledger->results[count - 1] = (struct result){0};
}

void ledger_apply(struct ledger *ledger, const Bingo__NightEvent *event)
{
    const struct timeval delay = clock_interval(SALES_NEWS_MS);

    if (event->body_case == BINGO__NIGHT_EVENT__BODY_UNSKIPPED)
        drop_skipped_result(ledger);
    night_apply(&ledger->night, event, ERROR_IGNORED);
    if (takes_turn(event) || ENTRY_IS(event, CLOSED) || ENTRY_IS(event, REOPENED))
        connections_announce_change(ledger->daemon);
    switch (event->body_case) {
    case BINGO__NIGHT_EVENT__BODY_SOLD:
    case BINGO__NIGHT_EVENT__BODY_UNSOLD:
    case BINGO__NIGHT_EVENT__BODY_REFUNDED:
        if (!evtimer_pending(&ledger->announcer, NULL))
            evtimer_add(&ledger->announcer, &delay);
        break;
    case BINGO__NIGHT_EVENT__BODY_WON:
    case BINGO__NIGHT_EVENT__BODY_UNWON:
        break; /* games_take_result announces it, once the game's result includes it */
    default:
        ledger_announce(ledger);
    }
}

bool ledger_commit_with(struct ledger *ledger, const Bingo__NightEvent *event, struct rider rider,
                        struct error *err)
{
    struct store *store = ledger->daemon->store;
    if (!night_check(&ledger->night, event, err))
        return false;
    store_begin(store);
    rider.store(store, rider.context);
    if (!store_end(store, err))
        return false;
    ledger_apply(ledger, event);
    return true;
}

bool ledger_commit(struct ledger *ledger, const Bingo__NightEvent *event, struct error *err)
{
    return ledger_commit_with(ledger, event, (struct rider){ledger_store, event}, err);
}
