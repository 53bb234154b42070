/* bingo patterns and bingo odds. */
#include <jansson.h>

#include "bingoctl/files/index.h"
#include "common/util/text.h"
#include "tests/support/sandbox.h"
#include "tests/support/scan.h"
#include "tests/support/variety.h"

#define TEE "XXXXX\n..X..\n..X..\n..X..\n..X..\n"

static void assert_fits_a_terminal(const char *text)
{
    for (char *rest = format("%s", text); rest;)
        assert_in_range(text_width(strsep(&rest, "\n")), 0, 79);
}

static void write_index(const char *path, uint32_t count, struct format card)
{
    struct deck *deck = deck_new(card);
    FILE *stream = fopen(path, "w");
    struct error err;
    struct rng rng;

    assert_non_null(stream);
    rng_from_seed(&rng, "test", "index");
    const struct card *cards = sandbox_keep(scan_deal(count, &card, &rng));
    for (uint32_t i = 0; i < count; i++)
        assert_true(deck_add(deck, &cards[i], &err));
    deck_seal(deck);
    assert_true(index_write(deck, stream));
    assert_int_equal(fclose(stream), 0);
    deck_free(deck);
}

static json_t *parse(const char *text)
{
    json_t *value = json_loads(text, 0, NULL);
    assert_non_null(value);
    return value;
}

TEST(the_gallery_the_list_and_the_json_hold_the_same_patterns)
{
    const char *gallery = run_ok("bingo patterns");
    const char *list = run_ok("bingo patterns --list");
    json_t *answer = parse(run_ok("bingo patterns --json"));
    const json_t *patterns = json_object_get(answer, "patterns");

    assert_true(json_array_size(patterns) >= 96);
    assert_int_equal(count_occurrences(list, "\n"), json_array_size(patterns));
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(patterns, i), "name"));
        assert_contains(gallery, name);
        assert_contains(list, name);
    }
    assert_fits_a_terminal(gallery);
    assert_fits_a_terminal(list);
    assert_lacks(gallery, "\033");
    json_decref(answer);
}

TEST(one_pattern_is_drawn_in_all_its_ways)
{
    assert_string_equal(run_ok("bingo patterns DIAGONAL"),
                        "Diagonal (diagonal)\n"
                        "A card wins when it covers every X of any one of these 2 grids.\n\n"
                        "X . . . .    . . . . X\n"
                        ". X . . .    . . . X .\n"
                        ". . X . .    . . X . .\n"
                        ". . . X .    . X . . .\n"
                        ". . . . X    X . . . .\n");
}

TEST(a_drawing_can_be_saved_as_a_pattern_file)
{
    const char *drawing = run_ok("bingo patterns double-line | tail -n +3 | tee mine.txt");
    assert_fits_a_terminal(drawing);
    assert_string_equal(run_ok("bingo patterns mine.txt | tail -n +3"), drawing);
}

TEST(a_file_is_read_however_it_was_saved)
{
    static const char *const ways[] = {"cat", "sed 's/$/\\r/'", "tr '\\n' '\\r'",
                                       "iconv -t UTF-16"};
    write_file("plain", TEE);
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        assert_string_equal(
            run_ok("%s < plain > tee.txt && bingo patterns tee.txt --json", ways[i]),
            "{\"name\":\"tee.txt\",\"title\":\"tee\",\"grids\":"
            "[[\"XXXXX\",\"..X..\",\"..X..\",\"..X..\",\"..X..\"]]}\n");
}

TEST(a_bad_file_fails_and_an_unknown_name_is_wrong_usage)
{
    write_file("bad.txt", "XXXXX\n..X.\n");
    assert_contains(run_failing(1, "bingo patterns bad.txt"), "bad.txt:2: this row has 4 cells");
    assert_contains(run_failing(1, "bingo odds -t ./absent.txt"), "absent.txt");
    assert_contains(run_failing(2, "bingo odds -t blackot"), "did you mean blackout?");
}

TEST(a_built_in_that_hides_a_file_says_so)
{
    write_file("kite", TEE);
    const struct result result = run("bingo patterns kite");
    assert_contains(result.out, "Kite (kite)");
    assert_contains(result.err, "write ./kite");
    assert_contains(run_ok("bingo patterns ./kite"), "X X X X X");
}

TEST(a_file_with_a_comma_in_its_name_is_one_stage)
{
    write_file("a,b.txt", TEE);
    assert_string_equal(run_ok("bingo odds --json -t kite,a,b.txt,blackout | cut -d '\"' -f 4"),
                        "kite\na,b.txt\nblackout\n");
}

TEST(odds_as_json_are_75_rising_chances)
{
    json_t *answer = parse(run_ok("bingo odds -t Any-Line --json"));
    const json_t *chances = json_object_get(answer, "by_call");
    assert_string_equal(json_string_value(json_object_get(answer, "pattern")), "any-line");
    assert_int_equal(json_array_size(chances), 75);
    for (size_t i = 1; i < 75; i++)
        assert_true(json_real_value(json_array_get(chances, i - 1)) <=
                    json_real_value(json_array_get(chances, i)));
    assert_int_equal((int)(json_real_value(json_array_get(chances, 19)) * 1e6), 22874);
    assert_true(json_real_value(json_array_get(chances, 75 - 1)) == 1);
    assert_null(json_object_get(answer, "simulation"));
    json_decref(answer);
}

TEST(the_table_runs_from_the_first_possible_call_and_rounds_honestly)
{
    const char *table = run_ok("bingo odds");
    assert_contains(table, "1 in\n     24     <0.0001%");
    assert_contains(table, "     74     68.0000%         1.47  |████████████████████\n");
    assert_contains(table, "Median: 74 calls");
    assert_contains(run_ok("bingo odds --no-free"), "1 in\n     25 ");
    table = run_ok("bingo odds -t small-crazy-T");
    assert_contains(table, ">99.9999%");
    assert_int_equal(count_occurrences(table, "100.0000%"), 1);
}

TEST(a_deck_is_simulated_and_a_seed_repeats_it)
{
    const char *command = "bingo odds deck.idx -t any-line --games 2000 --seed";
    write_index("deck.idx", 50, format_classic());
    const char *table = run_ok("%s a", command);
    assert_contains(table, "50 cards, simulated (games: 2000):\n  Median: 19 calls.");
    assert_contains(table, "The first win is shared in ");
    assert_fits_a_terminal(table);
    assert_string_equal(run_ok("%s a", command), table);
    assert_string_not_equal(run_ok("%s b", command), table);
}

TEST(only_the_sold_cards_are_simulated_with_the_centre_of_their_deck)
{
    write_index("deck.idx", 50, format_of(FORMAT_75));
    const char *answer = run_ok("bingo odds deck.idx --cards 50-99 --games 100 --json");
    assert_contains(answer, "\"free_center\":false,\"simulation\":{\"cards\":1,\"games\":100,");
    assert_contains(answer, "\"shared\":0.0,");
}

TEST(options_that_do_not_fit_the_deck_are_refused)
{
    write_index("deck.idx", 5, format_classic());
    assert_contains(run_failing(2, "bingo odds deck.idx --no-free"), "have a free centre");
    assert_contains(run_failing(1, "bingo odds deck.idx --cards 6-9"), "none of those cards");
    assert_contains(run_failing(2, "bingo odds deck.idx --games 0"), "--games");
    assert_contains(run_failing(2, "bingo odds --seed a"), "name its index");
    assert_contains(run_failing(1, "bingo odds absent.idx"), "absent.idx");
}

TEST(each_format_lists_and_draws_its_own_patterns)
{
    static const char *const formats[] = {"90", "80", "30", "3x7", "7x7"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        assert_fits_a_terminal(run_ok("bingo patterns --format %s", formats[i]));
        assert_fits_a_terminal(run_ok("bingo patterns two-lines --format %s", formats[i]));
        const char *list = run_ok("bingo patterns --list --format %s", formats[i]);
        assert_int_equal(count_occurrences(list, "ambo"), i == 0);
        assert_int_equal(count_occurrences(list, "any-line"), i > 0);
        assert_lacks(list, "kite");
    }
    assert_string_equal(run_ok("bingo patterns --format 5x5"), run_ok("bingo patterns"));
    assert_string_equal(run_ok("bingo patterns center-square --format 80 | tail -n +4"),
                        ". . . .\n. X X .\n. X X .\n. . . .\n");
    assert_contains(run_failing(2, "bingo patterns --format 8x8"), "is not a format");
}

TEST(a_win_by_count_says_so_and_can_be_saved_as_a_file)
{
    const char *drawing = run_ok("bingo patterns terno --format 90");
    assert_contains(drawing, "covers any 3 X of any one of these 3 grids");
    run_ok("bingo patterns terno --format 90 | tail -n +3 > mine.txt");
    assert_string_equal(run_ok("bingo patterns mine.txt --format 90 --json"),
                        "{\"name\":\"mine.txt\",\"title\":\"mine\",\"grids\":["
                        "[\"XXXXX\",\".....\",\".....\"],[\".....\",\"XXXXX\",\".....\"],"
                        "[\".....\",\".....\",\"XXXXX\"]],\"need\":3}\n");
}

TEST(a_file_of_another_size_is_told_which_it_has_and_which_it_needs)
{
    write_file("tee.txt", TEE);
    write_file("small.txt", "XX..\n....\n....\n..XX\n");
    assert_contains(run_failing(1, "bingo odds --format 90 -t tee.txt"),
                    "it is a pattern for 5x5 cards; format 90 needs 3 rows of 5");
    assert_contains(run_failing(1, "bingo patterns small.txt"),
                    "it is a pattern for 4x4 cards; format 75 needs 5 rows of 5");
    assert_contains(run_ok("bingo patterns small.txt --format 80"), ". . X X\n");
}

TEST(a_title_in_either_language_leads_to_its_name)
{
    assert_contains(run_failing(2, "bingo odds -t 'cuatro esquinas'"),
                    "did you mean four-corners?");
    assert_contains(run_failing(2, "bingo odds --format 90 -t dos-lineas"),
                    "did you mean two-lines?");
    const char *spanish = run_failing(2, "LC_ALL=es_MX.UTF-8 bingo odds -t 'line, corners'");
    assert_contains(spanish, "¿quiso decir any-line? Los tipos principales");
}

static void assert_chances(const char *options, size_t balls, bool free_center)
{
    json_t *answer = parse(run_ok("bingo odds --json %s", options));
    const json_t *chances = json_object_get(answer, "by_call");
    assert_int_equal(json_array_size(chances), balls);
    assert_true(json_real_value(json_array_get(chances, balls - 1)) == 1);
    assert_int_equal(json_is_true(json_object_get(answer, "free_center")), free_center);
    json_decref(answer);
}

TEST(odds_have_a_chance_for_each_ball_of_the_format)
{
    run_ok("seq 40 | sed 's/^/word /' > words.txt");
    assert_chances("--format 90 -t early-five", 90, false);
    assert_chances("--format 80", 80, false);
    assert_chances("--format 30", 30, false);
    assert_chances("--format 3x3 --balls 9", 9, false);
    assert_chances("--format 5x5 --balls 24", 24, true);
    assert_chances("--format 5x5 -s words.txt --no-free", 40, false);
    assert_chances("--format 7x7 --balls 1000 -t double-line", 1000, true);
    assert_string_equal(run_ok("bingo odds --format 90 --json | cut -d '\"' -f 4"),
                        "one-line\ntwo-lines\nfull-house\n");
}

TEST(a_long_table_leaves_calls_out_but_keeps_its_ends)
{
    const char *table = run_ok("bingo odds --format 4x4 --balls 1000");
    assert_contains(table, "Format 4x4, with 1000 balls.\n");
    assert_contains(table, "1 in\n     16 ");
    assert_contains(table, "\n   1000    100.0000%");
    assert_int_equal(count_occurrences(table, "|"), 100);
    assert_fits_a_terminal(table);
}

TEST(a_teacher_is_told_how_many_calls_a_deck_takes)
{
    /* Every card has all nine words, so no other answer is right. */
    write_index("deck.idx", 30, variety_grid(3, 3, 9, false));
    const char *table = run_ok("bingo odds deck.idx --games 100");
    assert_contains(table, "Expect the first winner after about 9 of the 9 calls.");
    assert_contains(table, "shared in 100.0% of games");
    assert_contains(run_failing(2, "bingo odds deck.idx --format 30"), "are of format 3x3");
    assert_contains(run_failing(2, "bingo odds deck.idx --balls 20"), "leave out --balls");
}

TEST(a_grid_must_be_told_its_balls)
{
    run_ok("seq 12 | sed 's/^/word /' > words.txt");
    assert_contains(run_failing(2, "bingo odds --format 4x4"), "name the list with -s");
    assert_contains(run_failing(2, "bingo odds --format 4x4 --balls 15"), "16");
    assert_contains(run_failing(2, "bingo odds --format 4x4 --balls 1001"), "1000");
    assert_contains(run_failing(2, "bingo odds --format 80 --balls 40"), "--format 4x4");
    assert_contains(run_failing(2, "bingo odds --format 3x3 --balls 12 -s words.txt"), "not both");
    assert_contains(run_failing(1, "bingo odds --format 4x4 -s words.txt"), "words.txt");
}

TEST(odds_that_cannot_be_counted_print_nothing)
{
    write_file("tangle.txt", "X..X...\n.X.....\n...XX..\nX......\n.......\n.......\n.......\n"
                             "slide\nrotate\nmirror\nneed 5\n");
    const struct result result = run("bingo odds --format 7x7 --balls 75 -t any-line,tangle.txt");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_contains(result.err, "give it fewer ways to win");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_gallery_the_list_and_the_json_hold_the_same_patterns),
        SANDBOX_TEST(one_pattern_is_drawn_in_all_its_ways),
        SANDBOX_TEST(a_drawing_can_be_saved_as_a_pattern_file),
        SANDBOX_TEST(a_file_is_read_however_it_was_saved),
        SANDBOX_TEST(a_bad_file_fails_and_an_unknown_name_is_wrong_usage),
        SANDBOX_TEST(a_built_in_that_hides_a_file_says_so),
        SANDBOX_TEST(a_file_with_a_comma_in_its_name_is_one_stage),
        SANDBOX_TEST(odds_as_json_are_75_rising_chances),
        SANDBOX_TEST(the_table_runs_from_the_first_possible_call_and_rounds_honestly),
        SANDBOX_TEST(a_deck_is_simulated_and_a_seed_repeats_it),
        SANDBOX_TEST(only_the_sold_cards_are_simulated_with_the_centre_of_their_deck),
        SANDBOX_TEST(options_that_do_not_fit_the_deck_are_refused),
        SANDBOX_TEST(each_format_lists_and_draws_its_own_patterns),
        SANDBOX_TEST(a_win_by_count_says_so_and_can_be_saved_as_a_file),
        SANDBOX_TEST(a_file_of_another_size_is_told_which_it_has_and_which_it_needs),
        SANDBOX_TEST(a_title_in_either_language_leads_to_its_name),
        SANDBOX_TEST(odds_have_a_chance_for_each_ball_of_the_format),
        SANDBOX_TEST(a_long_table_leaves_calls_out_but_keeps_its_ends),
        SANDBOX_TEST(a_teacher_is_told_how_many_calls_a_deck_takes),
        SANDBOX_TEST(a_grid_must_be_told_its_balls),
        SANDBOX_TEST(odds_that_cannot_be_counted_print_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
