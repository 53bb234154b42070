/* One client: its frames in, and its messages out. */
#pragma once

#include <event2/event_struct.h>
#include <glib.h>
#include <sys/types.h>

#include "bingod/net/daemon.h"

/* The totals over all connections of one uid, to which the limits for a user apply. */
struct user {
    LIST_ENTRY(user) link;
    uid_t uid;
    int64_t connections;
    int64_t gathered; /* bytes of input */
    int64_t queued;   /* bytes of output */
};

struct connection {
    struct daemon *daemon;
    struct user *user;
    int fd;
    pid_t pid;
    bool dropped;
    bool was_sent; /* whether anything was sent since the last tick */
    bool waiting;  /* its request is in input, to be handled again once a deck has loaded */
    bool greeted;
    bool wants_changes;
    Bingo__Role role;

    GString *input;  /* the frame being read */
    GString *output; /* what the socket would not take */
    int64_t input_since_ms;
    int64_t output_since_ms;

    /* For the daemon's on_close to free. */
    struct subscriber *subscriber;
    struct offer *offer;
    struct viewer *viewer;
    LIST_ENTRY(connection) link;
    LIST_ENTRY(connection) dealer_link;
    SLIST_ENTRY(connection) dropped_link;
    struct event readable;
    struct event writable;
};

/* Takes over a non-blocking socket. NULL if the user has too many, and it was turned away. */
struct connection *connection_accept(struct daemon *daemon, int fd, uid_t uid);

/* Sets a connection's role. This happens once, at the hello. */
void connection_take_role(struct connection *connection, Bingo__Role role);

/* Sends whole frames without waiting. A peer that has fallen too far behind is dropped. */
void connection_write(struct connection *connection, const GString *frames);
void connection_send(struct connection *connection, const Bingo__Message *message);

/* Sends a reply, as a refusal unless err is NULL. */
void connection_reply(struct connection *connection, Bingo__Reply *reply, const struct error *err);

/* Both tell a peer why it is being dropped, and drop it. */
void connection_reject(struct connection *connection, const char *fault);
void connection_turn_away(struct connection *connection, const struct error *err);

/* Ends a connection. It stays in its lists until the loop's next turn, so this is safe anywhere.
 * reason is for the log; NULL when the peer simply left. */
void connection_drop(struct connection *connection, const char *reason);

/* Whether the peer's user may change what belongs to owner. */
static inline bool connection_may_change(const struct connection *connection, uid_t owner)
{
    return connection->user->uid == owner || connection->user->uid == 0;
}

/* Sends Message.changed to those who asked for it. */
void connections_announce_change(struct daemon *daemon);

/* Handles the requests that were waiting for a deck. */
void connections_resume(struct daemon *daemon);

/* Sends heartbeats, and drops peers that are stuck in reading or writing. */
void connections_tick(struct daemon *daemon, int64_t now);

/* Frees the dropped connections. */
void connections_reap(struct daemon *daemon);

void connections_finish(struct daemon *daemon);
