#include "bingod/loop.h"

#include <unistd.h>

#include "bingod/decks/cache.h"
#include "bingod/decks/upload.h"
#include "bingod/log.h"
#include "bingod/net/connection.h"
#include "bingod/nights/games.h"
#include "bingod/nights/viewers.h"
#include "bingod/requests/routes.h"
#include "bingod/sessions/expiry.h"
#include "bingod/sessions/follow.h"
#include "bingod/sessions/lapse.h"
#include "bingod/sessions/seating.h"
#include "bingod/sessions/session.h"
#include "bingod/store/upgrade.h"
#include "bingod/systemd.h"
#include "common/util/clock.h"

/* Two of them must come within the heartbeat's two seconds. */
enum {
    TICK_MS = 900
};

static void leave_if_idle(struct server *server, int64_t now)
{
    const struct settings *settings = server->settings;
    if (!LIST_EMPTY(&server->connections) || !LIST_EMPTY(&server->sessions)) {
        server->last_busy_ms = now;
        return;
    }
    /* A logout can remove the socket, and then this daemon is only in the way of the next. */
    const bool unreachable = settings->socket && access(settings->socket, F_OK) != 0;
    if (settings->ready_fd >= 0 &&
        (unreachable || now - server->last_busy_ms > server_limit(server, DAEMON_IDLE_MS))) {
        log_line("leaving, as nobody needs it");
        event_base_loopbreak(server->base);
    }
}

static void on_tick(evutil_socket_t fd, short what, void *context)
{
    struct server *server = context;
    const int64_t now = clock_steady_ms();
    (void)fd, (void)what;
    connections_tick(server, now);
    cache_tick(server, now);
    expiry_tick(server, now);
    lapse_tick(server);
    leave_if_idle(server, now);
    systemd_notify("WATCHDOG=1");
}

static void on_reap(evutil_socket_t fd, short what, void *server)
{
    (void)fd, (void)what;
    connections_reap(server);
}

static void on_close(struct connection *connection)
{
    follow_end(connection);
    upload_abandon(connection);
    offer_withdraw(connection);
    viewers_remove(connection);
}

bool loop_init(struct server *server, const struct settings *settings, const char *state_dir,
               struct error *err)
{
    const struct timeval tick = clock_interval(TICK_MS);
    *server = (struct server){.settings = settings,
                              .state_dir = state_dir,
                              .on_frame = routes_handle,
                              .on_close = on_close,
                              .on_seating = games_admit,
                              .on_commit = games_take_result,
                              .holder_of = games_holder};
    server->started_ms = server->last_busy_ms = clock_steady_ms();
    server->base = event_base_new();
    if (!server->base)
        return error_set(err, "cannot start the event loop");
    server->tick = event_new(server->base, -1, EV_PERSIST, on_tick, server);
    server->reaper = evtimer_new(server->base, on_reap, server);
    cache_init(server, sessions_are_playing);
    if (!server->tick || !server->reaper || event_add(server->tick, &tick))
        return error_set(err, "cannot start the timers");
    server->store = store_open(state_dir, upgrade_finish, err);
    if (server->store)
        lapse_tick(server);
    return server->store != NULL;
}

static void free_event(struct event *event)
{
    if (event)
        event_free(event);
}

void loop_finish(struct server *server)
{
    if (!server->base)
        return;
    /* Sessions go first, so that losing their consoles does not change them. */
    sessions_finish(server);
    ledgers_finish(server);
    connections_finish(server);
    cache_finish(server);
    store_close(server->store);
    free_event(server->tick);
    free_event(server->reaper);
    event_base_free(server->base);
}
