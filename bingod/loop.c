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

/* Two ticks must fit into the two seconds that may pass between heartbeats. */
enum {
    TICK_MS = 900
};

static void leave_if_idle(struct daemon *daemon, int64_t now)
{
    const struct settings *settings = daemon->settings;
    if (!LIST_EMPTY(&daemon->connections) || !LIST_EMPTY(&daemon->sessions)) {
        daemon->last_busy_ms = now;
        return;
    }
    /* A logout can remove the socket, and then this daemon is only in the way of the next. */
    const bool unreachable = settings->socket && access(settings->socket, F_OK) != 0;
    if (settings->ready_fd >= 0 &&
        (unreachable || now - daemon->last_busy_ms > daemon_limit(daemon, DAEMON_IDLE_MS))) {
        log_line("leaving, as nobody needs it");
        event_base_loopbreak(daemon->base);
    }
}

static void on_tick(evutil_socket_t fd, short what, void *context)
{
    struct daemon *daemon = context;
    const int64_t now = clock_steady_ms();
    (void)fd, (void)what;
    connections_tick(daemon, now);
    cache_tick(daemon, now);
    expiry_tick(daemon, now);
    lapse_tick(daemon);
    leave_if_idle(daemon, now);
    systemd_notify("WATCHDOG=1");
}

static void on_reap(evutil_socket_t fd, short what, void *daemon)
{
    (void)fd, (void)what;
    connections_reap(daemon);
}

static void on_close(struct connection *connection)
{
    follow_end(connection);
    upload_abandon(connection);
    offer_withdraw(connection);
    viewers_remove(connection);
}

bool loop_init(struct daemon *daemon, const struct settings *settings, const char *state_dir,
               struct error *err)
{
    const struct timeval tick = clock_interval(TICK_MS);
    *daemon = (struct daemon){.settings = settings,
                              .state_dir = state_dir,
                              .on_frame = routes_handle,
                              .on_close = on_close,
                              .on_seating = games_admit,
                              .on_commit = games_take_result,
                              .holder_of = games_holder};
    daemon->started_ms = daemon->last_busy_ms = clock_steady_ms();
    daemon->base = event_base_new();
    if (!daemon->base)
        return error_set(err, CODE_SYSTEM, "cannot start the event loop");
    daemon->tick = event_new(daemon->base, -1, EV_PERSIST, on_tick, daemon);
    daemon->reaper = evtimer_new(daemon->base, on_reap, daemon);
    cache_init(daemon, sessions_are_playing);
    if (!daemon->tick || !daemon->reaper || event_add(daemon->tick, &tick))
        return error_set(err, CODE_SYSTEM, "cannot start the timers");
    daemon->store = store_open(state_dir, upgrade_finish, err);
    if (daemon->store)
        lapse_tick(daemon);
    return daemon->store != NULL;
}

static void free_event(struct event *event)
{
    if (event)
        event_free(event);
}

void loop_finish(struct daemon *daemon)
{
    if (!daemon->base)
        return;
    /* Sessions go first, so that losing their consoles does not change them. */
    sessions_finish(daemon);
    ledgers_finish(daemon);
    connections_finish(daemon);
    cache_finish(daemon);
    store_close(daemon->store);
    free_event(daemon->tick);
    free_event(daemon->reaper);
    event_base_free(daemon->base);
}
