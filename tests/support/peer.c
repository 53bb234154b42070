#include "tests/support/peer.h"

#include <errno.h>
#include <poll.h>
#include <sqlite3.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/util/clock.h"
#include "common/util/descriptors.h"

enum {
    DEADLINE_MS = 90000
};

static struct peer **peers;
static size_t peer_count;

int peer_teardown(void **state)
{
    for (size_t i = 0; i < peer_count; i++) {
        link_close(&peers[i]->link);
        pool_free(&peers[i]->pool);
    }
    g_free(peers);
    peers = NULL;
    peer_count = 0;
    return sandbox_teardown(state);
}

static struct peer *new_peer(Bingo__Role role)
{
    struct peer *peer = sandbox_keep(g_malloc0(sizeof *peer));
    peer->link =
        (struct link){.connector = {.place = CONNECT_FIXED, .fixed = getenv("BINGO_SOCKET")},
                      .role = role,
                      .fd = -1};
    peers = g_realloc_n(peers, peer_count + 1, sizeof(struct peer *));
    return peers[peer_count++] = peer;
}

struct peer *peer_connect(void)
{
    struct peer *peer = new_peer(BINGO__ROLE__WATCHER);
    link_attach(&peer->link, connect_daemon(&peer->link.connector, false, &peer->err));
    assert_true(peer->link.fd >= 0);
    return peer;
}

struct peer *peer_open(Bingo__Role role)
{
    struct peer *peer = new_peer(role);
    if (!link_connect(&peer->link, false, &peer->err))
        fail_msg("%s", peer->err.text);
    return peer;
}

const Bingo__Reply *peer_try(struct peer *peer, Bingo__Request *request)
{
    return link_ask(&peer->link, request, &peer->pool, &peer->err);
}

const Bingo__Reply *peer_ask(struct peer *peer, Bingo__Request *request)
{
    const Bingo__Reply *reply = peer_try(peer, request);
    if (!reply)
        fail_msg("%s", peer->err.text);
    return reply;
}

const Bingo__Answer *peer_ask_for_phone(struct peer *dealer, const char *token, bool claim)
{
    Bingo__Question question = BINGO__QUESTION__INIT;
    Bingo__Questions batch = BINGO__QUESTIONS__INIT;

    question.token = message_bytes(&dealer->pool, token, strlen(token));
    question.take = !claim;
    question.claim = claim;
    batch.questions = (Bingo__Question *[]){&question};
    batch.n_questions = 1;
    return peer_ask(dealer, REQUEST(ASK_FOR_PHONES, ask_for_phones = &batch))->answers->answers[0];
}

int peer_refusal(struct peer *peer, Bingo__Request *request)
{
    return peer_try(peer, request) ? -1 : peer->err.refusal;
}

static void await_socket(const struct peer *peer, short events)
{
    assert_int_equal(poll(&(struct pollfd){peer->link.fd, events, 0}, 1, DEADLINE_MS), 1);
}

void peer_send(struct peer *peer, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        await_socket(peer, POLLOUT);
        const ssize_t sent =
            send(peer->link.fd, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN)
            return;
        done += sent > 0 ? (size_t)sent : 0;
    }
}

void peer_await_end(struct peer *peer, GString *heard)
{
    await_socket(peer, POLLRDHUP);
    while (descriptors_read(peer->link.fd, heard, BUFSIZ) > 0)
        continue;
    link_close(&peer->link);
}

static void *keep_copy(const void *bytes, size_t size)
{
    return sandbox_keep(g_memdup2(bytes, size));
}

Bingo__Request *peer_act(uint64_t session, const Bingo__Action *action)
{
    Bingo__Action *copy = keep_copy(action, sizeof *action);
    copy->session = session;
    return keep_copy(REQUEST(ACT, act = copy), sizeof(Bingo__Request));
}

Bingo__Request *peer_follow(uint64_t session, bool console)
{
    Bingo__Follow follow = BINGO__FOLLOW__INIT;
    follow.session = session;
    follow.console = console;
    return keep_copy(REQUEST(FOLLOW, follow = keep_copy(&follow, sizeof follow)),
                     sizeof(Bingo__Request));
}

void await_status(const char *key, int value)
{
    run_until_ok("sleep 0.05; bingo status --json | grep -q '\"%s\":%d,'", key, value);
}

static int take_value(void *number, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(int64_t *)number = values[0] ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t query_database(const char *sql)
{
    sqlite3 *db;
    int64_t number = 0;
    assert_int_equal(sqlite3_open_v2("state/bingo.db", &db, SQLITE_OPEN_READWRITE, NULL),
                     SQLITE_OK);
    sqlite3_busy_timeout(db, DEADLINE_MS);
    if (sqlite3_exec(db, sql, take_value, &number, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(db));
    sqlite3_close(db);
    return number;
}
