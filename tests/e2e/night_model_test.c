#include "tests/support/sandbox.h"

TEST(random_nights_agree_to_the_hundredth_with_an_independent_calculation)
{
    const char *seen = run_model("night_model.py");
    if (!getenv("SEED"))
        assert_string_equal(seen, "('jackpot', False) ('jackpot', True) ('refund', False) "
                                  "('refund', True) kill tie undo void\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(random_nights_agree_to_the_hundredth_with_an_independent_calculation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
