/* Finds the daemon that a command should use, and connects to it. */
#pragma once

#include <sys/un.h>

#include "common/util/error.h"

/* Which daemon a user asked for. Zeroed, it is $BINGO_SOCKET or else the usual one. */
struct connect_options {
    const char *socket;    /* this one, which is never started */
    bool user;             /* the user's own, and not the system's */
    bool wait;             /* for a display: do not fail while there is no daemon */
    void (*on_slow)(void); /* if not NULL, called when the daemon is slow to greet */
};

enum connect_place {
    CONNECT_ANY, /* the user's running daemon, else the system's, else the user's, started */
    CONNECT_USER,
    CONNECT_FIXED,
};

/* After its first success, a connector always goes back to the same daemon, so that a reconnection
 * finds the same games. */
struct connector {
    enum connect_place place;
    const char *fixed;
    void (*on_slow)(void);
    struct sockaddr_un address; /* the last one tried */
    bool absent;                /* no daemon was there */
    bool busy; /* the failure is temporary: a daemon is there, starting or leaving */
};

void connect_init(struct connector *connector, struct connect_options options);

/* One attempt. Returns a non-blocking socket, or -1. */
int connect_daemon(struct connector *connector, bool may_start, struct error *err);

/* Where the last daemon to use a state folder listened, or NULL. The caller frees it. */
char *connect_recorded_socket(const char *state_dir);
