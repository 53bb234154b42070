/* Puts phones' questions to the daemon without waiting for it. Those that come while it is busy go
 * together in the next request, so a crowd costs it few commits and holds up no stream. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "bingoctl/client/follower.h"
#include "bingoctl/http/server.h"
#include "bingoctl/web/pass.h"

enum purpose {
    FOR_SEAT,      /* or a claim */
    FOR_BOOK,      /* in place of the message's question */
    FOR_SILENCE,   /* the same */
    FOR_STREAM,    /* which is about to begin */
    FOR_ROLL_CALL, /* of a stream that is open; it has no request */
};

struct question {
    struct evhttp_request *request; /* NULL once its phone has gone */
    enum purpose purpose;
    Bingo__Question message;
    struct pass pass;
    char name[LIMIT_NAME + 1];
    char address[INET6_ADDRSTRLEN];
    int fd; /* of a roll call's stream */
};

/* Zeroed, there are none. */
struct questions {
    GQueue claims; /* of struct question; these go first */
    GQueue others;
    GQueue sent;
    bool awaiting; /* a reply, even if only for the lobby */
    bool lobby_due;
    int64_t lobby_asked_ms;
    json_t *lobby; /* the last event about it, or NULL */
};

/* A question about the holder of a pass. The caller frees it, or hands it on. */
struct question *question_new(enum purpose purpose, const struct pass *pass);

/* Takes over a question, and holds its request if it has one. */
void questions_add(struct questions *questions, struct server *server,
                   struct evhttp_request *request, struct question *question);

/* Sends the next of them, unless a reply is awaited. Returns whether it has used the link. */
bool questions_send(struct questions *questions, struct link *link);

/* Takes the next of those that were sent or, with all, of any. NULL if there is none; else the
 * caller answers it, unless its request is NULL, and frees it. */
struct question *questions_take(struct questions *questions, struct server *server, bool all);
