#include "tests/support/sandbox.h"

TEST(random_nights_agree_to_the_hundredth_with_an_independent_calculation)
{
    const char *seen = run_model("night_model.py");
    if (!getenv("SEED"))
        assert_string_equal(seen, "('jackpot', False) ('jackpot', True) ('refund', False) "
                                  "('refund', True) kill tie undo void\n");
}

TEST(so_do_their_tie_breaks_hot_balls_and_several_winners)
{
    const char *seen = run_model("payout_model.py");
    if (!getenv("SEED"))
        assert_string_equal(seen, "draw hot-ball instead jackpot paper-draw\n");
}

TEST(each_book_is_in_one_place_and_the_sellers_add_up_after_every_step_of_several_nights)
{
    const char *seen = run_model("selling_model.py");
    if (!getenv("SEED"))
        assert_string_equal(
            seen,
            "begin close give no-begin no-give no-pay no-pot no-refund no-return no-sell no-settle "
            "no-undo no-win offer pay refund return rolled sell settle undo win won\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(random_nights_agree_to_the_hundredth_with_an_independent_calculation),
        SANDBOX_TEST(so_do_their_tie_breaks_hot_balls_and_several_winners),
        SANDBOX_TEST(
            each_book_is_in_one_place_and_the_sellers_add_up_after_every_step_of_several_nights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
