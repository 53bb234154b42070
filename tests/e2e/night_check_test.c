/* `night check`: its figures, against what can be worked out by hand. */
#include <jansson.h>
#include <math.h>

#include "tests/support/sandbox.h"

static json_t *report;

static int teardown(void **state)
{
    json_decref(report);
    report = NULL;
    return sandbox_teardown(state);
}
#define CHECK_TEST(test) cmocka_unit_test_setup_teardown(test, sandbox_setup, teardown)

static void check(const char *text, const char *options)
{
    write_file("n.ini", text);
    json_decref(report);
    report = json_loads(run_ok("bingo night check n.ini --json %s", options), 0, NULL);
}

/* The number at a path such as "items 0 calls". */
static double figure(const char *path)
{
    const json_t *at = report;
    for (char *rest = format("%s", path), *word; (word = strsep(&rest, " "));)
        at = json_is_array(at) ? json_array_get(at, strtoul(word, NULL, 10))
                               : json_object_get(at, word);
    if (!json_is_number(at))
        fail_msg("no number at %s", path);
    return json_number_value(at);
}

static void assert_near(double found, double wanted, double slack)
{
    if (fabs(found - wanted) > slack)
        fail_msg("%g is not within %g of %g", found, slack, wanted);
}

/* The chance that so many given balls are all out by a call. */
static double all_out(int given, int call, int balls)
{
    double chance = 1;
    for (int i = 0; i < given; i++)
        chance *= fmax(call - i, 0) / (balls - i);
    return chance;
}

TEST(one_card_has_the_calls_minutes_and_jackpots_of_the_formulas)
{
    check("[book b]\nprice = 9\ncopies = 1\n"
          "[game A]\ntype = four-corners\njackpot = often\n[break]\nminutes = 15\n"
          "[game B]\ntype = four-corners\njackpot = often\nauto = 3\nclaim-seconds = 30\n"
          "[game C]\njackpot = rare\n"
          "[game D]\nformat = 90\ntype = top-line, bottom-line\njackpot = both\n"
          "[game E]\njackpot = due\n"
          "[jackpot often]\nstart = 1\nwithin = 60\n[jackpot rare]\nstart = 1\nwithin = 50\n"
          "[jackpot both]\nstart = 1\nwithin = 80\n[jackpot due]\nstart = 5\nwithin = 30\nmust-go "
          "= 5\n",
          "--pace 6");
    /* The last of k balls among n comes on average at k (n + 1) / (k + 1). */
    assert_near(figure("items 0 calls"), 4 * 76 / 5.0, 0.5);
    assert_near(figure("items 3 calls"), 24 * 76 / 25.0, 0.2);
    assert_near(figure("items 4 stages 0 calls"), 5 * 91 / 6.0, 0.5);
    assert_near(figure("items 4 stages 1 calls"), 10 * 91 / 11.0, 0.5);
    assert_near(figure("items 0 stages 0 shared"), 0, 0);
    assert_near(figure("items 0 minutes"), 2 + 60.8 * 6 / 60, 0.15);
    assert_near(figure("items 2 minutes"), 2.5 + 60.8 * 3 / 60, 0.15);
    assert_near(figure("minutes"), 8.08 + 15 + 5.54 + 2 * 9.3 + 11.27, 0.3);

    assert_near(figure("jackpots 0 chance"), 1 - pow(1 - all_out(4, 60, 75), 2), 0.02);
    assert_near(figure("jackpots 1 chance") / all_out(24, 50, 75), 1, 0.001);
    assert_near(figure("jackpots 2 chance"), all_out(10, 80, 90), 0.02);
    assert_near(figure("jackpots 3 chance"), 1, 0);
}

TEST(a_full_hall_agrees_with_odds_on_the_deck_that_is_then_dealt)
{
    check("[book b]\nprice = 1\ncopies = 200\ncards = 3\n[game A]\ntype = any-line\n", "");
    const double shared = figure("items 0 stages 0 shared");
    assert_int_equal(figure("items 0 cards"), 600);
    assert_string_equal(run_ok("ls"), "n.ini\n");
    run_ok("bingo night print n.ini --index-only");
    const char *odds = strstr(run_ok("bingo odds n-a.idx -t any-line --json"), "\"shared\":");
    assert_non_null(odds);
    assert_near(strtod(strchr(odds, ':') + 1, NULL), shared, 0.04);
}

TEST(the_sales_that_cover_the_prizes_count_bounds_rounding_and_jackpots)
{
    static const char text[] = "[night]\nround = 1\n[book main]\nprice = 10\ncopies = 60\n[book "
                               "half]\nprice = 5\ncopies = 30\n"
                               "[game A]\nbook = main, half\ntype = any-line, blackout\nprize = "
                               "99.10, 50%\nat-most = 200\n"
                               "[game B]\nbook = half\ntype = any-line, blackout\nprize = A ham, "
                               "10%\nat-least = 20\njackpot = j\ninstead = yes\n"
                               "[jackpot j]\nstart = 300\nwithin = 50\n";
    check(text, "");
    assert_int_equal(figure("sales"), 75000);
    assert_int_equal(figure("prizes"), 10000 + 20000 + 2000);
    assert_int_equal(figure("books 0 percent"), 50);
    assert_int_equal(figure("books 1 percent"), 60);
    /* 19 main and 10 half sell for 240, against 100 + 120 + 20; one fewer, for 235 against 238. */
    assert_int_equal(figure("cover books"), 29);
    assert_int_equal(figure("cover sales"), 24000);
    assert_int_equal(figure("cover_with_jackpots sales"), 60000);

    check(text, "--sold 9");
    assert_int_equal(figure("items 1 cards"), 3);
    assert_int_equal(figure("items 0 stages 1 prize"), 3750);
    const char *said = run_ok("bingo night check n.ini");
    assert_contains(said, "To cover the prizes: sales of 240.00, which is 29 books.");
    assert_contains(said, "B: \"A ham\"");
    assert_contains(said, "Percentage prizes take 60% of that.");
    assert_contains(run_failing(2, "bingo night check n.ini --sold 91"), "from 1 to 90");
}

TEST(a_loss_and_a_jackpot_that_cannot_go_are_warnings)
{
    check("[book b]\nprice = 1\ncopies = 10\n[game A]\nprize = 11\njackpot = j\n[jackpot j]\nstart "
          "= 1\nwithin = 23\n",
          "");
    assert_true(json_is_null(json_object_get(report, "cover")));
    assert_int_equal(figure("warnings 1 line"), 7);
    const struct result said = run("bingo night check n.ini");
    assert_contains(said.out, "1.00 is still missing");
    assert_contains(said.err, "the prizes of 11.00 are more than the sales of 10.00");
    assert_contains(said.err, "n.ini:7: \"A\" cannot be won within 23 calls");
}

TEST(mistakes_fail_it_in_words_and_in_json)
{
    run_ok("bingo generate 9 --index-only && sed '/^3 /s/| [0-9]*/| 99/' cards.idx >torn.idx");
    write_file("n.ini", "[book b]\nprice = 1\ncopies = 10\n[game A]\nprise = 11\ndeck = "
                        "cards.idx\n[game B]\nformat = 90\ntemplate = classic.svg\n");
    const char *said = run_failing(1, "bingo night check n.ini");
    assert_contains(said, "bingoctl: n.ini:5: [game] has no key");
    assert_contains(said, "bingoctl: n.ini:6: too few cards");
    assert_contains(said, "bingoctl: n.ini:9: classic.svg has 5 rows of 5 cells");
    assert_contains(said, "n.ini has 3 mistakes");
    assert_contains(run("bingo night check n.ini --json").out,
                    "{\"ok\":false,\"mistakes\":[{\"code\":\"not-found\",\"text\":\"[game] has");
    assert_contains(run("bingo night check n.ini --json").out,
                    "\"field\":\"template\",\"text\":\"classic.svg has 5 rows");
    assert_contains(run("bingo night check n.ini --json").out, "\"line\":9}");
    assert_contains(run("bingo night check none.ini --json").out,
                    "[{\"code\":\"unreadable\",\"text\":\"cannot read none.ini");
    write_file("n.ini", "[book b]\nprice = 1\ncopies = 9\n[game A]\ndeck = torn.idx\n");
    assert_contains(run_failing(1, "bingo night check n.ini"), "n.ini:5: torn.idx");
}

TEST(the_largest_programme_is_checked)
{
    run_ok("(printf '[book b]\\nprice = 1\\ncopies = 500\\n'; seq -f '[game %%g]' 200) >n.ini");
    assert_int_equal(count_occurrences(run_ok("bingo night check n.ini"), "Blackout"), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CHECK_TEST(one_card_has_the_calls_minutes_and_jackpots_of_the_formulas),
        CHECK_TEST(a_full_hall_agrees_with_odds_on_the_deck_that_is_then_dealt),
        CHECK_TEST(the_sales_that_cover_the_prizes_count_bounds_rounding_and_jackpots),
        CHECK_TEST(a_loss_and_a_jackpot_that_cannot_go_are_warnings),
        CHECK_TEST(mistakes_fail_it_in_words_and_in_json),
        CHECK_TEST(the_largest_programme_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
