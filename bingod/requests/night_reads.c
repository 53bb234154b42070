#include "bingod/requests/night_reads.h"

#include "bingod/nights/selling.h"
#include "bingod/nights/standing.h"
#include "bingod/nights/stored_cards.h"
#include "bingod/nights/viewers.h"
#include "bingod/requests/which_night.h"
#include "bingod/sessions/rooms.h"
#include "common/game/codec.h"
#include "common/util/date.h"

enum {
    LEDGER_PAGE_ROWS = 4096
};

/* Brings the displays back to an open night of the host's. A failure is ignored, since the night's
 * next item does the same. */
static void resume(const struct request *request, const struct ledger *ledger)
{
    struct store *store = request->daemon->store;

    if (request->connection->role != BINGO__ROLE__HOST ||
        ledger->night.owner != request_uid(request) ||
        ledger->night.phase == BINGO__NIGHT_VIEW__PHASE__CLOSED || !ledger_is_due(ledger))
        return;
    store_begin(store);
    rooms_give_night_turn(store, ledger->night.id);
    if (store_end(store, ERROR_IGNORED))
        connections_announce_change(request->daemon);
}

/* The night that the host turned to last: an open one, or else one that was closed lately. */
static uint64_t latest_of_room(const struct request *request, const struct viewer *viewer)
{
    return (uint64_t)store_number(
        request->daemon->store,
        "SELECT id FROM nights WHERE place > 0 AND (closed_ms = 0 OR closed_ms > ?1) AND (?2 OR "
        "room "
        "= ?3) AND (?4 OR owner = ?5) ORDER BY closed_ms = 0 DESC, closed_ms DESC, turn DESC, "
        "place DESC LIMIT 1",
        VALUES(INT(clock_wall_ms() - daemon_limit(request->daemon, THANKS_MS)),
               INT(viewer->any_room), TEXT(viewer->room), INT(viewer->any_owner),
               INT(viewer->owner)));
}

bool night_reads_watch(struct request *request, struct error *err)
{
    const Bingo__Room *room = request->body->watch_night;
    struct store *store = request->daemon->store;
    struct viewer viewer = {room->any, room->last == 0, room->owner, "", room->night};

    if (!codec_decode_room(viewer.room, room->name, err))
        return false;
    if (!viewer.night)
        viewer.night = (uint64_t)store_number(store, "SELECT night FROM sessions WHERE id = ?",
                                              VALUES(INT(room->session)));
    const uint64_t id = viewer.night ? viewer.night : latest_of_room(request, &viewer);
    if (!store_end(store, err))
        return false;
    /* A damaged night must not keep a display from other games. */
    struct ledger *ledger = id ? ledger_get(request->daemon, id, ERROR_IGNORED) : NULL;
    Bingo__NightView *view = REPLY(request, NIGHT, night) =
        ledger ? ledger_lasting_view(ledger, request->pool)
               : MESSAGE_NEW(request->pool, night_view);
    view->totals = NULL;
    if (ledger && room->resumes)
        resume(request, ledger);
    if (ledger)
        ledger_release(ledger);
    viewers_add(request->connection, viewer);
    return true;
}

bool night_reads_view(struct request *request, struct error *err)
{
    struct ledger *ledger =
        which_night_ledger(request, request->body->read_night->night, true, err);

    if (!ledger)
        return false;
    REPLY(request, NIGHT, night) = ledger_lasting_view(ledger, request->pool);
    ledger_release(ledger);
    return true;
}

bool night_reads_book(struct request *request, struct error *err)
{
    const Bingo__FindBook *code = request->body->find_book;
    struct ledger *ledger = which_night_ledger(request, code->night, true, err);
    Bingo__Holder *book = ledger ? stored_cards_find_book(ledger, code, request->pool, err) : NULL;

    if (ledger)
        ledger_release(ledger);
    return book && (REPLY(request, HOLDER, holder) = book);
}

bool night_reads_seller(struct request *request, struct error *err)
{
    Bingo__SellerOfNight *seller = selling_find_link(
        request->daemon, request_uid(request), request->body->find_seller, request->pool, err);
    return seller && (REPLY(request, SELLER, seller) = seller);
}

bool night_reads_plan(struct request *request, struct error *err)
{
    return (REPLY(request, STANDING, standing) =
                standing_of(request->daemon, request_uid(request), request->body->ask_about_plan,
                            request->pool, err));
}

bool night_reads_ledger(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    Bingo__Ledger *page = MESSAGE_NEW(request->pool, ledger);
    uint64_t id = request->body->read_ledger->night;
    int64_t bytes = 0;
    bool open;

    if (!which_night(request, WHICH_OPEN_OR_LAST_CLOSED, &id, &open, err))
        return false;
    page->events = pool_new(request->pool, LEDGER_PAGE_ROWS, sizeof(Bingo__NightEvent *));
    sqlite3_stmt *row = store_query(
        store, "SELECT event FROM night_events WHERE night = ? AND seq > ? ORDER BY seq",
        VALUES(INT(id), INT(request->body->read_ledger->after)));
    while ((page->more = store_next(store, row)) && page->n_events < LEDGER_PAGE_ROWS &&
           bytes < LIMIT_PAGE_BYTES) {
        bytes += sqlite3_column_bytes(row, 0);
        page->events[page->n_events++] = STORE_MESSAGE(store, row, 0, request->pool, night_event);
    }
    REPLY(request, LEDGER, ledger) = page;
    return store_end(store, err);
}

#define SUMMARIES                                                                                  \
    "SELECT id, title, opened_ms, closed_ms, practice, date FROM nights WHERE owner = ?1 "

static Bingo__NightSummary *read_summary(sqlite3_stmt *row, struct pool *pool)
{
    Bingo__NightSummary *night = MESSAGE_NEW(pool, night_summary);

    night->id = (uint64_t)sqlite3_column_int64(row, 0);
    night->title = store_text(row, 1, pool);
    night->opened_ms = sqlite3_column_int64(row, 2);
    night->closed_ms = sqlite3_column_int64(row, 3);
    night->practice = sqlite3_column_int(row, 4);
    night->date = store_text(row, 5, pool);
    return night;
}

bool night_reads_list(struct request *request, struct error *err)
{
    const Bingo__ListNights *wanted = request->body->list_nights;
    const char *today = DATE_TODAY();
    struct store *store = request->daemon->store;
    Bingo__NightList *list = MESSAGE_NEW(request->pool, night_list);
    sqlite3_stmt *row =
        wanted->open
            ? store_query(store, SUMMARIES "AND closed_ms = 0 " LEDGER_BY_DATE,
                          VALUES(INT(request_uid(request)), TEXT(today)))
            : store_query(
                  store, SUMMARIES "AND id < ?2 ORDER BY id DESC",
                  VALUES(INT(request_uid(request)),
                         INT(request_page_start(&(Bingo__Page){.before = wanted->before}))));

    list->nights = pool_new(request->pool, LIMIT_PAGE_ROWS, sizeof(Bingo__NightSummary *));
    while ((list->more = store_next(store, row)) && list->n_nights < LIMIT_PAGE_ROWS)
        list->nights[list->n_nights++] = read_summary(row, request->pool);
    if (!store_end(store, err))
        return false;
    for (size_t i = 0; wanted->details && i < list->n_nights; i++) {
        const struct ledger *ledger =
            list->nights[i]->closed_ms
                ? NULL
                : ledger_get(request->daemon, list->nights[i]->id, ERROR_IGNORED);
        list->nights[i] = ledger ? ledger_summary(ledger, request->pool) : list->nights[i];
    }
    REPLY(request, NIGHTS, nights) = list;
    return true;
}
