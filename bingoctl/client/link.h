/* A connection to the daemon. If fd is -1 after a failure, the connection was lost. Otherwise the
 * daemon refused the request, and the link can still be used. */
#pragma once

#include <glib.h>

#include "bingoctl/client/connect.h"
#include "common/wire/refusal.h"

struct link {
    struct connector connector;
    Bingo__Role role;
    bool wants_changes;

    int fd;
    uint32_t uid;  /* ours, as the daemon sees it */
    bool outdated; /* the daemon is of an earlier release, so most requests fail unsent */
    uint64_t last_id;
    int64_t heard_ms; /* when the daemon last sent anything */
    GString *input;   /* both NULL while the link is closed */
    GString *pushed;  /* frames that came while a reply was awaited */
};

/* Prepares a link, closed. */
void link_init(struct link *link, struct connect_options options, Bingo__Role role);

/* Gives a closed link a connected socket, without a greeting. */
void link_attach(struct link *link, int fd);

/* Connects and greets, starting the user's daemon if that is needed and allowed. */
bool link_connect(struct link *link, bool may_start, struct error *err);

/* link_init and link_connect, starting a daemon if need be. Close the link even if this fails. */
bool link_open(struct link *link, struct connect_options options, Bingo__Role role,
               struct error *err);

void link_close(struct link *link);

/* Connecting without waiting: link_start makes one attempt and says hello, and link_poll_welcome,
 * which is called whenever fd is readable, sets greeted once the daemon has answered. */
bool link_start(struct link *link, bool may_start, struct error *err);
bool link_poll_welcome(struct link *link, bool *greeted, struct error *err);

/* A request with one body: REQUEST(FIND, find = &find). */
#define REQUEST(kind, body)                                                                        \
    (&(Bingo__Request){.base = PROTOBUF_C_MESSAGE_INIT(&bingo__request__descriptor),               \
                       .body_case = BINGO__REQUEST__BODY_##kind,                                   \
                       .body})

/* Sends a request and waits for its reply, which lives in the pool and has the body that answers
 * that kind of request. NULL for a refusal, or when the daemon goes away or falls silent. */
const Bingo__Reply *link_ask(struct link *link, Bingo__Request *request, struct pool *pool,
                             struct error *err);

/* Sends a request without waiting. Its reply, which nobody has checked, comes from link_receive in
 * its turn among the other messages, unless the connection is lost. */
void link_post(struct link *link, Bingo__Request *request);

/* link_open, link_ask and link_close, for a command that has only the one request. */
const Bingo__Reply *link_ask_once(struct connect_options options, Bingo__Role role,
                                  Bingo__Request *request, struct pool *pool, struct error *err);

/* Takes the next message that the daemon sent unasked, without waiting; NULL if there is none.
 * Heartbeats only count as signs of life. */
bool link_receive(struct link *link, struct pool *pool, const Bingo__Message **message,
                  struct error *err);

/* How long fd may stay unreadable before link_receive has to be called, to notice the silence. */
int link_patience_ms(const struct link *link);

/* Which sessions a command can act on, when it is not given an id. */
enum {
    FIND_OPEN = 1 << BINGO__STATE__OPEN,
    FIND_UNCLOSED = FIND_OPEN | 1 << BINGO__STATE__FINISHED,
    FIND_CLOSED = 1 << BINGO__STATE__CLOSED,
    FIND_ANY = FIND_UNCLOSED | FIND_CLOSED,
};

/* The session that an operand names: an id, a name, or NULL for the newest. A host's link finds
 * only what its user may change. */
const Bingo__Session *link_find(struct link *link, const char *operand, unsigned states,
                                struct pool *pool, struct error *err);

/* Whether the newest session that an operand names has expired. Only then is err set, to say so. */
bool link_find_expired(struct link *link, const char *operand, struct error *err);

/* Whether an operand is a session's id, and which. */
bool link_operand_is_id(const char *operand, uint64_t *id);
