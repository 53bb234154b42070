/* What a real night adds to the ideal game: typed balls, mistakes, unsold cards, claims, stages. */
#include "tests/support/hall.h"
#include "tests/support/sandbox.h"

static struct result host(const char *options, const char *lines)
{
    hall_write_index("hall.idx", NULL);
    write_file("lines", lines);
    const struct result game = run("bingo call hall.idx --manual %s <lines", options);
    assert_int_equal(game.status, 0);
    return game;
}

static void draw(const char *balls)
{
    run_ok("set -e; for ball in %s; do bingo draw --ball $ball; done", balls);
}

TEST(a_typed_ball_is_called_or_refused_with_the_reason)
{
    const struct result game = host("", "B7\n07\ni-16\n76\nG5\n\nseven\n");
    assert_int_equal(count_occurrences(game.out, "Number:"), 2);
    assert_contains(game.out, "Number: 16\n");
    assert_contains(game.err, "their order cannot be proved");
    assert_contains(game.err, "7 was already called, on call 1");
    assert_contains(game.err, "76 is out of range");
    assert_contains(game.err, "5 is under B, not G");
    assert_contains(game.err, "say which one came up");
    assert_contains(game.err, "\"seven\" is not one of");
}

TEST(a_game_takes_typed_balls_or_drawn_ones_never_both)
{
    run_ok("bingo call --detach; bingo call --detach --manual -s animales.txt");
    assert_contains(run_failing(1, "bingo draw 1 --ball 7"), "--manual");
    assert_contains(run_failing(1, "bingo draw 2"), "typed in");
    assert_contains(run_ok("bingo draw 2 --ball PERR"), "Symbol 1: perro\n");
}

TEST(undo_takes_back_a_ball_that_ended_the_game_with_its_wins)
{
    const char *out = host("-t any-line -w 1", HALL_TIED_ROW "/undo\n2\n3\n4\n5\n").out;
    assert_contains(out, "Winner 3: card # 0005\nUndo: 61 ");
    assert_contains(out, "Number: 5\nB I N G O ! ! !\nWinner 1: card # 0001\n");
    run_failing(3, "bingo verify 4");
    run_ok("bingo stop");
    assert_contains(run_failing(1, "bingo undo"), "closed");
}

TEST(undo_is_never_a_second_roll)
{
    run_ok("bingo call --detach");
    assert_contains(run_failing(1, "bingo undo"), "no ball to take back");
    const char *first = run_ok("bingo draw --json");
    run_ok("bingo undo");
    assert_contains(run("echo /salt too late | bingo resume").err, "can no longer change");
    assert_string_equal(run_ok("bingo draw --json"), first);
}

TEST(salt_changes_the_order_and_is_announced)
{
    const struct result salted = run("(echo /salt red door; yes '') | bingo call --seed a");
    assert_contains(salted.err, "\"red door\"");
    assert_string_not_equal(salted.out, run_ok("yes '' | bingo call --seed a"));
    assert_string_equal(salted.out, run_ok("(echo /salt red door; yes '') | bingo call --seed a"));
}

TEST(only_sold_cards_win_or_count_as_near)
{
    const struct result game =
        host("-t any-line --cards 2-3", "/cards 5\n/cards 9\n1\n/cards 4\n16\n31\n46\n61\n");
    assert_contains(game.err, "Sold: 3 of 5 cards (2-3,5).");
    assert_contains(game.err, "do not include all of 9");
    assert_contains(game.err, "no more cards can join");
    assert_contains(game.err, "Call 3 of 75. Cards one away: 0, two away: 1.");
    assert_contains(game.err, "Call 4 of 75. Cards one away: 1, two away: 0.");
    assert_contains(game.out, "Winner 1: card # 0005\n");
    assert_lacks(game.out, "Winner 2");
    assert_contains(run("bingo verify 4").out, "Card # 0004 is unsold");
}

TEST(more_winners_than_sold_cards_get_a_warning)
{
    assert_contains(host("--cards 1-2 -w 3", "").err, "more winners than there are sold cards");
    assert_lacks(host("--cards 1-2 -w 2", "").err, "more winners");
}

TEST(the_first_cards_that_a_host_names_are_the_only_ones_sold)
{
    assert_contains(host("", "/cards 1\n/cards 3\n").err, "Sold: 2 of 5 cards (1,3).");
}

TEST(a_long_list_of_sold_cards_is_cut_between_ranges_and_says_so)
{
    const struct result game = run("bingo generate 999 --index-only && "
                                   "bingo call cards.idx --cards $(seq -s, 101 2 999)");
    assert_contains(game.err, "Sold: 450 of 999 cards (101,103,");
    assert_contains(game.err, ",199,201,…).");
}

TEST(verify_draws_the_card_and_gives_the_verdict)
{
    host("-t any-line", HALL_FIRST_COLUMN "17\n6\n7\n8\n");
    assert_string_equal(run_ok("bingo verify 0001"), "    B    I    N    G    O\n"
                                                     "   *1*  16   31   46   61 \n"
                                                     "   *2* [17]  32   47   62 \n"
                                                     "   *3*  18   [★]  48   63 \n"
                                                     "   *4*  19   34   49   64 \n"
                                                     "   *5*  20   35   50   65 \n"
                                                     "Card # 0001 won Any line on call 5.\n");
    const struct result lacking = run("bingo verify 2");
    assert_int_equal(lacking.status, 3);
    assert_contains(lacking.out, "   (9)  24 ");
    assert_contains(lacking.out, "it lacks B 9, B 10.\n");
    assert_contains(run("bingo verify 2 --json").out, "\"lacks\":[9,10]");
    assert_int_equal(run("bingo verify 6").status, 3);
    assert_contains(run("bingo verify 6").out, "not in the deck");
    run_failing(2, "bingo verify six");
    assert_contains(run_ok("bingo stop; bingo verify 1"), "won Any line on call 5");
    assert_contains(run_ok("bingo watch 1 --plain"), "Card # 0002 has not won");
}

TEST(with_claims_a_win_is_the_hosts_secret_until_verified)
{
    const struct result game = host("-t any-line -w 1 --claims", HALL_TIED_ROW "2\n");
    assert_lacks(game.out, "Winner");
    assert_contains(game.err, "not claimed (3): 0001, 0004, 0005");
    assert_contains(run_ok("bingo verify 4"),
                    "on call 5.\nB I N G O ! ! !\nWinner 1: card # 0004\n");
    assert_contains(run_failing(1, "bingo draw --ball 3"), "is over");
    assert_contains(run_ok("bingo verify 1"), "Winner 2: card # 0001\n");
    assert_lacks(run_ok("bingo verify 1"), "Winner");
    run_ok("bingo stop");

    const struct result seen = run("bingo watch 1 --plain");
    assert_int_equal(count_occurrences(seen.out, "Winner"), 2);
    assert_lacks(format("%s%s", seen.out, seen.err), " 0005");
}

TEST(a_card_that_was_not_claimed_before_the_close_has_not_won)
{
    host("-t any-line --claims", HALL_TIED_ROW "/verify 4\n/stop\n");
    const struct result late = run("bingo verify 5");
    assert_int_equal(late.status, 3);
    assert_contains(late.out, "on call 5, but the game was closed without its claim.\n");
    assert_contains(run_ok("bingo verify 4"), "won Any line on call 5");
}

TEST(a_console_stays_for_ties_after_the_deciding_claim)
{
    const char *out =
        host("-t any-line -w 1 --claims", HALL_TIED_ROW "/verify 5\n/verify 1\n\n/verify 4\n").out;
    assert_contains(out, "Winner 2: card # 0001\n");
    assert_lacks(out, "0004");
}

TEST(only_a_bare_enter_leaves_a_finished_game)
{
    const struct result game =
        host("-t any-line -w 1 --claims", HALL_TIED_ROW "/verify 5\nverify 1\n/verify 1\n");
    assert_contains(game.err, "is over");
    assert_contains(game.out, "Winner 2: card # 0001\n");
}

TEST(last_ball_refuses_a_late_claim_but_not_a_fresh_line)
{
    host("-t any-line --last-ball", HALL_TIED_ROW "2\n");
    const struct result late = run("bingo verify 1");
    assert_int_equal(late.status, 3);
    assert_contains(late.out, "too late: it had Any line on call 5");
    draw("3 4 5");
    const char *first = run_ok("bingo verify 1");
    assert_contains(first, "won Any line on call 9");
    assert_contains(first, "*5*");
    assert_contains(run_ok("bingo verify 1"), "*5*");
}

TEST(stages_go_on_with_the_same_balls_and_undo_goes_back)
{
    const char *out = host("-t any-line,four-corners", HALL_TIED_ROW "/undo\n61\n5\n").out;
    assert_int_equal(count_occurrences(out, "0005\nFour corners Bingo call for symbols"), 2);
    assert_lacks(out, "Winner 4");
    const struct result stale = run("bingo verify 4");
    assert_int_equal(stale.status, 3);
    assert_contains(stale.out, "Earlier it won Any line, on call 5.");
    assert_contains(run_ok("bingo draw --ball 65"), "Winner 4: card # 0001\n");
    assert_contains(run_ok("bingo list"), "finished");
}

TEST(a_stages_winner_verifies_until_the_next_ball)
{
    host("-t any-line,blackout", HALL_TIED_ROW);
    assert_contains(run_ok("bingo verify 4"), "won Any line on call 5");
    assert_contains(run("bingo verify 2").out, "For Any line it lacks");
}

TEST(a_card_that_already_covers_the_next_stage_wins_it_at_once)
{
    const char *out = host("-t any-line,four-corners", "5\n65\n" HALL_TIED_ROW).out;
    assert_contains(out, "1 through 75\nB I N G O ! ! !\nWinner 4: card # 0001\n");
}

TEST(with_claims_a_stage_stays_open_for_ties_until_the_next_ball)
{
    host("-t any-line,blackout --claims", HALL_TIED_ROW "/verify 1\n");
    assert_contains(run_ok("bingo verify 4"), "Winner 2");
    assert_contains(run_ok("bingo draw --ball 2"), "Blackout Bingo call");
    run_failing(3, "bingo verify 5");
}

TEST(undoing_a_stages_first_ball_opens_the_ties_before_it_again)
{
    const char *lines = HALL_TIED_ROW "/verify 1\n2\n/undo\n/verify 4\n2\n";
    const char *out = host("-t any-line,blackout --last-ball", lines).out;
    assert_contains(out, "won Any line on call 5.\nB I N G O ! ! !\nWinner 2: card # 0004\n");
    assert_int_equal(count_occurrences(out, "Blackout Bingo call"), 2);
    run_ok("bingo stop && bingo audit");
}

TEST(an_undo_keeps_a_stage_whose_winner_did_not_need_the_ball)
{
    host("-t any-line,four-corners --claims",
         "5\n65\n" HALL_TIED_ROW "/verify 4\n2\n/verify 1\n/undo\n");
    assert_contains(run_ok("bingo report --json"), "\"winners\":[4,1]");
}

TEST(a_hosts_own_pattern_file_is_played)
{
    write_file("pair.txt", "X....\n.X...\n.....\n.....\n.....\n");
    assert_contains(host("-t pair.txt", "1\n17\n").out, "Winner 1: card # 0001\n");
}

TEST(say_hands_each_call_to_the_voice_as_text)
{
    hall_write_index("hall.idx", (const char *[]){"-w $(touch x) [[a]]", NULL});
    run_ok("mkdir bin; printf '#!/bin/sh\\ncat >spoken\\n' >bin/espeak-ng; chmod +x bin/espeak-ng");
    run_ok("printf '" HALL_TIED_ROW "' | PATH=$PWD/bin:$PATH bingo call hall.idx --manual --say "
           "-t any-line");
    run_until_ok("grep -q Bingo spoken");
    assert_string_equal(read_file("spoken"),
                        "-w $(touch x)   a]]\nword 16\nword 31\nword 46\nword 61\nBingo!\n");
}

TEST(say_without_a_voice_plays_on_in_silence)
{
    const struct result game = run("b=$(command -v bingo); echo | PATH=/nowhere $b call --say");
    assert_contains(game.out, "Number:");
    assert_contains(game.err, "espeak-ng");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_typed_ball_is_called_or_refused_with_the_reason),
        DAEMON_TEST(a_game_takes_typed_balls_or_drawn_ones_never_both),
        DAEMON_TEST(undo_takes_back_a_ball_that_ended_the_game_with_its_wins),
        DAEMON_TEST(undo_is_never_a_second_roll),
        DAEMON_TEST(salt_changes_the_order_and_is_announced),
        DAEMON_TEST(only_sold_cards_win_or_count_as_near),
        DAEMON_TEST(more_winners_than_sold_cards_get_a_warning),
        DAEMON_TEST(the_first_cards_that_a_host_names_are_the_only_ones_sold),
        DAEMON_TEST(a_long_list_of_sold_cards_is_cut_between_ranges_and_says_so),
        DAEMON_TEST(verify_draws_the_card_and_gives_the_verdict),
        DAEMON_TEST(with_claims_a_win_is_the_hosts_secret_until_verified),
        DAEMON_TEST(a_card_that_was_not_claimed_before_the_close_has_not_won),
        DAEMON_TEST(a_console_stays_for_ties_after_the_deciding_claim),
        DAEMON_TEST(only_a_bare_enter_leaves_a_finished_game),
        DAEMON_TEST(last_ball_refuses_a_late_claim_but_not_a_fresh_line),
        DAEMON_TEST(stages_go_on_with_the_same_balls_and_undo_goes_back),
        DAEMON_TEST(a_stages_winner_verifies_until_the_next_ball),
        DAEMON_TEST(a_card_that_already_covers_the_next_stage_wins_it_at_once),
        DAEMON_TEST(with_claims_a_stage_stays_open_for_ties_until_the_next_ball),
        DAEMON_TEST(undoing_a_stages_first_ball_opens_the_ties_before_it_again),
        DAEMON_TEST(an_undo_keeps_a_stage_whose_winner_did_not_need_the_ball),
        DAEMON_TEST(a_hosts_own_pattern_file_is_played),
        DAEMON_TEST(say_hands_each_call_to_the_voice_as_text),
        DAEMON_TEST(say_without_a_voice_plays_on_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
