#include "bingoctl/http/server.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/listener.h>
#include <glib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>

#include "common/util/clock.h"
#include "common/util/i18n.h"

enum {
    SPARE_FDS = 32, /* for the daemon, and for turning people away */
    ACCEPT_PAUSE_MS = 100,
    MOST_UNREAD = 4 * LIMIT_WEB_HEADERS, /* beside a request's body */
};

void visitor_drop(struct visitor *visitor)
{
    visitor->streaming = false;
    visitor->dropped = true;
    event_active(visitor->deadline, EV_TIMEOUT, 0);
}

/* evhttp's own timeout starts again with every byte, so a trickle could keep a place for ever. */
static void extend_deadline(struct visitor *visitor)
{
    const struct timeval patience = clock_interval(visitor->server->patience_ms);
    evtimer_add(visitor->deadline, &patience);
}

/* evhttp goes on reading while it waits for a reply to be taken. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *data)
{
    struct visitor *visitor = data;

    if (change->n_added > 0 &&
        evbuffer_get_length(input) > MOST_UNREAD + visitor->server->guard->max_body)
        visitor_drop(visitor);
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change, void *data)
{
    struct visitor *visitor = data;
    visitor->server->queued += change->n_added - change->n_deleted;
    visitor->queued = evbuffer_get_length(output);
}

static void visitor_free(struct visitor *visitor)
{
    bufferevent_decref(visitor->socket);
    event_free(visitor->deadline);
    g_free(visitor->pass);
    g_free(visitor);
}

static void on_close(struct evhttp_connection *connection, void *data)
{
    struct visitor *visitor = data;
    struct server *server = visitor->server;
    (void)connection;
    /* evhttp frees a request with its connection, unless it has already parted the two. */
    if (visitor->held && !evhttp_request_get_connection(*visitor->held))
        evhttp_request_free(*visitor->held);
    if (visitor->held)
        *visitor->held = NULL;
    evbuffer_remove_cb(bufferevent_get_input(visitor->socket), on_input, visitor);
    evbuffer_remove_cb(bufferevent_get_output(visitor->socket), on_output, visitor);
    server->visitors[visitor->fd] = NULL;
    server->queued -= visitor->queued;
    server->count--;
    visitor_free(visitor);
}

static void admit(struct visitor *visitor, struct evhttp_connection *connection)
{
    static const char full[] = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\n"
                               "Connection: close\r\nContent-Length: 0\r\n\r\n";
    struct server *server = visitor->server;

    visitor->connection = connection;
    visitor->fd = bufferevent_getfd(visitor->socket);
    if (server->fd_end <= visitor->fd)
        server->visitors = g_renew(struct visitor *, server->visitors, (size_t)visitor->fd + 1);
    while (server->fd_end <= visitor->fd)
        server->visitors[server->fd_end++] = NULL;
    server->visitors[visitor->fd] = visitor;
    evhttp_connection_set_closecb(connection, on_close, visitor);
    evbuffer_add_cb(bufferevent_get_input(visitor->socket), on_input, visitor);
    evbuffer_add_cb(bufferevent_get_output(visitor->socket), on_output, visitor);
    extend_deadline(visitor);
    if (++server->count > server->capacity) {
        send(visitor->fd, full, sizeof full - 1, MSG_NOSIGNAL);
        evhttp_connection_free(connection);
    }
}

static void on_deadline(evutil_socket_t fd, short what, void *data)
{
    struct visitor *visitor = data;
    void *connection = NULL;
    (void)fd, (void)what;
    if (visitor->connection) {
        evhttp_connection_free(visitor->connection);
        return;
    }
    bufferevent_getcb(visitor->socket, NULL, NULL, NULL, &connection);
    if (connection)
        admit(visitor, connection);
    else
        visitor_free(visitor);
}

/* evhttp 2.1 has no callback for a new connection. It only asks for a socket, before the connection
 * exists. So we fire the deadline at once: on_deadline runs before any input is read, and finds the
 * connection as the argument that evhttp has given to the socket's callbacks. */
static struct bufferevent *on_accept(struct event_base *base, void *server)
{
    struct visitor *visitor = g_new0(struct visitor, 1);
    visitor->server = server;
    visitor->socket = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    visitor->deadline = evtimer_new(base, on_deadline, visitor);
    bufferevent_incref(visitor->socket);
    event_active(visitor->deadline, EV_TIMEOUT, 0);
    return visitor->socket;
}

struct visitor *server_visitor(const struct server *server, struct evhttp_request *request)
{
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    return server->visitors[bufferevent_getfd(evhttp_connection_get_bufferevent(connection))];
}

static void on_request(struct evhttp_request *request, void *data)
{
    const struct server *server = data;
    struct visitor *visitor = server_visitor(server, request);
    /* Extending the deadline would cancel the drop. evhttp frees the request with its connection.
     */
    if (visitor->dropped)
        return;
    extend_deadline(visitor);
    if (guard_admit(server->guard, server->address, request))
        server->handle(request, server->context);
}

static void on_pause_end(evutil_socket_t fd, short what, void *listener)
{
    (void)fd, (void)what;
    evconnlistener_enable(listener);
}

/* Out of descriptors, the listener would spin. */
static void on_accept_error(struct evconnlistener *listener, void *unused)
{
    const struct timeval pause = clock_interval(ACCEPT_PAUSE_MS);
    (void)unused;
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, on_pause_end, listener,
                    &pause);
}

static uint32_t make_room(uint32_t capacity)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        getrlimit(RLIMIT_NOFILE, &limit);
    return (uint32_t)MIN(capacity, MAX(limit.rlim_cur, SPARE_FDS + 1) - SPARE_FDS);
}

bool server_open(struct server *server, struct event_base *base, struct address *address,
                 uint32_t capacity, struct error *err)
{
    struct evconnlistener *listener = evconnlistener_new_bind(
        base, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE,
        SOMAXCONN, &address->socket.any, (int)address->size);
    if (!listener)
        return error_set(err, CODE_SYSTEM,
                         _("cannot listen on %s: %s; choose another address with {--listen}"),
                         address->given, strerror(errno));
    getsockname(evconnlistener_get_fd(listener), &address->socket.any, &address->size);

    server->address = address;
    server->capacity = make_room(capacity);
    server->http = evhttp_new(base);
    evhttp_set_max_headers_size(server->http, LIMIT_WEB_HEADERS);
    evhttp_set_max_body_size(server->http, (ev_ssize_t)server->guard->max_body);
    evhttp_set_bevcb(server->http, on_accept, server);
    evhttp_set_gencb(server->http, on_request, server);
    evhttp_bind_listener(server->http, listener);
    evconnlistener_set_error_cb(listener, on_accept_error);
    return true;
}

void server_close(struct server *server)
{
    if (server->http)
        evhttp_free(server->http);
    g_free(server->visitors);
}

void server_hold(struct server *server, struct evhttp_request *request,
                 struct evhttp_request **slot)
{
    *slot = request;
    server_visitor(server, request)->held = slot;
}

struct evhttp_request *server_take(struct server *server, struct evhttp_request **slot)
{
    struct evhttp_request *request = *slot;
    if (request)
        server_visitor(server, request)->held = NULL;
    *slot = NULL;
    return request;
}
