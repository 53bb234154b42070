/* The documented lines of `call`, and when it ends. */
#include "common/limits.h"
#include "tests/support/hall.h"
#include "tests/support/sandbox.h"

#define PROMPT "Press ENTER key to call next number...\n"
#define EMPTY_ROW " -- -- -- -- -- -- -- -- -- -- -- -- -- -- --\n"

static void write_deck(int cards)
{
    run_ok("bingo generate %d classic.svg --index-only --seed deck", cards);
}

TEST(without_an_index_or_a_type_there_is_no_title)
{
    const struct result game = run("bingo call");
    assert_int_equal(game.status, 0);
    assert_string_equal(game.out, "Bingo call for symbols 1 through 75\n" PROMPT);
    assert_contains(game.err, "Session 1, commitment ");
}

TEST(each_type_has_its_title_in_any_case)
{
    static const char *const titles[][2] = {
        {"four-corners", "Four corners"}, {"STRAIGHT-LINE", "Straight line"},
        {"Diagonal", "Diagonal"},         {"any-line", "Any line"},
        {"roving-l", "Roving L"},         {"blackout", "Blackout"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        assert_string_equal(
            run_ok("bingo call -t %s", titles[i][0]),
            format("%s Bingo call for symbols 1 through 75\n" PROMPT, titles[i][1]));
    hall_write_index("hall.idx", NULL);
    assert_contains(run_ok("bingo call hall.idx"), "Blackout Bingo call");
}

TEST(the_board_is_shown_as_it_stood_before_the_call)
{
    hall_write_index("hall.idx", NULL);
    const char *out =
        run_ok("printf '" HALL_TIED_ROW "' | bingo call hall.idx --manual -t any-line");
    assert_contains(out, "B" EMPTY_ROW "I" EMPTY_ROW "N" EMPTY_ROW "G" EMPTY_ROW "O" EMPTY_ROW
                         "Number: 1\nB 01 -- ");
    assert_contains(out, "G 46 -- -- -- -- -- -- -- -- -- -- -- -- -- --\n"
                         "O" EMPTY_ROW "Number: 61\nB I N G O ! ! !\nWinner 1: card # 0001\n"
                         "Winner 2: card # 0004\nWinner 3: card # 0005\n");
}

TEST(words_make_a_board_of_five_columns_padded_by_display_width)
{
    hall_write_index("hall.idx", (const char *[]){"ñandú", "猫猫猫猫", "%s%n", NULL});
    assert_string_equal(run_ok("bingo call hall.idx"), "Blackout Bingo call for symbols words.txt\n"
                                                       "Press ENTER key to call next symbol...\n");
    const char *out = run_ok("printf '1\\n2\\n16\\n3\\n' | bingo call hall.idx --manual");
    assert_contains(out, "Symbol 3: word 16\n"
                         "B         I         N         G         O\n"
                         "ñandú---- word 16-- --------- --------- ---------\n"
                         "猫猫猫猫- --------- --------- --------- ---------\n");
    assert_contains(out, "---------\nSymbol 4: %s%n\n");
    assert_int_equal(count_occurrences(out, "\n"), 2 + 4 * 17);
}

TEST(play_goes_on_to_the_last_ball_and_each_card_wins_once)
{
    write_deck(40);
    const char *out = run_ok("yes '' | bingo call classic.idx -t any-line --seed a");
    for (int ball = 1; ball <= 75; ball++)
        assert_int_equal(count_occurrences(out, format("Number: %d\n", ball)), 1);
    for (int n = 1; n <= 40; n++) {
        assert_int_equal(count_occurrences(out, format("card # %02d\n", n)), 1);
        assert_int_equal(count_occurrences(out, format("Winner %d:", n)), 1);
    }
    assert_int_equal(count_occurrences(out, PROMPT), 1 + count_occurrences(out, "B I N G O ! ! !"));
}

TEST(a_tie_on_the_deciding_ball_is_announced_whole_and_ends_the_game)
{
    hall_write_index("hall.idx", NULL);
    const char *out =
        run_ok("printf '" HALL_TIED_ROW "2\\n' | bingo call -w 2 --manual hall.idx -t any-line");
    assert_non_null(strstr(out, "Winner 3"));
    assert_string_equal(strstr(out, "Winner 3"), "Winner 3: card # 0005\n");
    assert_contains(run_ok("bingo list --json"), "\"state\":\"finished\"");
}

TEST(more_winners_than_an_event_lists_are_all_announced)
{
    write_deck(5000);
    const char *out = run_ok("yes '' | bingo call classic.idx --seed a | tee game.txt");
    assert_contains(out, "Winner 5000: ");
    assert_string_equal(run_ok("grep -o '# .*' game.txt | sort -u | wc -l"), "5000\n");
    assert_true(count_occurrences(strrchr(out, '!'), "Winner") > LIMIT_EVENT_WINNERS);
}

TEST(the_end_of_input_leaves_the_game_to_be_resumed)
{
    write_deck(30);
    const char *whole = run_ok("yes '' | bingo call classic.idx --seed a -w 1 | grep '^[NW][ui]'");
    const char *begun =
        run_ok("printf '\\n\\n\\n' | bingo call classic.idx --seed a -w 1 | grep ^Nu");
    assert_contains(run_ok("bingo list"), "paused (practice)");
    const char *rest = run_ok("rm classic.idx; yes '' | bingo resume | grep '^[NW][ui]'");
    assert_string_equal(format("%s%s", begun, rest), whole);
}

TEST(text_that_is_not_understood_draws_nothing)
{
    const struct result game =
        run("{ printf 'hello\\n/nope\\n/undo 3\\n\\033[2J\\n\\0\\n'; head -c 200000 /dev/zero; "
            "printf '\\n \\r\\n'; } | bingo call");
    assert_int_equal(count_occurrences(game.out, "Number:"), 1);
    assert_int_equal(count_occurrences(game.err, "bingoctl: "), 6);
    assert_lacks(game.err, "\033");
}

TEST(a_closed_stdin_stdout_or_stderr_is_not_mistaken_for_the_daemon)
{
    const struct result deaf = run("bingo call <&-");
    assert_int_equal(deaf.status, 0);
    assert_lacks(deaf.err, "bingoctl: ");
    const char *mute = run_failing(1, "echo | bingo call >&-");
    assert_contains(mute, "cannot write the output");
    assert_contains(mute, "paused after call 0");
    assert_contains(run_ok("echo | bingo call 2>&-"), "Number: ");
}

TEST(two_games_differ_unless_they_share_a_seed)
{
    assert_string_not_equal(run_ok("yes '' | bingo call"), run_ok("yes '' | bingo call"));
    assert_string_equal(run_ok("yes '' | bingo call --seed a"),
                        run_ok("yes '' | bingo call --seed a"));
    assert_contains(run("bingo call --seed a").err, "practice game");
}

TEST(colour_is_for_terminals_without_no_color)
{
    const char *in_terminal = "script -qec 'echo | bingo call --seed a 2>/dev/null' /dev/null";
    const char *plain = run_ok("echo | bingo call --seed a");
    assert_lacks(plain, "\033");
    assert_contains(run_ok("TERM=xterm %s", in_terminal), "\033[");
    assert_string_equal(run_ok("TERM=xterm %s | sed 's/\033[^m]*m//g; s/\r//'", in_terminal),
                        plain);
    assert_lacks(run_ok("TERM=xterm NO_COLOR=1 %s", in_terminal), "\033");
}

TEST(a_list_must_be_the_one_that_the_index_has)
{
    run_ok("bingo generate 3 classic.svg --index-only -s animales.txt");
    assert_contains(run_ok("bingo call classic.idx -s animales.txt"), "symbols animales.txt\n");
    assert_contains(run_failing(1, "bingo call classic.idx -s babywords.txt"), "babywords.txt");
    assert_contains(run_ok("echo | bingo call -s babywords.txt"), "Symbol 1: ");
}

TEST(bad_usage_names_the_cause_and_opens_no_session)
{
    static const struct {
        int status;
        const char *words;
        const char *cause;
    } cases[] = {
        {2, "-t zigzagging", "roving-L"},
        {2, "-w 1", "-w needs an index"},
        {2, "hall.idx -w 0", "\"0\""},
        {2, "hall.idx -w", "needs a value"},
        {2, "-t any-line,blackout", "stages need an index"},
        {2, "hall.idx --cards 5-1", "5-1"},
        {2, "--manual --auto 1", "--auto"},
        {2, "--detach --say", "--say needs a console"},
        {2, "any-line", "write -t any-line"},
        {2, "--auto soon", "\"soon\""},
        {2, "--auto 0", "\"0\""},
        {2, "hall.idx other.idx", "other.idx"},
        {2, "--frob", "--frob"},
        {1, "hall.idx --cards 1-6", "from 1 to 5"},
        {1, "--name 12", "cannot be a number"},
        {1, "missing.idx", "missing.idx"},
    };
    hall_write_index("hall.idx", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(run_failing(cases[i].status, "bingo call %s", cases[i].words),
                        cases[i].cause);
    assert_string_equal(run_ok("bingo list --all --json"), "{\"sessions\":[]}\n");
}

TEST(sessions_share_one_copy_of_a_deck)
{
    hall_write_index("hall.idx", NULL);
    assert_string_equal(run_ok("bingo call hall.idx --detach"), "1\n");
    assert_string_equal(run_ok("sed 's/$/\r/' hall.idx >crlf.idx; bingo call crlf.idx --detach"),
                        "2\n");
    const char *decks = run_ok("bingo decks --json");
    assert_int_equal(count_occurrences(decks, "\"hash\""), 1);
    assert_contains(decks, "\"sessions\":2");
}

TEST(the_next_session_of_a_name_closes_the_finished_one_only)
{
    run_ok("yes '' | bingo call --name hall; yes '' | bingo call --name bar");
    run_ok("bingo call --name hall --detach; bingo call --name hall --detach");
    assert_string_equal(run_ok("bingo list --all | awk 'NR > 1 { print $1, $2, $4 }'"),
                        "4 hall paused\n3 hall paused\n2 bar finished\n1 hall closed\n");
    assert_contains(run_ok("bingo draw hall --json"), "\"session\":4,\"n\":1,");
    assert_contains(run_failing(1, "bingo resume 1"), "session 1 is closed");
    assert_contains(run_failing(1, "bingo draw bar"), "session 2 is over");
    assert_contains(run_failing(1, "bingo draw 9"), "no session 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(without_an_index_or_a_type_there_is_no_title),
        DAEMON_TEST(each_type_has_its_title_in_any_case),
        DAEMON_TEST(the_board_is_shown_as_it_stood_before_the_call),
        DAEMON_TEST(words_make_a_board_of_five_columns_padded_by_display_width),
        DAEMON_TEST(play_goes_on_to_the_last_ball_and_each_card_wins_once),
        DAEMON_TEST(a_tie_on_the_deciding_ball_is_announced_whole_and_ends_the_game),
        DAEMON_TEST(more_winners_than_an_event_lists_are_all_announced),
        DAEMON_TEST(the_end_of_input_leaves_the_game_to_be_resumed),
        DAEMON_TEST(text_that_is_not_understood_draws_nothing),
        DAEMON_TEST(a_closed_stdin_stdout_or_stderr_is_not_mistaken_for_the_daemon),
        DAEMON_TEST(two_games_differ_unless_they_share_a_seed),
        DAEMON_TEST(colour_is_for_terminals_without_no_color),
        DAEMON_TEST(a_list_must_be_the_one_that_the_index_has),
        DAEMON_TEST(bad_usage_names_the_cause_and_opens_no_session),
        DAEMON_TEST(sessions_share_one_copy_of_a_deck),
        DAEMON_TEST(the_next_session_of_a_name_closes_the_finished_one_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
