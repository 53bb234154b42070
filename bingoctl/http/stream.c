#include "bingoctl/http/stream.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/keyvalq_struct.h>
#include <netinet/tcp.h>
#include <sys/queue.h>

static int collect(const char *bytes, size_t size, void *out)
{
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

void stream_pack(GString *out, json_t *event)
{
    g_string_append(out, "data: ");
    json_dump_callback(event, collect, out, JSON_COMPACT);
    g_string_append(out, "\n\n");
    json_decref(event);
}

/* Writes straight to the socket, and queues only what the kernel will not take. */
static void stream_write(struct visitor *visitor, const char *bytes, size_t size)
{
    const ssize_t sent = visitor->queued ? 0 : send(visitor->fd, bytes, size, MSG_NOSIGNAL);
    const size_t left = sent > 0 ? size - (size_t)sent : size;
    if (left == 0)
        return;
    if (visitor->queued > LIMIT_WEB_QUEUE || visitor->server->queued > LIMIT_WEB_ALL_QUEUES)
        visitor_drop(visitor);
    else
        bufferevent_write(visitor->socket, bytes + size - left, left);
}

void stream_send(struct visitor *visitor, const GString *events)
{
    stream_write(visitor, events->str, events->len);
}

void stream_broadcast(struct server *server, int audience, const char *bytes, size_t size)
{
    for (int fd = 0; fd < server->fd_end; fd++)
        if (server->visitors[fd] && server->visitors[fd]->streaming &&
            server->visitors[fd]->audience == audience)
            stream_write(server->visitors[fd], bytes, size);
}

static void on_end(struct bufferevent *socket, short what, void *visitor)
{
    (void)socket, (void)what;
    visitor_drop(visitor);
}

static void set_option(int fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

/* evhttp keeps the unanswered request, and frees it with the connection. */
static void take_over(struct visitor *visitor)
{
    visitor->streaming = true;
    event_del(visitor->deadline);
    bufferevent_setcb(visitor->socket, NULL, NULL, on_end, visitor);
    bufferevent_set_timeouts(visitor->socket, NULL, NULL);
    bufferevent_enable(visitor->socket, EV_READ | EV_WRITE);
    set_option(visitor->fd, IPPROTO_TCP, TCP_NODELAY, 1);
    /* A phone that goes out of range closes nothing, and the kernel would queue megabytes. */
    set_option(visitor->fd, IPPROTO_TCP, TCP_USER_TIMEOUT, visitor->server->patience_ms);
    set_option(visitor->fd, SOL_SOCKET, SO_SNDBUF, 64 * KIB);
}

void stream_begin(struct server *server, struct evhttp_request *request, const GString *opening)
{
    struct visitor *visitor = server_visitor(server, request);
    const struct evkeyval *header;
    g_autoptr(GString) out = g_string_new(NULL);

    /* The body ends with the connection, so an event needs no framing of its own. */
    g_string_append(out, "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
                         "Cache-Control: no-store\r\nConnection: close\r\n"
                         "X-Accel-Buffering: no\r\n");
    TAILQ_FOREACH(header, evhttp_request_get_output_headers(request), next)
        g_string_append_printf(out, "%s: %s\r\n", header->key, header->value);
    /* The request lasts as long as the stream, and would keep its headers in memory. */
    evhttp_clear_headers(evhttp_request_get_output_headers(request));
    g_string_append_printf(out, "\r\n%s", opening->str);
    take_over(visitor);
    stream_write(visitor, out->str, out->len);
}
