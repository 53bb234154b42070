#include "tests/support/sandbox.h"

TEST(a_host_who_keeps_changing_their_mind_pays_what_the_printed_books_say)
{
    const char *seed = getenv("SEED") ? getenv("SEED") : "1";
    static const char *const moves[] = {"correct", "kill",   "reload", "reopen",
                                        "reprint", "unskip", "void",   "wait"};
    print_message("seed %s\n", seed);
    const char *seen =
        run_ok("/usr/bin/python3 -B \"$SOURCE\"/tests/e2e/hosts_model.py %s 3", seed);
    for (size_t i = 0; i < COUNT_OF(moves) && !getenv("SEED"); i++)
        assert_contains(seen, moves[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_host_who_keeps_changing_their_mind_pays_what_the_printed_books_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
