/* `bingo desk` in the folder "desk" of a sandbox, and requests to it. */
#pragma once

#include "tests/support/sandbox.h"

struct desk {
    struct job *job;
    const char *secret;
    int port;
    int display_port;
};

/* Starts it and waits until it serves. The functions below talk to the one started last. */
struct desk start_desk(const char *address);

/* The whole answer to a request such as "GET /api/state", perhaps with more header lines. */
char *ask(const char *secret, const char *request, const char *body);
char *ask_with(const char *secret, const char *request, const char *headers, const char *body);

/* Repeats a task until it has its result. members has ' for ", and with key NULL gets a new key. */
char *carry_out(const char *secret, const char *route, const char *key, const char *members);

/* A text in the first JSON object of an answer. */
char *text_of(const char *json, const char *key);

/* The port of a link that the desk gives. */
int port_of(const char *url);
