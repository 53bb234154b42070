#include "bingod/sessions/open.h"

#include <string.h>

#include "bingod/decks/media.h"
#include "bingod/log.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/expiry.h"
#include "bingod/sessions/load.h"
#include "bingod/sessions/offer.h"
#include "bingod/sessions/rooms.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

uint64_t open_next_id(struct daemon *daemon, struct error *err)
{
    const int64_t last = store_number(
        daemon->store, "SELECT seq FROM sqlite_sequence WHERE name = 'sessions'", NULL);
    return store_end(daemon->store, err) ? (uint64_t)last + 1 : 0;
}

/* Whether a dealer would leave a session for a new one in another room. */
static bool has_dealer_that_moves(const struct session *session)
{
    const struct connection *dealer;
    LIST_FOREACH(dealer, &session->daemon->dealers, dealer_link)
        if (offer_applies(dealer, session) && dealer->offer->any_room)
            return true;
    return false;
}

static bool check_ties_in(struct daemon *daemon, struct rooms rooms, struct error *err)
{
    const uint64_t id = rooms_latest(daemon->store, rooms).session;

    if (!store_end(daemon->store, err))
        return false;
    struct session *last = id ? load_session(daemon, id, ERROR_IGNORED) : NULL;
    if (!last)
        return true;
    const bool ok = (!rooms.name && !has_dealer_that_moves(last)) ||
                    referee_check_ties(last->game, clock_wall_ms(), err);
    session_release(last);
    return ok;
}

bool open_check_ties(struct daemon *daemon, uid_t owner, const char *name, struct error *err)
{
    return strcmp(name, RULES_TABLE_ROOM) == 0 ||
           (check_ties_in(daemon, (struct rooms){name, false, owner}, err) &&
            check_ties_in(daemon, (struct rooms){NULL, false, owner}, err));
}

enum {
    SAME_NIGHT_MS = 12 * 60 * 60 * 1000,
    GAMES_LOOKED_AT = 30,
};

/* Songs are heard where the host had them in their last game, if that was the same night. */
static void keep_sound(struct daemon *daemon, uid_t owner, Bingo__DeckMedia *media)
{
    struct store *store = daemon->store;
    uint64_t ids[GAMES_LOOKED_AT];
    size_t count = 0;
    sqlite3_stmt *row = store_query(
        store,
        "SELECT id FROM sessions WHERE owner = ? AND touched_ms > ? ORDER BY turn DESC LIMIT ?",
        VALUES(INT(owner), INT(clock_wall_ms() - SAME_NIGHT_MS), INT(GAMES_LOOKED_AT)));

    while (store_next(store, row))
        ids[count++] = (uint64_t)sqlite3_column_int64(row, 0);
    store_end(store, ERROR_IGNORED);
    struct sound last = {0};
    for (size_t i = 0; i < count && !last.has_clips; i++) {
        struct game *game = sessions_replay(daemon, ids[i], UINT64_MAX, ERROR_IGNORED);
        last = game ? game->sound : last;
        game_free(game);
    }
    media->on_projector = last.on_projector;
    media->on_phones = last.on_phones;
}

struct session *open_session(struct daemon *daemon, const struct open_request *request,
                             struct error *err)
{
    const struct deck_info *deck = &request->deck->info;
    SCOPED(pool) pool = {0};
    struct referee referee;

    const struct opening opening = {
        request->id,
        request->name,
        request->owner,
        deck,
        request->rules,
        DRAW_VERSION,
        media_of_deck(daemon->store, deck, request->owner, request->media_set, &pool)};
    if (!store_end(daemon->store, err))
        return NULL;
    if (opening.media && opening.media->has_clips)
        keep_sound(daemon, request->owner, opening.media);
    struct session *session = load_new_session(daemon);
    if (*request->seed)
        draw_practice_secret(session->secret, request->seed);
    else
        randombytes_buf(session->secret, SECRET_SIZE);
    session->night = request->night;
    session->rider = request->rider;
    commit_begin_without_deck(&referee, session, &pool);
    referee.planes = &request->deck->planes;
    const bool decided = referee_open(&referee, &opening, err) &&
                         (request->night || expiry_can_make_room(daemon, request->owner, err));
    if (!commit_end_for_host(&referee, session, decided, err)) {
        session_release(session);
        return NULL;
    }
    session->rider = NULL;
    log_line("uid %u opened session %s", request->owner, DECIMAL(request->id));
    expiry_make_room(daemon, session->game);
    return session;
}
