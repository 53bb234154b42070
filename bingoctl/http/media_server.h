/* Serves pictures and clips by their hashes, fetching each from the daemon when it is first asked
 * for. Only those who were given one know its hash. */
#pragma once

#include <event2/http.h>
#include <glib.h>

#include "bingoctl/client/link.h"
#include "bingoctl/http/kept.h"
#include "bingoctl/http/server.h"

/* Zeroed, it is empty. */
struct media_server {
    struct kept kept; /* by hash */
    GQueue waiting;   /* for those that are being fetched, one at a time */
    /* While any wait. It is a connection of its own, so that no event is held up by a picture. */
    struct link link;
    struct event *news;
    bool greeted;
};

/* Asks the daemon at the other end of that link, if need be and if the link is open. */
void media_server_serve(struct media_server *server, const struct link *beside, struct server *http,
                        struct evhttp_request *request, const char *hash);

/* Answers those that still wait, so call it before their server is closed. */
void media_server_close(struct media_server *server);

/* Answers with a medium, which the browser may keep for good. NULL is one that is not
 * found. */
void media_server_reply(struct evhttp_request *request, GBytes *medium);
