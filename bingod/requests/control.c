#include "bingod/requests/control.h"

#include <fcntl.h>
#include <unistd.h>

#include "bingod/decks/cache.h"
#include "bingod/log.h"
#include "bingod/sessions/session.h"
#include "common/util/clock.h"
#include "common/util/text.h"

bool control_hello(struct request *request, struct error *err)
{
    const Bingo__Hello *hello = request->body->hello;
    struct connection *connection = request->connection;
    if (hello->version != PROTOCOL_VERSION)
        return refuse(err, OLD_PROTOCOL, DECIMAL(PROTOCOL_VERSION));
    if ((unsigned)hello->role > BINGO__ROLE__HOST)
        return refuse(err, BAD_REQUEST, "there is no such role");
    connection->greeted = true;
    connection_take_role(connection, hello->role);
    connection->wants_changes = hello->wants_changes;

    Bingo__Welcome *welcome = MESSAGE_NEW(request->pool, welcome);
    welcome->version = PROTOCOL_VERSION;
    welcome->release = BINGO_VERSION;
    welcome->role = hello->role;
    welcome->uid = request_uid(request);
    REPLY(request, WELCOME, welcome) = welcome;
    return true;
}

static void describe_load(Bingo__Status *status, const struct daemon *daemon)
{
    const struct user *user;
    const struct session *session;
    const struct loaded_deck *deck;
    LIST_FOREACH(user, &daemon->users, link)
        status->connections += (uint32_t)user->connections;
    LIST_FOREACH(session, &daemon->sessions, link)
        status->loaded_sessions++;
    SLIST_FOREACH(deck, &daemon->cache->decks, link)
        status->loaded_decks++;
    status->deck_memory = (uint64_t)cache_memory(daemon);
    status->unclosed_sessions =
        (uint32_t)store_number(daemon->store, "SELECT count(*) FROM sessions WHERE state < ?",
                               VALUES(INT(BINGO__STATE__CLOSED)));
}

bool control_status(struct request *request, struct error *err)
{
    const struct daemon *daemon = request->daemon;
    Bingo__Status *status = MESSAGE_NEW(request->pool, status);
    status->version = BINGO_VERSION;
    status->pid = (uint32_t)getpid();
    status->uid = geteuid();
    status->state_dir = pool_text(request->pool, daemon->state_dir);
    text_scrub(status->state_dir);
    status->uptime_ms = (uint64_t)(clock_steady_ms() - daemon->started_ms);
    status->on_demand = daemon->settings->ready_fd >= 0;
    describe_load(status, daemon);
    status->limits = pool_new(request->pool, SETTING_COUNT, sizeof(Bingo__Limit *));
    for (enum setting i = 0; i < SETTING_COUNT; i++) {
        Bingo__Limit *limit = MESSAGE_NEW(request->pool, limit);
        limit->name = pool_text(request->pool, settings_limit_name(i));
        limit->value = (uint64_t)daemon_limit(daemon, i);
        status->limits[status->n_limits++] = limit;
    }
    REPLY(request, STATUS, status) = status;
    return store_end(daemon->store, err);
}

bool control_shutdown(struct request *request, struct error *err)
{
    if (!connection_may_change(request->connection, geteuid()))
        return refuse(err, NOT_OWNER);
    log_line("uid %u asked for a shutdown", request_uid(request));
    /* This duplicate is never closed, so the peer sees its connection end only when the process
     * exits. */
    fcntl(request->connection->fd, F_DUPFD_CLOEXEC, 0);
    event_base_loopbreak(request->daemon->base);
    return true;
}
