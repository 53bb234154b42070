/* From a frame to the function that handles it, and back to a reply. */
#pragma once

#include "bingod/net/connection.h"
#include "common/wire/refusal.h"

struct request {
    struct daemon *daemon;
    struct connection *connection;
    const Bingo__Request *body;
    struct pool *pool; /* lasts until the reply is sent */
    Bingo__Reply *reply;
};

/* A handler returns true, with or without a reply's body; or false, with err and nothing changed.
 */
typedef bool request_handler(struct request *request, struct error *err);

/* Not a refusal: the request is handled again, from the start, once a deck has loaded. */
#define ERROR_MUST_WAIT (-1)

/* Gives the reply a body and returns it: REPLY(request, SESSION, session) = summary. */
#define REPLY(request, kind, field)                                                                \
    ((request)->reply->body_case = BINGO__REPLY__BODY_##kind, (request)->reply)->field

struct route {
    request_handler *handler;
    Bingo__Role least_role;
};

/* Handles one frame's contents, with a route for each kind of request. False if it must wait. */
bool request_handle(struct connection *connection, const struct route *routes, size_t route_count,
                    const void *bytes, size_t size);

static inline uid_t request_uid(const struct request *request)
{
    return request->connection->user->uid;
}

/* The id that a list's rows must be below. */
static inline int64_t request_page_start(const Bingo__Page *page)
{
    return page && page->before > 0 && page->before < INT64_MAX ? (int64_t)page->before : INT64_MAX;
}
