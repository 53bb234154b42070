/* Hosting the formats other than 75-ball, with nicknames and with clues. */
#include "tests/support/pane.h"
#include "tests/support/web_client.h"

static void make_sums(void)
{
    run_ok("for n in $(seq 11 22); do echo \"$n + $n,is $((n + n))\"; done >sums.csv && "
           "bingo generate 8 --format 3x3 --no-free -s sums.csv --column 2 --clue 1 --index-only "
           "--seed a");
}

TEST(every_format_is_played_to_its_end_reported_and_audited)
{
    static const struct {
        const char *options;
        int balls;
    } decks[] = {
        {"90", 90}, {"80", 80}, {"30", 30}, {"3x4 -s words.txt", 300}, {"7x7 -s words.txt", 300}};

    run_ok("seq -f 'word %%g' 300 >words.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(decks); i++) {
        run_ok("bingo generate 12 --index-only --format %s", decks[i].options);
        const struct result game = run("yes '' | bingo call cards.idx -t four-corners");
        assert_int_equal(count_occurrences(game.out, "\nWinner "), 12);
        assert_contains(game.err, format("All %d balls have been called.", decks[i].balls));
        assert_contains(run_ok("bingo verify 12"), "Card # 12 won Four corners on call");
        run_ok("bingo stop && bingo report --json >game.json && bingo audit game.json cards.idx && "
               "bingo audit");
        assert_contains(run_ok("bingo report --csv"),
                        format(",format,,,,,,,,,%.*s\n", (int)strcspn(decks[i].options, " "),
                               decks[i].options));
        assert_contains(run_ok("bingo list --all --json"),
                        format("\"format\":\"%.2s", decks[i].options));
    }
}

TEST(ninety_ball_has_three_stages_nine_rows_and_its_nicknames)
{
    run_ok("bingo generate 6 --format 90 --index-only --seed a");
    const char *lines =
        run_ok("printf '22\\n90\\n/verify 1\\n' | bingo call --nicknames cards.idx --manual");
    assert_contains(lines, "Number: 22\ntwo little ducks, 22\n");
    assert_contains(lines, "-- -- -- -- -- -- -- -- -- --\n-- 22 -- -- -- -- -- -- -- --\n");
    assert_int_equal(count_occurrences(lines, "-- --\n"), 2 * 9);
    assert_int_equal(count_occurrences(lines, " . "), 12);
    assert_contains(run_ok("bingo call cards.idx --detach --json"),
                    "\"stages\":[\"one-line\",\"two-lines\",\"full-house\"]");
    assert_contains(run("echo /verify 1 | bingo call cards.idx -t terno").out,
                    "it lacks any 3 of ");
}

TEST(a_game_without_an_index_takes_a_format)
{
    assert_contains(run_ok("echo 41 | bingo call --format 80 --manual"), "symbols 1 through 80");
    assert_contains(run_ok("bingo report"), "Call 1: blue 41");
    assert_contains(run("echo 31 | bingo call --format 30 --manual").err, "30");
    assert_contains(
        run_ok("seq -f 'w%%g' 20 >w.txt && bingo call --format 4x4 -s w.txt --detach --json"),
        "\"format\":\"4x4\",\"balls\":20,");
    assert_contains(run_ok("bingo call --format 90 --detach --json"), "\"format\":\"90\"");
    run_ok("bingo generate 2 classic.svg --index-only");
    assert_contains(run_failing(2, "bingo call classic.idx --format 90"), "has cards of format 75");
}

TEST(a_hosts_own_nicknames_are_read_as_they_were_typed)
{
    static const char *const files[] = {"7 lucky, for 7\n", "Our calls\r\n\r\n07. lucky, for 7\r\n",
                                        "n;call\n7;\"lucky, for 7\";\n", "lucky, for 7\t7\n8\n",
                                        "7 - lucky, for 7"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        write_file("own.txt", files[i]);
        const char *lines =
            run_ok("printf '7\\n8\\n' | bingo call --format 90 --manual --nicknames own.txt");
        assert_contains(lines, "Number: 7\nlucky, for 7, 7\n");
        assert_lacks(lines, ", 8\n");
    }
    write_file("own.txt", "7 a\n91 b\n");
    assert_contains(run_failing(1, "bingo call --format 90 --nicknames=own.txt"),
                    "own.txt:2: this game has no ball 91");
    write_file("own.txt", "7 a\n7 b\n");
    assert_contains(run_failing(1, "bingo call --nicknames own.txt"),
                    "own.txt:2: ball 7 has a nickname on line 1");
    write_file("own.txt", "a\nb\n");
    assert_contains(run_failing(1, "bingo call --nicknames own.txt"),
                    "own.txt:2: this line names no ball");
}

TEST(a_clue_is_followed_by_its_answer_at_the_reveal_or_the_next_ball)
{
    make_sums();
    const struct result first = run("echo 'is 24' | bingo call cards.idx --manual");
    assert_contains(first.out, "Clue 1: 12 + 12\n");
    assert_lacks(first.out, "is 24");
    assert_contains(first.err, "For you alone: the answer is is 24");
    assert_contains(run("bingo resume").err, "the answer is is 24");
    assert_contains(run_ok("bingo draw --ball 'is 26'"), "Symbol 1: is 24\nClue 2: 13 + 13\n");
    assert_contains(run_ok("bingo undo"), "clue 2 is taken back");
    assert_contains(run_ok("bingo draw --ball 'is 28' --json"),
                    "{\"event\":\"answer\",\"session\":1,\"ball\":4,");
    assert_contains(run_ok("bingo reveal"), "Symbol 2: is 28\n");
    run_failing(1, "bingo reveal");
    run_ok("bingo stop && bingo report --json >game.json && bingo audit game.json cards.idx");
}

TEST(no_route_gives_an_answer_away)
{
    make_sums();
    run_ok("bingo call cards.idx -t any-line --detach");
    web_start("--deal 1-8");
    const char *phone = seated_phone(1);
    struct job *watch = job_start("exec bingo watch --json");
    job_await_out(watch, "\"state\"", 1);

    for (int n = 1; n <= 12; n++) {
        const char *before = run_ok(
            "bingo list --json | sed 's/\"touched.*//' && bingo verify 2 --json | grep verify");
        const char *seat = strchr(web_ask("GET /seat", phone), '{');
        run_ok("bingo draw");
        const char *heard = job_await_out(watch, "\"event\":\"clue\"", n);
        assert_int_equal(count_occurrences(heard, "\"event\":\"call\""), n - 1);
        assert_lacks(heard, "answer");
        assert_string_equal(
            run_ok(
                "bingo list --json | sed 's/\"touched.*//' && bingo verify 2 --json | grep verify"),
            before);
        assert_string_equal(strchr(web_ask("GET /seat", phone), '{'), seat);
        assert_int_equal(count_occurrences(run_ok("bingo report --json"), "\"ball\":"), n - 1);
        assert_int_equal(count_occurrences(run_ok("bingo report --json"), " + "), n);
        /* The open clue alone, in the state and in its view. */
        assert_int_equal(count_occurrences(await_news("}\n\n"), " + "), 2);
        if (n == 1)
            assert_contains(run_failing(1, "bingo verify 1"), "checked after 'bingo reveal'");
        run_ok("bingo reveal");
    }
    run_ok("bingo stop && bingo audit");
}

TEST(the_terminal_display_shows_every_format)
{
    run_ok("bingo generate 6 --format 90 --index-only && echo 22 | bingo call cards.idx --manual "
           "--nicknames");
    pane_start(80, 24, "bingo watch");
    const char *screen = pane_await("Call 1 of 90");
    assert_contains(screen, ">22<");
    assert_contains(screen, "two little ducks");
    assert_contains(screen, " 90");

    run_ok("echo 21 | bingo call --format 80 --manual");
    assert_contains(pane_await("Call 1 of 80"), "yellow 21");
    make_sums();
    run_ok("printf 'is 24\\nis 26\\n' | bingo call cards.idx --manual");
    screen = pane_await("Clue 2");
    assert_contains(screen, "1 is 24");
    assert_lacks(screen, "is 26");
}

TEST(an_80_ball_number_may_be_typed_with_its_own_colour)
{
    run_ok("bingo call --format 80 --manual --detach");
    assert_contains(run_ok("bingo draw --ball 'Red 2' --json"), "\"ball\":2,");
    run_failing(1, "bingo draw --ball 'red 79'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(every_format_is_played_to_its_end_reported_and_audited),
        DAEMON_TEST(ninety_ball_has_three_stages_nine_rows_and_its_nicknames),
        DAEMON_TEST(a_game_without_an_index_takes_a_format),
        DAEMON_TEST(a_hosts_own_nicknames_are_read_as_they_were_typed),
        DAEMON_TEST(a_clue_is_followed_by_its_answer_at_the_reveal_or_the_next_ball),
        DAEMON_TEST(no_route_gives_an_answer_away),
        DAEMON_TEST(the_terminal_display_shows_every_format),
        DAEMON_TEST(an_80_ball_number_may_be_typed_with_its_own_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
