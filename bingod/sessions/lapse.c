#include "bingod/sessions/lapse.h"

#include <glib.h>
#include <stdlib.h>

#include "bingod/sessions/rooms.h"
#include "bingod/sessions/summary.h"
#include "bingod/store/kept.h"
#include "common/util/clock.h"
#include "common/util/text.h"

/* Whatever was last seen before this time has lapsed. The stored time can be behind by up to
 * offer_grain_ms, so that much is added to the limit. */
static int64_t cutoff_ms(const struct daemon *daemon)
{
    return clock_wall_ms() - daemon_limit(daemon, SEAT_IDLE_MS) - offer_grain_ms(daemon);
}

static bool is_in_mid_game(struct daemon *daemon, const struct room *room)
{
    const uint64_t id =
        rooms_latest(daemon->store, (struct rooms){room->name, false, room->owner}).session;
    const struct session *session = session_in_memory(daemon, id);
    SCOPED(pool) pool = {0};

    if (!store_end(daemon->store, ERROR_IGNORED) || !id)
        return false;
    if (session) {
        const struct game *game = session->game;
        return !session->night && game->begun &&
               (game->state == BINGO__STATE__OPEN || game_tie_wait_ms(game, clock_wall_ms()) > 0);
    }
    const Bingo__Session *summary = summary_read(daemon, id, &pool, ERROR_IGNORED);
    return summary && !summary->night && summary->state == BINGO__STATE__OPEN &&
           summary->called.len > 0;
}

bool lapse_room(struct daemon *daemon, const struct room *room, struct error *err)
{
    if (is_in_mid_game(daemon, room))
        return true;
    store_begin(daemon->store);
    const int seats = seats_lapse(daemon->store, room, cutoff_ms(daemon));
    kept_lapse(daemon->store, room, cutoff_ms(daemon));
    if (!store_end(daemon->store, err))
        return false;
    if (seats > 0)
        offer_tell_of_seats(daemon, room->owner, room->name);
    return true;
}

void lapse_tick(struct daemon *daemon)
{
    struct store *store = daemon->store;
    struct room *rooms = NULL;
    size_t count = 0;

    /* Use the wall clock, which also runs while the computer sleeps. */
    if (llabs(clock_wall_ms() - daemon->last_lapse_ms) < offer_grain_ms(daemon))
        return;
    daemon->last_lapse_ms = clock_wall_ms();
    offer_keep_all(daemon);
    sqlite3_stmt *row = store_query(store,
                                    "SELECT owner, room FROM seats WHERE seen_ms < ?1 UNION SELECT "
                                    "owner, room FROM kept_cards WHERE seen_ms < ?1",
                                    VALUES(INT(cutoff_ms(daemon))));
    while (store_next(store, row)) {
        SCOPED(pool) pool = {0};
        rooms = g_realloc_n(rooms, count + 1, sizeof *rooms);
        rooms[count].owner = (uid_t)sqlite3_column_int64(row, 0);
        text_copy(rooms[count].name, sizeof rooms->name, store_text(row, 1, &pool));
        count++;
    }
    store_end(store, ERROR_IGNORED);
    for (size_t i = 0; i < count; i++)
        lapse_room(daemon, &rooms[i], ERROR_IGNORED);
    g_free(rooms);
}
