/* The limits that the web server adds to evhttp, with the test turning its event loop. */
#include <arpa/inet.h>
#include <signal.h>
#include <unistd.h>

#include "bingoctl/http/reply.h"
#include "bingoctl/http/stream.h"
#include "tests/support/test.h"

#define PAGE "GET /page HTTP/1.1\r\nHost: localhost\r\n\r\n"
#define EVENTS "GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n"

enum {
    SHORT_MS = 20,
    NEVER_MS = 3600000,
    GIVE_UP_SECONDS = 20,
};

static const struct guard guard = {
    .max_body = LIMIT_WEB_BODY, .wrong_host = "wrong host", .wrong_origin = "wrong origin"};
static struct event_base *base;
static struct address address;
static struct server server;
static int requests;
static const char filler[64 * KIB];

static void handle(struct evhttp_request *request, void *unused)
{
    (void)unused;
    requests++;
    if (strcmp(evhttp_request_get_uri(request), "/events") == 0)
        stream_begin(&server, request, &(GString){.str = ""});
    else
        reply_text(request, HTTP_OK, "page");
}

static void give_up(evutil_socket_t fd, short what, void *unused)
{
    (void)fd, (void)what, (void)unused;
    fail_msg("the server did not do as expected");
}

static int open_server(void **state)
{
    struct error err;
    (void)state;
    signal(SIGPIPE, SIG_IGN);
    base = event_base_new();
    event_base_once(base, -1, EV_TIMEOUT, give_up, NULL, &(struct timeval){GIVE_UP_SECONDS, 0});
    server = (struct server){.guard = &guard, .handle = handle, .patience_ms = NEVER_MS};
    requests = 0;
    return !address_parse(&address, "0", NULL, &err) ||
           !server_open(&server, base, &address, 10, &err);
}

static int close_server(void **state)
{
    (void)state;
    server_close(&server);
    event_base_free(base);
    return 0;
}

static void turn(void)
{
    event_base_loop(base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
}

static void say(int fd, const char *text)
{
    send(fd, text, strlen(text), MSG_DONTWAIT);
}

static int visit(void)
{
    const uint32_t before = server.count;
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(fd, &address.socket.any, address.size), 0);
    while (server.count == before)
        event_base_loop(base, EVLOOP_ONCE);
    return fd;
}

/* A stream whose reader takes nothing, and for which output has begun to queue. */
static int stalled_stream(void)
{
    const int fd = visit();
    say(fd, EVENTS);
    while (requests == 0)
        turn();
    while (server.queued == 0)
        stream_broadcast(&server, 0, filler, sizeof filler);
    return fd;
}

TEST(no_handler_gets_a_request_that_the_guard_refuses)
{
    static const char *const refused[][2] = {
        {"GET /page HTTP/1.1\r\nHost: other.example\r\n\r\n", "wrong host"},
        {"GET /page HTTP/1.1\r\nHost: localhost\r\nOrigin: null\r\n\r\n", "wrong origin"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        char answer[KIB] = "";
        const int fd = visit();
        say(fd, refused[i][0]);
        while (recv(fd, answer, sizeof answer - 1, MSG_DONTWAIT) <= 0)
            turn();
        assert_non_null(strstr(answer, "HTTP/1.1 403"));
        assert_non_null(strstr(answer, "Content-Security-Policy: default-src 'none'"));
        assert_non_null(strstr(answer, refused[i][1]));
        close(fd);
        while (server.count > 0)
            turn();
    }
    assert_int_equal(requests, 0);
}

TEST(a_request_that_trickles_in_runs_out_of_time)
{
    server.patience_ms = SHORT_MS;
    const int fd = visit();
    say(fd, "GET /");
    for (int sent = 0; server.count > 0; sent++) {
        assert_true(sent < LIMIT_WEB_HEADERS / 2);
        say(fd, "x");
        event_base_loopexit(base, &(struct timeval){0, 1000});
        event_base_dispatch(base);
    }
    assert_int_equal(requests, 0);
    close(fd);
}

TEST(a_stream_that_takes_nothing_runs_out_of_time)
{
    const int fd = visit();
    server.patience_ms = SHORT_MS;
    say(fd, EVENTS);
    while (requests == 0)
        turn();
    while (server.count > 0) {
        if (server.queued == 0)
            stream_broadcast(&server, 0, filler, sizeof filler);
        event_base_loop(base, server.queued ? EVLOOP_ONCE : EVLOOP_ONCE | EVLOOP_NONBLOCK);
    }
    assert_int_equal(server.queued, 0);
    close(fd);
}

TEST(a_stream_that_is_behind_is_dropped_when_all_queues_are_full)
{
    const int fd = stalled_stream();
    stream_broadcast(&server, 0, filler, sizeof filler);
    assert_true(server.queued < LIMIT_WEB_QUEUE);

    server.queued += LIMIT_WEB_ALL_QUEUES; /* as if for other streams */
    stream_broadcast(&server, 0, filler, sizeof filler);
    turn();
    assert_int_equal(server.count, 0);
    assert_int_equal(server.queued, LIMIT_WEB_ALL_QUEUES);
    close(fd);
}

TEST(requests_that_come_faster_than_they_are_answered_do_not_pile_up)
{
    GString *burst = g_string_new(NULL);
    char answers[4 * KIB];
    const int fd = visit();
    while (burst->len < LIMIT_WEB_HEADERS)
        g_string_append(burst, PAGE);

    for (size_t sent = 0; server.count > 0; turn()) {
        const size_t at = sent % burst->len;
        const ssize_t taken = send(fd, burst->str + at, burst->len - at, MSG_DONTWAIT);
        sent += taken > 0 ? (size_t)taken : 0;
        recv(fd, answers, sizeof answers, MSG_DONTWAIT);
        assert_true(requests < 1000);
    }
    assert_true(requests > 0);
    g_string_free(burst, TRUE);
    close(fd);
}

#define SERVER_TEST(test) cmocka_unit_test_setup_teardown(test, open_server, close_server)

TEST(a_peer_is_known_by_its_address_unless_that_is_the_loopback)
{
    static const char *const cases[][2] = {{"::1", ""},
                                           {"::ffff:127.0.0.9", ""},
                                           {"::ffff:192.0.2.1", "192.0.2.1"},
                                           {"2001:db8::1", "2001:db8::1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct sockaddr_in6 peer = {.sin6_family = AF_INET6};
        char text[INET6_ADDRSTRLEN];
        inet_pton(AF_INET6, cases[i][0], &peer.sin6_addr);
        address_of_peer(text, (const struct sockaddr *)&peer);
        assert_string_equal(text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peer_is_known_by_its_address_unless_that_is_the_loopback),
        SERVER_TEST(no_handler_gets_a_request_that_the_guard_refuses),
        SERVER_TEST(a_request_that_trickles_in_runs_out_of_time),
        SERVER_TEST(a_stream_that_takes_nothing_runs_out_of_time),
        SERVER_TEST(a_stream_that_is_behind_is_dropped_when_all_queues_are_full),
        SERVER_TEST(requests_that_come_faster_than_they_are_answered_do_not_pile_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
