#include "tests/bench/crowd.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/bench/process.h"

enum {
    EVENTS_AT_ONCE = 1024,
    PATIENCE_MS = 20000,
};

struct members {
    int publisher;
    int epoll;
    int count;
    struct watcher {
        int fd;
        bool has_it;
    } * watchers;
};

/* Reads once from each watcher that is ready. Returns how many were, and lowers waiting. */
static int read_ready(const struct members *members, int timeout_ms, struct round *round,
                      int *waiting)
{
    struct epoll_event events[EVENTS_AT_ONCE];
    const int ready = epoll_wait(members->epoll, events, EVENTS_AT_ONCE, timeout_ms);
    for (int i = 0; i < ready; i++) {
        struct watcher *watcher = events[i].data.ptr;
        char bytes[sizeof round->payload];
        const ssize_t got = read(watcher->fd, bytes, sizeof bytes);
        need(got > 0, "a watcher was dropped");
        if (watcher->has_it || !memmem(bytes, (size_t)got, round->mark, round->mark_size))
            continue;
        watcher->has_it = true;
        if (--*waiting == 0)
            memcpy(round->payload, bytes, round->payload_size = (size_t)got);
    }
    return ready;
}

/* Heartbeats and replies that came since the last round are not this round's work. */
static void drain(const struct members *members, struct round *round)
{
    char reply[sizeof round->payload];
    int waiting = members->count;
    while (recv(members->publisher, reply, sizeof reply, MSG_DONTWAIT) > 0)
        continue;
    for (int i = 0; i < members->count; i++)
        members->watchers[i].has_it = false;
    while (read_ready(members, 0, round, &waiting) > 0)
        need(waiting == members->count, "a watcher had the message before it was sent");
}

static void play(const struct members *members, const struct dialect *dialect, struct round *round)
{
    GString *request = g_string_new(NULL);
    dialect->word_request(request, round);
    drain(members, round);

    const double start = seconds_now();
    socket_send(members->publisher, request->str, request->len);
    for (int waiting = members->count; waiting > 0;) {
        read_ready(members, PATIENCE_MS, round, &waiting);
        need(seconds_now() - start < PATIENCE_MS / 1e3, "%d watchers got no message", waiting);
    }
    round->seconds = seconds_now() - start;
    g_string_free(request, TRUE);
}

static void serve(int orders, const struct dialect *dialect, const struct endpoint *server,
                  int count)
{
    const struct members members = {
        .publisher = dialect->connect_publisher(server),
        .epoll = epoll_create1(0),
        .count = count,
        .watchers = g_new0(struct watcher, (size_t)count),
    };
    for (struct watcher *watcher = members.watchers; watcher < members.watchers + count;
         watcher++) {
        struct epoll_event event = {.events = EPOLLIN, .data.ptr = watcher};
        watcher->fd = dialect->connect_watcher(server);
        need(epoll_ctl(members.epoll, EPOLL_CTL_ADD, watcher->fd, &event) == 0, "epoll: %m");
    }
    socket_send(orders, "ready", 5);
    for (struct round round; read(orders, &round, sizeof round) == sizeof round;) {
        play(&members, dialect, &round);
        socket_send(orders, &round, sizeof round);
    }
    g_free(members.watchers);
}

struct crowd crowd_gather(const struct dialect *dialect, const struct endpoint *server,
                          int watchers)
{
    int ends[2];
    char word[8];
    need(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0, "socketpair: %m");
    if (process_fork() == 0) {
        serve(ends[1], dialect, server, watchers);
        _exit(0);
    }
    close(ends[1]);
    need(read(ends[0], word, sizeof word) > 0, "the watchers could not all connect");
    return (struct crowd){ends[0]};
}

void crowd_play(struct crowd crowd, struct round *round)
{
    socket_send(crowd.fd, round, sizeof *round);
    need(read(crowd.fd, round, sizeof *round) == sizeof *round, "the load client failed");
}
