/* A night's money and its record, when the host makes a mistake and puts it right. */
#include <signal.h>

#include "tests/support/hall.h"
#include "tests/support/web_client.h"

#define NIGHT(currency) "[night]\ncurrency = " currency "\n[book main]\nprice = 10\ncopies = 5\n"
#define GAME(name) "[game " name "]\ndeck = hall.idx\nmanual = yes\ntype = any-line\n"
#define POT "jackpot = snowball\n[jackpot snowball]\nstart = 500\nadd = 100\nwithin = 4\n"
#define PAPER_GAME                                                                                 \
    "[game Paper]\ndeck = none\nmanual = yes\ntype = any-line, blackout\nprize = 10, 20\n"

static char *call(const char *lines)
{
    return run_ok("printf '%s' | bingo resume", lines);
}

static char *account(void)
{
    return run_ok("bingo night account --json");
}

static char *reload_with(const char *edit, const char *options)
{
    return run_ok("sed -i '%s' night.ini && bingo night reload %s", edit, options);
}

TEST(a_night_with_claims_two_stages_and_a_wait_passes_its_audit)
{
    hall_open_night(NIGHT("EUR") "[game One]\ndeck = hall.idx\nmanual = yes\nclaim-seconds = 1\n"
                                 "type = any-line, double-line\nprize = 9, 20\n");
    run_ok("bingo sell 1-5 && bingo night next");
    call(HALL_TIED_ROW "/verify 1\n/verify 4\n2\n3\n4\n5\n/verify 1\n");
    run_ok("bingo night next; bingo night close && bingo night audit");
    assert_contains(account(), "\"prizes\":2900,");
}

TEST(a_number_with_a_short_sign_is_money_or_an_error_and_never_a_gift)
{
    static const char *const amounts[][2] = {
        {"PEN", "S/ 50"}, {"GTQ", "Q 50"}, {"SEK", "50 kr"}, {"S/", "S/ 50"}, {"EUR", "50€"}};

    for (size_t i = 0; i < G_N_ELEMENTS(amounts); i++) {
        write_file("n.ini",
                   format(NIGHT("%s") "[game One]\nprize = %s\n", amounts[i][0], amounts[i][1]));
        assert_contains(run_ok("bingo night check n.ini --json"), "\"prize\":5000,");
    }
    write_file("n.ini", NIGHT("EUR") "[game One]\nprize = 100 kr\n");
    assert_contains(run_failing(1, "bingo night check n.ini"), "100 kr");
    write_file("n.ini", NIGHT("EUR") "[game One]\nprize = \"100 kr\"\n");
    assert_contains(run_ok("bingo night check n.ini --json"), "\"gift\":\"100 kr\"");
    write_file("n.ini", NIGHT("CLP") "[game One]\nprize = $10.000\n");
    assert_contains(run_ok("bingo night check n.ini --json"), "\"prize\":1000000,");
}

TEST(a_share_is_in_whole_units_of_a_currency_that_has_no_smaller)
{
    hall_open_night(NIGHT("JPY") GAME("One") "prize = 1000\n");
    assert_contains(run_failing(2, "bingo sell 1 --price 2.50"), "2.50");
    run_ok("bingo sell 1-5 && bingo night next");
    call(HALL_TIED_ROW);
    assert_int_equal(count_occurrences(account(), "\"amount\":33400"), 3);
    assert_contains(run_ok("bingo night account"), "1,002");
}

TEST(each_currency_has_its_own_pot_and_the_plan_shows_it)
{
    hall_open_night(NIGHT("EUR") GAME("One") POT);
    run_ok("bingo sell 1 && bingo night next");
    call(HALL_TIED_ROW);
    run_ok("bingo night close");
    assert_contains(run_ok("bingo night check night.ini --json"), "60000");
    assert_contains(run_ok("bingo night print night.ini && pdftotext night-programme.pdf -"),
                    "€600.00");

    hall_open_night(NIGHT("GBP") GAME("One") POT);
    run_ok("bingo jackpot snowball --currency GBP --within 5 && bingo sell 1 && bingo night next");
    call(HALL_TIED_ROW);
    run_ok("bingo night close");
    assert_contains(account(), "\"prizes\":50000,");
    assert_contains(run_ok("bingo jackpot snowball --currency EUR --json"),
                    "\"currency\":\"EUR\",\"amount\":60000,");
}

TEST(bought_paper_has_the_pattern_of_its_stage_and_loses_no_winner_in_silence)
{
    web_start("");
    hall_open_night(NIGHT("EUR") PAPER_GAME);
    run_ok("bingo sell 1 Ana && bingo night next && bingo draw --ball 7");
    await_news("\"patterns\":[{\"title\":\"Any line\"");
    run_failing(1, "bingo night win ' '");
    assert_contains(run_ok("bingo night win 1 2>&1"), "Any line: book 1 (main), Ana");
    await_news("Any line: 1 winner");
    assert_contains(run_ok("bingo undo 2>&1"), "Ana");
    assert_contains(account(), "\"prizes\":0,");
}

TEST(a_reload_says_what_changes_and_only_that)
{
    hall_open_night(NIGHT("EUR") GAME("One") "prize = 10\n" GAME("Two") "prize = 20\n" POT);
    run_ok("bingo sell 1 && bingo night next");
    assert_contains(reload_with("", "--json"), "\"changes\":[],\"kept\":[]");
    assert_contains(reload_with("s/prize = 10/prize = 11/", "--dry-run"), "are now: €11.00");
    assert_contains(account(), "\"prize\":1000,");

    reload_with("s/price = 10/price = 4/; s/^currency.*/&\\nround = 5/", "");
    assert_contains(run_ok("bingo sell 4 --json"), "\"amount\":400,");
    call(HALL_TIED_ROW);
    assert_int_equal(count_occurrences(account(), "\"amount\":1000"), 2);
    const char *kept = reload_with("s/prize = 11/prize = 99/; s/add = 100/add = 7/", "--json");
    assert_contains(kept, "\"changes\":[{\"what\":\"jackpot\",");
    assert_contains(kept, "\"kept\":[{\"what\":\"prizes\",\"name\":\"One\",\"why\":\"in_play\"");
    assert_contains(account(), "\"sales\":1400,\"refunds\":0,\"prizes\":2000,");
    run_ok("bingo night close && bingo night audit");
}

TEST(a_book_that_plays_in_no_game_cannot_be_sold)
{
    hall_open_night(
        NIGHT("EUR") "[book spare]\nprice = 1\ncopies = 1\n" GAME("One") "book = main\n");
    assert_contains(run_failing(1, "bingo sell 1 --book spare"), "no game");
}

TEST(a_reload_says_that_a_started_game_neither_moves_nor_goes)
{
    hall_open_night(NIGHT("EUR") GAME("One") GAME("Two"));
    run_ok("bingo sell 1 && bingo night next");
    write_file("night.ini", NIGHT("EUR") GAME("Two") GAME("One"));
    assert_contains(run_ok("bingo night reload --json"),
                    "\"kept\":[{\"what\":\"order\",\"name\":\"One\",\"why\":\"started\"");
    call("1\n");
    assert_contains(run_ok("bingo night reload --json"), "\"kept\":[]");
    write_file("night.ini", NIGHT("EUR") GAME("Two"));
    assert_contains(run_ok("bingo night reload"), "One is not dropped. It has been started.");
}

TEST(a_late_sale_says_which_game_it_misses)
{
    hall_open_night(NIGHT("EUR") GAME("One") GAME("Two"));
    run_ok("bingo sell 2 && bingo night next && bingo draw --ball 75");
    assert_contains(run_ok("bingo sell 1 --json"), "\"misses\":\"One\"");
    call(HALL_TIED_ROW);
    const struct result verdict = run("bingo verify 1");
    assert_contains(format("%s%s", verdict.out, verdict.err), "sold after the first ball");
    assert_lacks(verdict.out, "unsold");
}

TEST(a_sale_is_corrected_by_another_entry_and_a_fixed_prize_stays)
{
    hall_open_night(NIGHT("EUR") GAME("One") "prize = 50%\n" GAME("Two") "prize = 50%\n");
    run_ok("bingo sell 1-2 --to Anna --price 100 && bingo night next");
    call(HALL_TIED_ROW);
    assert_contains(run_failing(2, "bingo sell 1 --correct"), "--to or --price");
    assert_contains(run_failing(1, "bingo sell 2-3 --correct --to Ana"), "not sold");
    run_ok("bingo sell 3 --to Bob --free");
    assert_contains(run_failing(1, "bingo sell 1-3 --correct --to Ana"), "different buyers");
    run_ok("bingo sell 1-2 --correct --to Ana --price 10 && bingo night next");
    call(HALL_TIED_ROW);
    const char *all = account();
    assert_contains(all, "\"sales\":2000,\"refunds\":0,\"prizes\":11000,");
    assert_int_equal(count_occurrences(all, "\"player\":\"Ana\""), 2);
    const char *text = run_ok("bingo night close && bingo night audit && bingo night account | "
                              "xargs -d '\\n' | tr -s ' '");
    assert_contains(text, "\"Ana\", not \"Anna\"");
    assert_contains(text, "€20.00, not €200.00");
}

TEST(a_close_is_taken_back_with_its_jackpot_until_a_later_night_has_played_for_it)
{
    hall_open_night(NIGHT("EUR") GAME("One") POT GAME("Two"));
    assert_contains(run_failing(1, "bingo night reopen"), "open already");
    run_ok("bingo sell 1 && bingo night next");
    call(HALL_TIED_ROW);
    assert_contains(run_ok("bingo night close 2>&1"), "Two");
    assert_contains(run_ok("bingo jackpot snowball --json"), "\"EUR\",\"amount\":60000,");
    run_ok("bingo night reopen");
    assert_contains(run_ok("bingo jackpot snowball --json"), "\"EUR\",\"amount\":50000,");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    assert_contains(run_ok("bingo night next"), "Two");
    run_ok("bingo stop && bingo night close && bingo night audit");
    assert_contains(run_ok("bingo jackpot snowball --json"), "\"EUR\",\"amount\":60000,");

    run_ok("bingo night open night.ini && bingo sell 1 && bingo night next");
    call(HALL_TIED_ROW);
    run_ok("bingo night close");
    assert_contains(run_failing(1, "bingo night reopen 1"), "snowball");
}

TEST(a_timed_game_that_is_voided_waits_for_its_host)
{
    hall_open_night(NIGHT("EUR") "[game One]\ndeck = hall.idx\nauto = 3000\n");
    run_ok("bingo sell 1 && bingo night next && bingo night void --reason typo");
    struct job *watch = job_start("exec bingo watch --json");
    assert_contains(job_await_out(watch, "\"auto_ms\":", 1), "\"auto_ms\":0,");
}

TEST(a_reload_mixes_no_currencies)
{
    run_ok("bingo jackpot snowball --currency EUR --amount 740 && "
           "bingo jackpot snowball --currency GBP --amount 55");
    hall_open_night(NIGHT("EUR") GAME("One") "prize = 10\n" POT GAME("Two") "prize = 20\n");
    assert_contains(reload_with("s/EUR/GBP/; s/snowball/other/", ""), "The currency is now");
    run_ok("bingo sell 1 && bingo night next && bingo draw --ball 1");
    assert_contains(reload_with("s/GBP/JPY/; s/prize = 20/prize = 3000/", "--json"),
                    "\"changes\":[],\"kept\":[{\"what\":\"currency\"");
    assert_contains(run_ok("bingo stop && bingo night next"), "£20.00");
    run_ok("bingo night close && bingo night audit");
    assert_contains(run_ok("bingo jackpot snowball --currency GBP --json"),
                    "\"GBP\",\"amount\":5500,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_night_with_claims_two_stages_and_a_wait_passes_its_audit),
        DAEMON_TEST(a_number_with_a_short_sign_is_money_or_an_error_and_never_a_gift),
        DAEMON_TEST(a_share_is_in_whole_units_of_a_currency_that_has_no_smaller),
        DAEMON_TEST(each_currency_has_its_own_pot_and_the_plan_shows_it),
        DAEMON_TEST(bought_paper_has_the_pattern_of_its_stage_and_loses_no_winner_in_silence),
        DAEMON_TEST(a_reload_says_what_changes_and_only_that),
        DAEMON_TEST(a_book_that_plays_in_no_game_cannot_be_sold),
        DAEMON_TEST(a_late_sale_says_which_game_it_misses),
        DAEMON_TEST(a_sale_is_corrected_by_another_entry_and_a_fixed_prize_stays),
        DAEMON_TEST(a_close_is_taken_back_with_its_jackpot_until_a_later_night_has_played_for_it),
        DAEMON_TEST(a_timed_game_that_is_voided_waits_for_its_host),
        DAEMON_TEST(a_reload_mixes_no_currencies),
        DAEMON_TEST(a_reload_says_that_a_started_game_neither_moves_nor_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
