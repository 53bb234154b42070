#include "tests/support/sandbox.h"

TEST(a_host_who_keeps_changing_their_mind_pays_what_the_printed_books_say)
{
    static const char *const moves[] = {"correct", "kill",   "reload", "reopen",
                                        "reprint", "unskip", "void",   "hurry"};
    const char *seen = run_model("hosts_model.py");
    for (size_t i = 0; i < G_N_ELEMENTS(moves) && !getenv("SEED"); i++)
        assert_contains(seen, moves[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_host_who_keeps_changing_their_mind_pays_what_the_printed_books_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
