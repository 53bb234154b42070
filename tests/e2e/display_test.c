/* `watch` on a terminal. */
#include <signal.h>

#include "tests/support/hall.h"
#include "tests/support/pane.h"

#define CYAN "\033[36m"

static void open_hall(const char *const *words, const char *options)
{
    hall_write_index("hall.idx", words);
    run_ok("bingo call hall.idx --manual --detach %s", options);
}

static void call(const char *balls)
{
    run_ok("for ball in %s; do bingo draw --ball $ball || exit; done", balls);
}

TEST(the_display_shows_all_that_a_hall_needs_without_colour)
{
    open_hall(NULL, "-t any-line");
    pane_start(80, 24, "env NO_COLOR=1 bingo watch");
    call("75 2 1 16 31 46");

    const char *screen = pane_await("Call 6 of 75");
    const char *parts[] = {"Any line", "TYPED BALLS", "One away: 3", "[ 1] [ 2]   3",
                           ">46<",     "[75]",        "G 46",        "N 31",
                           "I 16",     "B 1",         "B 2",         "███"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(screen, parts[i]);
    assert_lacks(screen, "O 75");
    assert_lacks(screen, "PRACTICE");
    assert_lacks(pane_styled(), CYAN);
    const char *commitment = strstr(run("bingo resume").err, "commitment ");
    assert_non_null(commitment);
    assert_contains(screen, format("Commitment %.24s ", commitment + strlen("commitment ")));

    call("61");
    pane_await("BINGO!  Any line winners: # 0001, # 0004, # 0005");
    run_ok("bingo undo");
    assert_lacks(pane_await("Call 6 of 75"), "winners");
    pane_type("q");
    assert_int_equal(pane_wait(), 0);
}

TEST(a_verified_card_is_shown_until_the_next_ball)
{
    open_hall(NULL, "-t four-corners");
    call("1 17");
    pane_start(80, 24, "bingo watch");
    pane_await("Call 2 of 75");
    assert_contains(pane_styled(), CYAN);
    run_failing(3, "bingo verify 1");

    const char *screen = pane_await("Card # 0001 has not won.");
    assert_contains(screen, "* 1*");
    assert_contains(screen, "(65)");
    call("3");
    assert_lacks(pane_await("Call 3 of 75"), "has not won");
}

TEST(the_pattern_cycles_through_its_variants)
{
    open_hall(NULL, "-t diagonal");
    pane_start(80, 24, "bingo watch");
    assert_contains(pane_await("Way 1 of 2"), "▇▇");
    pane_await("Way 2 of 2");
}

TEST(words_come_in_block_letters_or_else_in_a_frame)
{
    open_hall((const char *[]){"Ñu", "寿司", "a very long name that no board has room for", NULL},
              "");
    pane_start(80, 24, "bingo watch");
    call("ñu");
    const char *screen = pane_await("Call 1 of 75");
    assert_contains(screen, "▄▀█▄▀"); /* the tilde */
    assert_contains(screen, "██  █ █   █");
    assert_contains(screen, ">Ñu<");
    assert_contains(screen, "word 75");
    call("寿司");
    assert_contains(pane_await("Call 2 of 75"), "██    寿司    ██");
    call("a");
    assert_contains(pane_await("Call 3 of 75"), ">a very long name that no board…<");
}

TEST(the_smallest_window_shows_every_word_of_the_built_in_lists_whole)
{
    static const char *const lists[] = {"animales", "babywords", "programming"};
    run_ok("bingo samples .");
    pane_start(80, 24, "env NO_COLOR=1 bingo watch");
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        run_ok("bingo call -s %s.txt --detach && bingo draw", lists[i]);
        pane_await(format("Session %zu", i + 1));
        write_file("screen", pane_await("Call 1 of 75"));
        assert_string_equal(
            run_ok("while read -r word; do grep -qF \"$word\" screen || echo $word; done < %s.txt",
                   lists[i]),
            "");
        run_ok("bingo stop");
    }
}

TEST(it_waits_for_a_game_and_goes_on_to_the_next)
{
    pane_start(80, 24, "bingo watch");
    pane_await("Waiting for a game");
    run_ok("yes '' | bingo call --seed 1");
    assert_contains(pane_await("All 75 balls have been called."), "PRACTICE");
    run_ok("bingo call -t diagonal --detach");
    assert_contains(pane_await("Session 2"), "Call 0 of 75");
}

TEST(a_lost_daemon_is_announced_and_caught_up_with)
{
    open_hall(NULL, "");
    pane_start(80, 24, "bingo watch");
    pane_await("Call 0 of 75");
    job_kill(daemon_job(), SIGKILL);
    pane_await("The daemon is not answering.");
    daemon_start("");
    call("7");
    assert_lacks(pane_await("Call 1 of 75"), "not answering");
}

TEST(it_follows_the_size_of_its_window_even_without_a_keyboard)
{
    open_hall(NULL, "");
    call("7");
    pane_start(80, 24, "bingo watch < /dev/null");
    const int blocks = count_occurrences(pane_await("Call 1 of 75"), "█");
    pane_resize(79, 24);
    pane_await("it is 79×24 and needs 80×24");
    pane_resize(200, 50);
    assert_true(count_occurrences(pane_await("Call 1 of 75"), "█") > 2 * blocks);
    pane_signal(SIGTERM);
    assert_int_equal(pane_wait(), 128 + SIGTERM);
}

TEST(a_terminal_that_is_too_simple_gets_lines)
{
    open_hall(NULL, "");
    pane_start(80, 24, "env TERM=dumb bingo watch 1");
    pane_await("Blackout Bingo call for symbols 1 through 75");
    run_ok("bingo stop");
    assert_int_equal(pane_wait(), 0);
}

TEST(an_error_is_left_on_the_restored_terminal)
{
    pane_start(80, 24, "bingo watch 7");
    assert_int_equal(pane_wait(), 1);
    pane_await("no session 7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(the_display_shows_all_that_a_hall_needs_without_colour),
        DAEMON_TEST(a_verified_card_is_shown_until_the_next_ball),
        DAEMON_TEST(the_pattern_cycles_through_its_variants),
        DAEMON_TEST(words_come_in_block_letters_or_else_in_a_frame),
        DAEMON_TEST(the_smallest_window_shows_every_word_of_the_built_in_lists_whole),
        DAEMON_TEST(it_waits_for_a_game_and_goes_on_to_the_next),
        DAEMON_TEST(a_lost_daemon_is_announced_and_caught_up_with),
        DAEMON_TEST(it_follows_the_size_of_its_window_even_without_a_keyboard),
        DAEMON_TEST(a_terminal_that_is_too_simple_gets_lines),
        DAEMON_TEST(an_error_is_left_on_the_restored_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
