/* The load client: one thread that holds a server's watchers, has one message published, and reads
 * until each watcher has it. Every server is measured with this same code. A crowd is a process of
 * its own, so that several fit within the limit on descriptors. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "tests/bench/endpoint.h"

/* One message on its way to everybody. */
struct round {
    uint64_t key;  /* the action's, for bingod */
    char mark[32]; /* a watcher has the message once it reads these bytes */
    size_t mark_size;
    char payload[8192]; /* what to publish; and afterwards, what a watcher read */
    size_t payload_size;
    double seconds;
};

/* How to talk to one kind of server. Those that return a socket wait until it is ready for use. */
struct dialect {
    int (*connect_publisher)(const struct endpoint *server);
    int (*connect_watcher)(const struct endpoint *server);
    void (*word_request)(GString *request, const struct round *round);
};

struct crowd {
    int fd;
};

/* Returns once all the watchers are connected. */
struct crowd crowd_gather(const struct dialect *dialect, const struct endpoint *server,
                          int watchers);

/* Sets the time from sending the request until the last watcher has the message. */
void crowd_play(struct crowd crowd, struct round *round);
