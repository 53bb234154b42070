#include "bingod/net/connection.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

#include "bingod/log.h"
#include "common/util/bytes.h"
#include "common/util/clock.h"
#include "common/util/descriptors.h"
#include "common/wire/refusal.h"

void connection_drop(struct connection *connection, const char *reason)
{
    if (connection->dropped)
        return;
    if (reason)
        log_line("dropped a connection of uid %u: %s", connection->user->uid, reason);
    connection->dropped = true;
    event_del(&connection->readable);
    event_del(&connection->writable);
    SLIST_INSERT_HEAD(&connection->daemon->dropped, connection, dropped_link);
    event_active(connection->daemon->reaper, EV_TIMEOUT, 0);
}

/* Gives the memory back too, since thousands of connections would each keep their largest frame. */
static void empty(GString **bytes)
{
    g_string_free(*bytes, TRUE);
    *bytes = g_string_new(NULL);
}

/* Stops reading while a request waits for a deck or output is queued, so that a peer can pile up
 * neither requests nor replies. */
static void update_events(struct connection *connection)
{
    if (connection->dropped)
        return;
    if (connection->output->len > 0)
        event_add(&connection->writable, NULL);
    else
        event_del(&connection->writable);
    if (connection->output->len > 0 || connection->waiting)
        event_del(&connection->readable);
    else
        event_add(&connection->readable, NULL);
}

/* Returns how many bytes the socket took. */
static size_t write_some(struct connection *connection, const char *bytes, size_t size)
{
    const ssize_t written = send(connection->fd, bytes, size, MSG_NOSIGNAL);
    if (written < 0 && errno != EAGAIN && errno != EINTR)
        connection_drop(connection, NULL);
    return written < 0 ? 0 : (size_t)written;
}

static void queue(struct connection *connection, const char *bytes, size_t size)
{
    const struct daemon *daemon = connection->daemon;
    if ((int64_t)(connection->output->len + size) > daemon_limit(daemon, OUTPUT_QUEUE) ||
        connection->user->queued + (int64_t)size > daemon_limit(daemon, USER_OUTPUT_QUEUE)) {
        connection_drop(connection, "too much output is queued for it");
        return;
    }
    if (connection->output->len == 0)
        connection->output_since_ms = clock_steady_ms();
    g_string_append_len(connection->output, bytes, (gssize)size);
    connection->user->queued += (int64_t)size;
    update_events(connection);
}

void connection_write(struct connection *connection, const GString *frames)
{
    size_t written = 0;
    connection->was_sent = true;
    if (!connection->dropped && connection->output->len == 0)
        written = write_some(connection, frames->str, frames->len);
    if (!connection->dropped && written < frames->len)
        queue(connection, frames->str + written, frames->len - written);
}

void connection_send(struct connection *connection, const Bingo__Message *message)
{
    g_autoptr(GString) frame = g_string_new(NULL);
    message_frame(frame, &message->base);
    connection_write(connection, frame);
}

void connection_reply(struct connection *connection, Bingo__Reply *reply, const struct error *err)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    SCOPED(pool) pool = {0};
    if (err) {
        reply->body_case = BINGO__REPLY__BODY_ERROR;
        reply->error = refusal_encode(&pool, err);
    }
    message.body_case = BINGO__MESSAGE__BODY_REPLY;
    message.reply = reply;
    connection_send(connection, &message);
}

void connection_turn_away(struct connection *connection, const struct error *err)
{
    Bingo__Reply reply = BINGO__REPLY__INIT;
    connection_reply(connection, &reply, err);
    connection_drop(connection, err->text);
}

void connection_reject(struct connection *connection, const char *fault)
{
    struct error err;
    refuse(&err, BAD_REQUEST, fault);
    connection_turn_away(connection, &err);
}

static void on_writable(evutil_socket_t fd, short what, void *context)
{
    struct connection *connection = context;
    const size_t written = write_some(connection, connection->output->str, connection->output->len);
    (void)fd, (void)what;
    if (written > 0)
        connection->output_since_ms = clock_steady_ms();
    g_string_erase(connection->output, 0, (gssize)written);
    connection->user->queued -= (int64_t)written;
    if (connection->output->len == 0) {
        empty(&connection->output);
        update_events(connection);
    }
}

/* Reads until the input holds size bytes, and no further. False if they have not all come yet. */
static bool read_up_to(struct connection *connection, size_t size)
{
    GString *input = connection->input;
    if (input->len >= size)
        return true;
    const size_t wanted = size - input->len;
    const ssize_t got = descriptors_read(connection->fd, input, wanted);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR))
        connection_drop(connection, NULL);
    if (got > 0)
        connection->user->gathered += got;
    return input->len == size;
}

static void end_input(struct connection *connection)
{
    connection->user->gathered -= (int64_t)connection->input->len;
    empty(&connection->input);
}

static void handle_frame(struct connection *connection)
{
    const bool was_waiting = connection->waiting;
    connection->waiting =
        !connection->daemon->on_frame(connection, connection->input->str + FRAME_HEADER_SIZE,
                                      connection->input->len - FRAME_HEADER_SIZE);
    if (!connection->waiting)
        end_input(connection);
    if (connection->waiting != was_waiting)
        update_events(connection);
}

/* Handles at most one request in each turn of the event loop, so that a chatty peer cannot starve
 * the others. */
static void on_readable(evutil_socket_t fd, short what, void *context)
{
    struct connection *connection = context;
    struct error err;
    (void)fd, (void)what;
    if (connection->input->len == 0 && connection->greeted)
        connection->input_since_ms = clock_steady_ms();
    if (!read_up_to(connection, FRAME_HEADER_SIZE))
        return;

    const uint32_t size = bytes_get32((const uint8_t *)connection->input->str);
    if (connection->role == BINGO__ROLE__WATCHER && size > LIMIT_SMALL_FRAME)
        connection_reject(
            connection,
            "the frame is too long: the limit is 4 KiB from a watcher or before the hello");
    else if (size > LIMIT_FRAME)
        connection_reject(connection, "the frame is too long: the limit is 1 MiB");
    else if (read_up_to(connection, FRAME_HEADER_SIZE + size))
        handle_frame(connection);
    else if (!settings_allow(connection->daemon->settings, USER_INPUT_QUEUE,
                             connection->user->gathered, &err))
        connection_turn_away(connection, &err);
}

static struct user *find_user(struct daemon *daemon, uid_t uid)
{
    struct user *user;
    LIST_FOREACH(user, &daemon->users, link)
        if (user->uid == uid)
            return user;
    user = g_malloc0(sizeof *user);
    user->uid = uid;
    LIST_INSERT_HEAD(&daemon->users, user, link);
    return user;
}

struct connection *connection_accept(struct daemon *daemon, int fd, uid_t uid)
{
    struct connection *connection = g_new0(struct connection, 1);
    struct error err;

    connection->daemon = daemon;
    connection->user = find_user(daemon, uid);
    connection->fd = fd;
    connection->input = g_string_new(NULL);
    connection->output = g_string_new(NULL);
    connection->input_since_ms = daemon->last_busy_ms = clock_steady_ms();
    event_assign(&connection->readable, daemon->base, fd, EV_READ | EV_PERSIST, on_readable,
                 connection);
    event_assign(&connection->writable, daemon->base, fd, EV_WRITE | EV_PERSIST, on_writable,
                 connection);
    LIST_INSERT_HEAD(&daemon->connections, connection, link);
    if (!settings_allow(daemon->settings, USER_CONNECTIONS, ++connection->user->connections,
                        &err)) {
        connection_turn_away(connection, &err);
        return NULL;
    }
    update_events(connection);
    return connection;
}

void connection_take_role(struct connection *connection, Bingo__Role role)
{
    connection->role = role;
    if (role != BINGO__ROLE__WATCHER)
        LIST_INSERT_HEAD(&connection->daemon->dealers, connection, dealer_link);
}

void connections_reap(struct daemon *daemon)
{
    for (struct connection *connection; (connection = SLIST_FIRST(&daemon->dropped));) {
        struct user *user = connection->user;
        SLIST_REMOVE_HEAD(&daemon->dropped, dropped_link);
        LIST_REMOVE(connection, link);
        if (connection->role != BINGO__ROLE__WATCHER)
            LIST_REMOVE(connection, dealer_link);
        daemon->on_close(connection);
        end_input(connection);
        user->queued -= (int64_t)connection->output->len;
        if (--user->connections == 0) {
            LIST_REMOVE(user, link);
            g_free(user);
        }
        close(connection->fd);
        g_string_free(connection->input, TRUE);
        g_string_free(connection->output, TRUE);
        g_free(connection);
    }
}

static void frame_signal(GString *frame, Bingo__Message__BodyCase kind)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    message.body_case = kind;
    message.heartbeat = &message_empty; /* the same member of the union as changed */
    message_frame(frame, &message.base);
}

void connections_announce_change(struct daemon *daemon)
{
    g_autoptr(GString) frame = g_string_new(NULL);
    struct connection *connection;
    frame_signal(frame, BINGO__MESSAGE__BODY_CHANGED);
    LIST_FOREACH(connection, &daemon->connections, link)
        if (connection->wants_changes)
            connection_write(connection, frame);
}

void connections_resume(struct daemon *daemon)
{
    struct connection *connection;
    LIST_FOREACH(connection, &daemon->connections, link)
        if (connection->waiting && !connection->dropped)
            handle_frame(connection);
}

void connections_tick(struct daemon *daemon, int64_t now)
{
    g_autoptr(GString) heartbeat = g_string_new(NULL);
    struct connection *connection;
    frame_signal(heartbeat, BINGO__MESSAGE__BODY_HEARTBEAT);
    LIST_FOREACH(connection, &daemon->connections, link) {
        const bool mid_frame = !connection->greeted || connection->input->len > 0;
        if (connection->output->len > 0) {
            if (now - connection->output_since_ms > daemon_limit(daemon, STALL_MS))
                connection_drop(connection, "it has stopped reading");
        } else if (mid_frame && !connection->waiting &&
                   now - connection->input_since_ms > daemon_limit(daemon, FRAME_MS)) {
            connection_reject(connection, "the frame took too long");
        } else if (connection->greeted && !connection->was_sent) {
            connection_write(connection, heartbeat);
        }
        connection->was_sent = false;
    }
}

void connections_finish(struct daemon *daemon)
{
    struct connection *connection;
    LIST_FOREACH(connection, &daemon->connections, link)
        connection_drop(connection, NULL);
    connections_reap(daemon);
}
