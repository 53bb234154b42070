/* A client inside the test, for what no command would send. It talks to $BINGO_SOCKET, and lasts
 * until the teardown of a PEER_TEST. */
#pragma once

#include <glib.h>

#include "bingoctl/client/follower.h"
#include "tests/support/sandbox.h"

#define PEER_TEST(test) cmocka_unit_test_setup_teardown(test, sandbox_setup, peer_teardown)
int peer_teardown(void **state);

struct peer {
    struct link link;
    struct pool pool; /* holds all that it has heard */
    struct error err; /* of the last request that failed */
};

/* A connection that has said nothing yet. */
struct peer *peer_connect(void);

/* One that has been welcomed in a role. */
struct peer *peer_open(Bingo__Role role);

/* The reply, or NULL. */
const Bingo__Reply *peer_try(struct peer *peer, Bingo__Request *request);

/* The reply to a request that must succeed. */
const Bingo__Reply *peer_ask(struct peer *peer, Bingo__Request *request);

/* The code that a request is refused with; -1 if it succeeds. */
int peer_refusal(struct peer *peer, Bingo__Request *request);
#define assert_refused(peer, request, refusal)                                                     \
    assert_int_equal(peer_refusal(peer, request), BINGO__REFUSAL__##refusal)

#define assert_phone_refused(dealer, token, refusal)                                               \
    assert_int_equal(peer_ask_for_phone(dealer, token, false)->error->code,                        \
                     BINGO__REFUSAL__##refusal)

/* Sends bytes as they are, or as many as the daemon takes before it hangs up. */
void peer_send(struct peer *peer, const void *bytes, size_t size);

/* Appends what comes to heard, until the daemon hangs up. */
void peer_await_end(struct peer *peer, GString *heard);

/* Requests that live until the teardown. */
Bingo__Request *peer_act(uint64_t session, const Bingo__Action *action);
Bingo__Request *peer_follow(uint64_t session, bool console);

/* A dealer's answer to one phone, which takes a seat or else claims. */
const Bingo__Answer *peer_ask_for_phone(struct peer *dealer, const char *token, bool claim);

#define STATUS_REQUEST REQUEST(STATUS, status = &message_empty)
#define DRAW_REQUEST(session) peer_act(session, ACTION(DRAW, draw = ""))

/* Waits until `bingo status --json` has a key with that value. */
void await_status(const char *key, int value);

/* Runs SQL on the database in ./state, and returns the first value of its last row, or 0. */
int64_t query_database(const char *sql);
