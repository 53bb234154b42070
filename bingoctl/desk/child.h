/* This program, run again beside the event loop and never through a shell. */
#pragma once

#include <event2/event.h>
#include <glib.h>

#include "common/util/error.h"

struct children {
    struct event_base *base;
    char **environment;
    GList *running;
};

struct child {
    struct children *children;
    GPid pid;
    GString *out;
    GString *err;
    struct event *pipes[2];
    bool cut;   /* it printed more than is kept */
    bool ended; /* and then status is its exit status, or -1 */
    int status;
    void (*hear)(struct child *child);
    void *context;
};

/* Starts bingoctl with these words in a folder. hear is called after each piece of its stdout, and
 * once more when it has ended, after which the child is freed. It does not outlive the desk, and
 * reads no file outside confinement, which is a folder's real path, or "" for none at all. */
struct child *child_start(struct children *children, const char *folder, const char *confinement,
                          char **words, void (*hear)(struct child *child), void *context,
                          struct error *err);

/* Ends it and waits for that. hear is called as at any other end. */
void child_stop(struct child *child);

/* The lines of its stderr, without the program's name. Free them with g_strfreev. */
char **child_notes(const struct child *child);
