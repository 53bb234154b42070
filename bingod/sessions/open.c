#include "bingod/sessions/open.h"

#include <string.h>

#include "bingod/log.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/expiry.h"
#include "bingod/sessions/load.h"
#include "bingod/sessions/offer.h"
#include "bingod/sessions/rooms.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

uint64_t open_next_id(struct server *server, struct error *err)
{
    const int64_t last = store_number(
        server->store, "SELECT seq FROM sqlite_sequence WHERE name = 'sessions'", NULL);
    return store_end(server->store, err) ? (uint64_t)last + 1 : 0;
}

/* Whether a dealer would leave a session for a new one in another room. */
static bool has_dealer_that_moves(const struct session *session)
{
    const struct connection *dealer;
    LIST_FOREACH(dealer, &session->server->dealers, dealer_link)
        if (offer_applies(dealer, session) && dealer->offer->any_room)
            return true;
    return false;
}

static bool check_ties_in(struct server *server, struct rooms rooms, struct error *err)
{
    const uint64_t id = rooms_latest(server->store, rooms).session;

    if (!store_end(server->store, err))
        return false;
    struct session *last = id ? load_session(server, id, ERROR_IGNORED) : NULL;
    if (!last)
        return true;
    const bool ok = (!rooms.name && !has_dealer_that_moves(last)) ||
                    referee_check_ties(last->game, clock_wall_ms(), err);
    session_release(last);
    return ok;
}

bool open_check_ties(struct server *server, uid_t owner, const char *name, struct error *err)
{
    return strcmp(name, RULES_TABLE_ROOM) == 0 ||
           (check_ties_in(server, (struct rooms){name, false, owner}, err) &&
            check_ties_in(server, (struct rooms){NULL, false, owner}, err));
}

struct session *open_session(struct server *server, const struct open_request *request,
                             struct error *err)
{
    const struct opening opening = {request->id,          request->name,  request->owner,
                                    &request->deck->info, request->rules, DRAW_VERSION};
    struct session *session = load_new_session(server);
    SCOPED(pool) pool = {0};
    struct referee referee;

    if (*request->seed)
        draw_practice_secret(session->secret, request->seed);
    else
        randombytes_buf(session->secret, SECRET_SIZE);
    session->night = request->night;
    session->rider = request->rider;
    commit_begin_without_deck(&referee, session, &pool);
    referee.planes = &request->deck->planes;
    const bool decided = referee_open(&referee, &opening, err) &&
                         (request->protocol >= game_protocol(referee.game) ||
                          refuse(err, OLD_PROTOCOL, DECIMAL(game_protocol(referee.game)))) &&
                         (request->night || expiry_can_make_room(server, request->owner, err));
    if (!commit_end_for_host(&referee, session, decided, err)) {
        session_release(session);
        return NULL;
    }
    session->rider = NULL;
    log_line("uid %u opened session %s", request->owner, DECIMAL(request->id));
    expiry_make_room(server, session->game);
    return session;
}
