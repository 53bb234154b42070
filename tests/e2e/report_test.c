/* A game's record as text, JSON and CSV, and the derivation that docs/fairness.md promises. */
#include "tests/support/hall.h"
#include "tests/support/sandbox.h"

#define CHECK "/usr/bin/python3 $SOURCE/tests/e2e/check_fairness.py"

static void host(const char *options, const char *lines)
{
    write_file("lines", lines);
    run_ok("bingo call %s <lines", options);
}

/* A mis-call that wins, a false claim, a three-way tie and a second stage. */
static void host_a_night(void)
{
    hall_write_index("hall.idx", NULL);
    host("hall.idx --manual --name friday -t any-line,four-corners --cards 1-2,4-5",
         "1\n2\n3\n4\n5\n/undo\n/verify 2\n16\n31\n46\n61\n5\n65\n");
}

TEST(the_text_tells_the_whole_night)
{
    host_a_night();
    const char *out = run_ok("bingo report friday");
    assert_contains(out, "Session 1 (friday), opened 2");
    assert_contains(out, "their order cannot be proved");
    assert_contains(out, "  4 cards are sold: 1-2,4-5\n");
    assert_contains(out, "  Call 5: B 5\n          BINGO: card # 0001\n");
    assert_contains(out, "  Undo: call 5, B 5, was taken back.\n");
    assert_contains(out, "  Claim: Card # 0002 has not won.");
    assert_contains(out, "  Stage 2 begins: Four corners\n");
    assert_contains(out, "Winners\nAny line, on call 8 (O 61), a tie of 3:\n"
                         "  card # 0001\n  card # 0004\n  card # 0005\n"
                         "Four corners, on call 10 (O 65):\n  card # 0001\n\n");
    run_ok("bingo report | grep -E '^[0-9]{2}:[0-9]{2}:[0-9]{2}  Call 1: B 1$'");
}

TEST(json_and_csv_have_the_calls_and_winners_that_stand)
{
    host_a_night();
    assert_contains(run_ok("bingo report --json"),
                    "{\"session\":1,\"called\":[1,2,3,4,16,31,46,61,5,65],"
                    "\"winners\":[1,4,5,1],\"commitment\":\"");
    const char *csv = run_ok("bingo report --csv");
    assert_contains(csv, "Z,rule,,,,,,,,,manual\n");
    assert_contains(csv, "Z,sold,,,,,,,,,\"1-2,4-5\"\n");
    assert_contains(csv, "Z,undo,5,5,5,1,any-line,,,,\n");
    assert_contains(csv, "Z,claim,4,,,1,any-line,2,,,lacks\n");
    assert_contains(csv, "\n1,,winner,8,61,61,1,any-line,5,,3,\n");
    assert_int_equal(count_occurrences(csv, ",bingo,"), 5);
    assert_int_equal(count_occurrences(csv, ",winner,"), 4);
    assert_contains(run_failing(2, "bingo report --csv --json"), "one of");
}

TEST(the_secret_is_reported_only_once_the_game_is_closed)
{
    host("--seed x", "\n");
    const char *all = "bingo report; bingo report --json; bingo report --csv";
    const char *before = run_ok("%s", all);
    const char *secret = run_ok("bingo stop --json | grep -oE '[0-9a-f]{128}' | tr -d '\\n'");
    assert_int_equal(strlen(secret), 128);
    assert_lacks(before, secret);
    assert_lacks(before, "\"secret\"");
    assert_contains(before, "A practice game");
    assert_int_equal(count_occurrences(run_ok("%s", all), secret), 4);
}

TEST(a_win_that_nobody_claimed_is_in_no_report)
{
    hall_write_index("hall.idx", NULL);
    host("hall.idx --manual --claims -t any-line", HALL_TIED_ROW "/verify 4\n/stop\n");
    const char *text = run_ok("bingo report");
    assert_contains(text, "Winners\nAny line, on call 5 (O 61):\n  card # 0004\n\n");
    assert_lacks(text, "# 0005");
    assert_lacks(run_ok("bingo report --csv"), "any-line,5,");
    const char *json = run_ok("bingo report --json");
    assert_contains(json, "\"winners\":[4],");
    assert_lacks(json, "\"cards\":");
}

TEST(no_cell_is_a_formula)
{
    hall_write_index("hall.idx",
                     (const char *[]){"=1+1", "+a", "-b", "@c", "d;=2", "\"e\", f", NULL});
    host("hall.idx --name =name --seed x", "/salt =salt\n");
    run_ok("yes '' | bingo resume");
    const char *csv = run_ok("bingo report --csv");
    static const char *const cells[] = {",1,'=1+1,", ",2,'+a,",       ",3,'-b,",
                                        ",4,'@c,",   ",5,\"d;'=2\",", ",6,\"\"\"e\"\", f\",",
                                        ",'=name\n", ",'=salt\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        assert_contains(csv, cells[i]);
}

TEST(a_tie_too_large_for_an_event_is_reported_and_audited_whole)
{
    run_ok("bingo generate 5000 classic.svg --index-only --seed big");
    run_ok("yes '' | bingo call classic.idx --seed big && bingo stop");
    const char *csv = run_ok("bingo report --csv");
    assert_int_equal(count_occurrences(csv, ",winner,"), 5000);
    assert_true(count_occurrences(csv, ",winner,75,") > 1000);
    assert_contains(run_ok("bingo report --json >big.json && bingo audit big.json classic.idx"),
                    "5000 winners");
}

TEST(the_documented_derivation_reproduces_real_games)
{
    static const struct {
        const char *options, *lines, *seed;
    } games[] = {
        {"", "", ""},
        {"hall.idx", "/salt año \"nuevo\" a/b\\c\n/salt again\n\n\n/undo\n", ""},
        {"hall.idx -t any-line,diagonal,blackout -w 2 --cards 1-2,4", "/cards 5\n", ""},
        {"hall.idx -t four-corners --last-ball", "", ""},
        {"-s animales.txt --seed niño", "/salt blue moon\n", "niño"},
    };
    hall_write_index("hall.idx", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        host(games[i].options, games[i].lines);
        run_ok("yes '' | head -75 | bingo resume; bingo stop; bingo report --json >game.json");
        assert_true(strtol(run_ok(CHECK " game.json %s", games[i].seed), NULL, 10) > 50);
    }
    run_ok("sed -i 's/blue moon/red moon/' game.json");
    assert_contains(run_failing(1, CHECK " game.json"), "order");
}

TEST(the_documented_example_holds)
{
    host("--seed example", "\n\n\n\n\n");
    assert_contains(run_ok("bingo report --json"), "\"called\":[33,32,2,28,43]");
    host("--seed example", "/salt blue moon\n\n\n\n\n\n");
    assert_contains(run_ok("bingo report --json"), "\"called\":[52,38,46,17,26]");
}

TEST(a_large_tie_at_the_start_of_a_stage_is_announced_and_reported_whole)
{
    run_ok("bingo generate 5000 classic.svg --index-only --seed big");
    run_ok("yes '' | bingo call classic.idx --seed big -t blackout,four-corners >night && "
           "bingo stop && bingo report --json >big.json && bingo audit big.json classic.idx");
    const int winners = count_occurrences(read_file("night"), "Winner ");
    assert_true(winners > 1000);
    assert_int_equal(count_occurrences(run_ok("bingo report --csv"), ",winner,"), winners);
}

TEST(the_derivation_holds_for_other_formats)
{
    static const char *const games[][2] = {{"90", "ambo,full-house"}, {"7x7", "blackout"}};

    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        run_ok("seq 60 >list && bingo generate 6 --index-only --format %s %s", games[i][0],
               i ? "-s list" : "");
        run_ok("yes '' | bingo call cards.idx -t %s; bingo stop; bingo report --json >game.json",
               games[i][1]);
        assert_true(strtol(run_ok(CHECK " game.json"), NULL, 10) > 14);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(the_text_tells_the_whole_night),
        DAEMON_TEST(json_and_csv_have_the_calls_and_winners_that_stand),
        DAEMON_TEST(the_secret_is_reported_only_once_the_game_is_closed),
        DAEMON_TEST(a_win_that_nobody_claimed_is_in_no_report),
        DAEMON_TEST(no_cell_is_a_formula),
        DAEMON_TEST(a_tie_too_large_for_an_event_is_reported_and_audited_whole),
        DAEMON_TEST(the_documented_derivation_reproduces_real_games),
        DAEMON_TEST(the_documented_example_holds),
        DAEMON_TEST(a_large_tie_at_the_start_of_a_stage_is_announced_and_reported_whole),
        DAEMON_TEST(the_derivation_holds_for_other_formats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
