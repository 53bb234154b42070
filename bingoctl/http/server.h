/* evhttp, with the limits that it lacks: on connections, on their time and on their buffers. */
#pragma once

#include <event2/event.h>
#include <event2/http.h>

#include "bingoctl/http/guard.h"

/* One connection. */
struct visitor {
    struct server *server;
    struct bufferevent *socket;
    struct evhttp_connection *connection; /* NULL until evhttp has set it up */
    struct event *deadline;
    struct evhttp_request **held; /* see server_hold */
    int fd;
    size_t queued; /* output that the kernel has not taken */
    bool streaming;
    int audience; /* which of the server's broadcasts its stream gets */
    void *pass;   /* the handler's copy of the request's keys; freed with the visitor */
    bool dropped;
};

typedef void request_handler(struct evhttp_request *request, void *context);

struct server {
    const struct guard *guard;
    request_handler *handle; /* gets only the requests that the guard admits */
    void *context;
    int patience_ms; /* for a request to come, and for output to be taken */

    /* The rest is filled in from server_open on. */
    const struct address *address;
    struct evhttp *http;
    struct visitor **visitors; /* by descriptor, with gaps */
    int fd_end;                /* past the highest descriptor so far */
    uint32_t count;
    uint32_t capacity;
    size_t queued;
};

/* Listens, and writes the port that it got into address, which must outlast the server. Raises the
 * limit on descriptors to fit capacity connections, or else lowers the capacity. Close the server
 * even if this fails. */
bool server_open(struct server *server, struct event_base *base, struct address *address,
                 uint32_t capacity, struct error *err);
void server_close(struct server *server);

struct visitor *server_visitor(const struct server *server, struct evhttp_request *request);

/* Keeps the request in a slot, to be answered later. If its connection goes first, the slot is set
 * to NULL. server_take empties the slot, and returns what is still to be answered. */
void server_hold(struct server *server, struct evhttp_request *request,
                 struct evhttp_request **slot);
struct evhttp_request *server_take(struct server *server, struct evhttp_request **slot);

/* Closes a connection once the current callback has returned. */
void visitor_drop(struct visitor *visitor);
