/* A hall full of phones on one `web`, each with a stream and at most one request under way. */
#pragma once

#include <glib.h>

#include "tests/soak/browser.h"

struct phone {
    char cookie[64]; /* a header */
    int stream;      /* -1 while it is away */
    int request;     /* -1 unless one is under way */
    GString *answer;
    char tail[64]; /* the last bytes of the stream */
    bool has_heard;
};

struct phones {
    struct phone *all;
    int count;
    int port;
    int epoll;
    int unanswered;
    int unaware;
    const char *awaited;
};

void phones_init(struct phones *phones, int count, int port);
void phones_free(struct phones *phones);

void phones_subscribe(struct phones *phones, struct phone *phone);

/* Ends its stream, with a goodbye or with a reset. */
void phones_leave(struct phone *phone, bool politely);

void phones_ask(struct phones *phones, struct phone *phone, const char *request,
                const json_t *body);

/* From now on, every stream has yet to bring this text, which is shorter than a tail. */
void phones_expect(struct phones *phones, const char *text);

/* Reads until all have heard what is expected and every request has its answer. A stream that the
 * server ends fails the test. */
void phones_await(struct phones *phones);

/* The answer to its last request. */
struct answer phones_answer(struct phone *phone);
