/* This program, run again beside the event loop and never through a shell. */
#pragma once

#include <event2/event.h>
#include <glib.h>
#include <jansson.h>

#include "common/util/error.h"

struct children {
    struct event_base *base;
    char **environment;
    const char *folder; /* the desk's own */
    GList *running;
};

struct child {
    struct children *children;
    GPid pid;
    GString *out;
    struct event *pipe; /* its stdout */
    bool cut;           /* it printed more than is kept */
    bool ended;         /* and then status is its exit status, or -1 */
    int status;
    void (*hear)(struct child *child);
    void *context;
};

struct child_order {
    const char *folder;      /* in which it runs */
    const char *confinement; /* the real path of the one folder that it may read, or "" for none */
    char **words;
    const json_t *names; /* what its messages call each file (labels.h), or NULL */
    /* Called after each piece of its stdout, and once more when it has ended. It is then freed. */
    void (*hear)(struct child *child);
    void *context;
};

/* Starts bingoctl, which words its messages for the desk and does not outlive it. */
struct child *child_start(struct children *children, const struct child_order *order,
                          struct error *err);

/* Ends it and waits for that. hear is called as at any other end. */
void child_stop(struct child *child);

/* The "error" of the last JSON object that it printed, or NULL. The caller frees it. */
json_t *child_error(const struct child *child);
