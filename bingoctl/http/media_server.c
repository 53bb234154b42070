#include "bingoctl/http/media_server.h"

#include <event2/event.h>

#include "bingoctl/http/reply.h"
#include "common/limits.h"
#include "common/util/clock.h"
#include "common/util/hash.h"
#include "common/util/medium_type.h"

struct waiter {
    struct server *http;
    struct evhttp_request *request; /* NULL once its page has gone */
    char hash[HASH_HEX_SIZE];
};

void media_server_reply(struct evhttp_request *request, GBytes *medium)
{
    const char *type =
        medium ? medium_type(g_bytes_get_data(medium, NULL), g_bytes_get_size(medium)) : NULL;

    if (!type) {
        reply_not_found(request);
        return;
    }
    reply_header(request, "Cache-Control", "max-age=31536000, immutable");
    reply_bytes(request, type, medium);
}

static const char *first_hash(struct media_server *server)
{
    return ((const struct waiter *)g_queue_peek_head(&server->waiting))->hash;
}

static void answer_first(struct media_server *server)
{
    g_autofree struct waiter *waiter = g_queue_pop_head(&server->waiting);
    struct evhttp_request *request = server_take(waiter->http, &waiter->request);

    if (request)
        media_server_reply(request, kept_find(&server->kept, waiter->hash));
}

static void hang_up(struct media_server *server)
{
    while (server->waiting.length > 0)
        answer_first(server);
    if (server->news)
        link_close(&server->link);
    g_clear_pointer(&server->news, event_free);
}

/* Returns false if nobody is left to wait. */
static bool ask_next(struct media_server *server)
{
    while (server->waiting.length > 0 && kept_find(&server->kept, first_hash(server)))
        answer_first(server);
    if (server->waiting.length > 0)
        link_post(&server->link, REQUEST(READ_MEDIUM, read_medium = (char *)first_hash(server)));
    return server->waiting.length > 0;
}

/* Returns whether the connection is still of use. */
static bool take_news(struct media_server *server)
{
    SCOPED(pool) pool = {0};
    const Bingo__Message *message;

    if (!server->greeted)
        return link_poll_welcome(&server->link, &server->greeted, ERROR_IGNORED) &&
               (!server->greeted || ask_next(server));
    if (!link_receive(&server->link, &pool, &message, ERROR_IGNORED))
        return false;
    if (!message || message->body_case != BINGO__MESSAGE__BODY_REPLY)
        return true;
    const Bingo__Reply *reply = message->reply;
    if (reply->body_case == BINGO__REPLY__BODY_MEDIUM)
        kept_add(&server->kept, first_hash(server), reply->medium.data, reply->medium.len,
                 LIMIT_WEB_MEDIA);
    answer_first(server);
    return ask_next(server);
}

static void on_news(evutil_socket_t fd G_GNUC_UNUSED, short what, void *server)
{
    if (what == EV_TIMEOUT || !take_news(server))
        hang_up(server);
}

static bool dial(struct media_server *server, const struct link *beside, struct event_base *base)
{
    const struct timeval patience = clock_interval(LIMIT_SILENCE_MS);

    link_init(&server->link, (struct connect_options){0}, BINGO__ROLE__WATCHER);
    server->link.connector = beside->connector;
    server->greeted = false;
    if (beside->fd < 0 || !link_start(&server->link, false, ERROR_IGNORED))
        return false;
    server->news = event_new(base, server->link.fd, EV_READ | EV_PERSIST, on_news, server);
    event_add(server->news, &patience);
    return true;
}

void media_server_serve(struct media_server *server, const struct link *beside, struct server *http,
                        struct evhttp_request *request, const char *hash)
{
    struct event_base *base = evhttp_connection_get_base(evhttp_request_get_connection(request));

    if (kept_find(&server->kept, hash) || !hash_is_hex(hash) ||
        (!server->news && !dial(server, beside, base))) {
        media_server_reply(request, kept_find(&server->kept, hash));
        return;
    }
    struct waiter *waiter = g_new(struct waiter, 1);
    waiter->http = http;
    server_hold(http, request, &waiter->request);
    g_strlcpy(waiter->hash, hash, sizeof waiter->hash);
    g_queue_push_tail(&server->waiting, waiter);
}

void media_server_close(struct media_server *server)
{
    hang_up(server);
    kept_forget(&server->kept);
}
