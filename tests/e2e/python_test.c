/* The protocol as another language sees it. */
#include "tests/support/sandbox.h"

TEST(a_python_client_uploads_a_deck_of_two_chunks_and_hosts_a_game)
{
    run_ok("protoc -I$SOURCE/proto --python_out=. bingo.proto");
    const char *said =
        run_ok("PYTHONPATH=. /usr/bin/python3 -B $SOURCE/tests/e2e/client.py $BINGO_SOCKET 33000");
    assert_contains(said, "row on call");
    assert_contains(said, "corners on call");
    assert_contains(said, "corner on call");
    assert_contains(run_ok("bingo list --all | grep python"), "33000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_python_client_uploads_a_deck_of_two_chunks_and_hosts_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
