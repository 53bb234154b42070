/* The socket that clients connect to. */
#pragma once

#include <sys/un.h>

#include "bingod/net/daemon.h"

/* Zeroed, it is closed. */
struct listener {
    struct daemon *daemon;
    struct evconnlistener *acceptor;
    struct event *retry;
    struct sockaddr_un address;
    bool owns_path; /* false for a socket from systemd, which must outlive the daemon */
    bool starved;
};

/* Takes systemd's socket if there is one, else listens at path, or at the user's usual place if
 * that is NULL. A socket that a dead daemon left is replaced. */
bool listener_open(struct listener *listener, struct daemon *daemon, const char *path,
                   struct error *err);
void listener_close(struct listener *listener);
