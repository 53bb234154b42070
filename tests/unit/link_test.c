#include "tests/support/test.h"

#include <sys/socket.h>
#include <unistd.h>

#include "bingoctl/client/link.h"
#include "common/util/clock.h"

TEST(a_request_gives_a_silent_daemon_no_more_time)
{
    const int64_t long_ago = clock_steady_ms() - 2 * LIMIT_SILENCE_MS;
    struct pool pool = {0};
    struct error err;
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    struct link link = {0};
    link_attach(&link, ends[0]);
    link.heard_ms = long_ago;
    assert_null(link_ask(&link, REQUEST(STATUS, status = &message_empty), &pool, &err));
    assert_contains(err.text, "stopped answering");
    assert_true(link.heard_ms == long_ago);
    assert_int_equal(link.fd, -1);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_gives_a_silent_daemon_no_more_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
