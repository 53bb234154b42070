/* `play`, `stats` and `players`. */
#include <signal.h>

#include "tests/support/pane.h"

#define RANDOM "bingo play --players Ana,Luis --cards 2 --deal random --balls random"
#define TYPED "bingo play --players Ana,Luis --cards 1 --deal typed --balls typed"

/* Down the columns. Their top rows are the same, and nothing else is. */
#define ANA "1 2 3 4 5\n16 17 18 19 20\n31 32 34 35\n46 47 48 49 50\n61 62 63 64 65\n"
#define LUIS "1 7 8 9 10\n16 22 23 24 25\n31 37 39 40\n46 52 53 54 55\n61 67 68 69 70\n"
#define ANAS_LINE "1\n2\n3\n4\n5\n"
#define TOP_ROW "1\n16\n31\n46\n61\n"
#define REST_OF_LUIS                                                                               \
    "7\n8\n9\n10\n16\n22\n23\n24\n25\n31\n37\n39\n40\n46\n52\n53\n54\n55\n61\n67\n68\n69\n70\n"

static struct result play(const char *command, const char *input)
{
    write_file("input", input);
    const struct result result = run("%s < input", command);
    assert_int_equal(result.status, 0);
    return result;
}

static void assert_record(const char *name, int won, int lost)
{
    assert_contains(run_ok("bingo stats --json"),
                    format("{\"name\":\"%s\",\"won\":%d,\"lost\":%d,", name, won, lost));
}

TEST(enter_alone_plays_one_hand_and_records_it)
{
    const char *out = run_ok("yes '' | " RANDOM);
    assert_int_equal(count_occurrences(out, "Play on for a full card?"), 1);
    assert_int_equal(count_occurrences(out, "Play another hand?"), 1);
    const bool ana = !strstr(out, "Luis wins the line.");
    const bool luis = !strstr(out, "Ana wins the line.");
    assert_contains(out, " the line.");
    assert_string_equal(run_ok("bingo stats --json"),
                        format("{\"players\":[{\"name\":\"Ana\",\"won\":%d,\"lost\":%d,\"plays\":{"
                               "\"bingo\":1}},{\"name\":\"Luis\",\"won\":%d,\"lost\":%d,\"plays\":{"
                               "\"bingo\":1}}]}\n",
                               ana, !ana, luis, !luis));
    assert_contains(run_ok("bingo report 1 --json"), "\"secret\":");
    run_ok("bingo audit 1");
}

TEST(it_asks_for_what_the_options_do_not_say)
{
    const struct result result =
        play("bingo play", "4\n2\nAna\n\nANA\n美咲\nmaybe\nt\n5\n2\n\ntyped\n" ANA "1\nr\n");
    assert_contains(result.out, "Please type a number from 1 to 3.");
    assert_contains(result.err, "Ana is at the table already");
    assert_contains(result.out, "Please type r for random or t for typed.");
    assert_contains(result.out, "Please type a number from 1 to 4.");
    assert_contains(result.out, "Ana #1                  Ana #2                  美咲 #3\n");
    assert_contains(result.out, "      3  18 [ ★] 48  63 ");
    assert_contains(result.out, "Next ball");
}

TEST(a_mistake_in_a_typed_card_asks_for_that_entry_alone)
{
    const char *out = play(TYPED, "1 16 3 3 5\nx\n2\n4\n16 17 18 19 20\n31 33\nu\n32\n34 35\n"
                                  "46,47,48,49,50\n61 62 63 64 65 66\n"
                                  "5 4 3 2 1\n16 17 18 19 20\n31 32 34 35\n46 47 48 49 50\n"
                                  "61 62 63 64 65\n" LUIS)
                          .out;
    assert_contains(out, "Column B takes a number from 1 to 15, not \"16\".\n"
                         "3 is on this card already.\n"
                         "B, row 2 (1-15): x\n"
                         "Column B takes a number from 1 to 15, not \"x\".\n"
                         "B, row 2 (1-15): 2\n"
                         "B, row 4 (1-15): 4\n"
                         "I, row 1 (16-30): ");
    assert_contains(out, "N, row 4 (31-45): u\nN, row 2 (31-45): 32\n");
    assert_contains(out, "no cell left for \"66\"");
    assert_int_equal(count_occurrences(out, "has the same numbers"), 1);
    assert_contains(out, "  2  17  32  47  62       7  22  37  52  67 \n");
}

TEST(a_hand_is_one_result_which_its_line_decides)
{
    const struct result result =
        play(TYPED, ANA LUIS "76\nI1\n\n1\n1\n2\n3\n4\n5\nperhaps\ny\n" REST_OF_LUIS "\n");
    assert_int_equal(count_occurrences(result.err, "bingoctl: "), 5);
    assert_contains(result.out, "* 5* 20  35  50  65      10  25");
    assert_contains(result.out, "Call 5: B 5\nAna wins the line.\n");
    assert_contains(result.out,
                    "Call 28: O 70\nLuis wins the full card. Ana wins the line.\n"
                    "Player    Won   Lost\nAna         1      0\nLuis        0      1\n");
}

TEST(players_who_get_there_on_the_same_ball_share_the_hand)
{
    assert_contains(play(TYPED, ANA LUIS TOP_ROW "\n\n").out, "Ana and Luis share the line.");
    assert_record("Ana", 1, 0);
    assert_record("Luis", 1, 0);
}

TEST(a_winning_ball_can_be_taken_back_at_either_question)
{
    const char *out = play(TYPED, ANA LUIS ANAS_LINE "u\n5\nn\nu\n7\n8\n9\n10\n\n\n").out;
    assert_int_equal(count_occurrences(out, "B 5 is taken back."), 2);
    assert_contains(out, "Luis wins the line.\nPlay on");
    assert_record("Ana", 0, 1);
    assert_record("Luis", 1, 0);
}

TEST(another_hand_has_the_same_cards_or_new_ones)
{
    play(TYPED, ANA LUIS ANAS_LINE "\ny\n\n" ANAS_LINE "\ny\ny\n" LUIS ANA ANAS_LINE "\n\n");
    assert_record("Ana", 2, 1);
    assert_record("Luis", 1, 2);
}

TEST(a_hand_that_is_left_counts_for_nothing_until_it_is_resumed)
{
    assert_contains(play(TYPED, ANA LUIS "1\n2\n3\nq\n").err, "'bingo play --resume 1'");
    assert_record("Ana", 0, 0);
    assert_contains(play("bingo play --resume", "4\n5\n").out, "Ana wins the line.");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    assert_contains(play("bingo play --resume 1", "\n\n").out, "Play on for a full card?");
    assert_record("Ana", 1, 0);
    assert_record("Luis", 0, 1);
    assert_contains(run_failing(1, "bingo play --resume"), "no hand to go on with");
    assert_contains(run_failing(1, "bingo play --resume 1"), "closed");
}

TEST(a_hand_goes_on_after_the_daemon_is_killed)
{
    struct job *table = job_start(TYPED);
    job_type(table, ANA LUIS "1\n2\n3\n4\n");
    job_await_out(table, "Next ball", 5);
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    job_type(table, "5\n\n\n");
    assert_int_equal(job_wait(table).status, 0);
    assert_record("Ana", 1, 0);
}

TEST(a_table_leaves_a_halls_game_alone)
{
    run_ok("yes '' | bingo call; yes '' | " RANDOM "; bingo undo 1");
    assert_contains(run_failing(1, "bingo play --resume 1"), "not a table game");
}

TEST(a_second_table_leaves_the_first_its_full_card)
{
    struct job *first = job_start(TYPED);
    job_type(first, ANA LUIS ANAS_LINE);
    job_await_out(first, "Play on for a full card?", 1);
    run_ok("yes '' | " RANDOM);
    job_type(first, "y\n" REST_OF_LUIS "\n");
    assert_contains(job_finish(first).out, "Luis wins the full card.");
}

TEST(a_seed_gives_the_same_hand_again)
{
    const char *command = "yes '' | " RANDOM " --seed %s | sed '/^Player/,$d'";
    const char *first = run_ok(command, "a");
    assert_string_equal(run_ok(command, "a"), first);
    assert_string_not_equal(run_ok(command, "b"), first);
}

TEST(wrong_options_are_refused_before_anything_is_asked)
{
    static const char *const cases[][2] = {
        {"play --players a,b,c,d", "at most 3"},
        {"play --players Ana,ana", "at the table already"},
        {"play --players Ana,", "name"},
        {"play --cards 5", "--cards"},
        {"play --deal manual", "random or typed"},
        {"play Ana", "--players"},
        {"play --resume --balls typed", "--balls"},
        {"players forget Ana", "list, add, rename and remove"},
        {"players add Ana María", "quotes"},
        {"players add \"$(printf 'a\\033b')\"", "name"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(run_failing(2, "bingo %s", cases[i][0]), cases[i][1]);
    assert_contains(run_failing(1, "bingo play"), "the input ended");
    assert_string_equal(run_ok("bingo stats --json"), "{\"players\":[]}\n");
}

TEST(players_keep_their_record_when_renamed_and_lose_it_when_removed)
{
    play(TYPED, ANA LUIS ANAS_LINE "\n\n");
    run_ok("bingo players add 美咲 && bingo players add LUIS && bingo players rename ana Ánia");
    assert_contains(run_failing(1, "bingo players rename ÁNIA luis"), "luis");
    assert_contains(run_failing(1, "bingo players remove Ana"), "Ana");
    run_ok("bingo lounge eight-ball --player ánia");
    assert_string_equal(run_ok("bingo stats"), "Player    Won   Lost  Played\n"
                                               "Luis        0      1  bingo 1\n"
                                               "Ánia        1      0  bingo 1, eight-ball 1\n"
                                               "美咲        0      0\n");
    run_ok("bingo players remove luis");
    assert_string_equal(run_ok("bingo players"), "Ánia\n美咲\n");
    assert_string_equal(run_ok("bingo players list --json"),
                        "{\"players\":[{\"name\":\"Ánia\"},{\"name\":\"美咲\"}]}\n");
    run_ok("bingo players add Luis");
    assert_record("Luis", 0, 0);
}

TEST(a_name_that_was_changed_during_a_hand_does_not_come_back_with_the_next)
{
    play(TYPED, ANA LUIS "1\n2\n");
    run_ok("bingo players rename Ana Anita && bingo players remove Luis");
    assert_contains(play("bingo play --resume", "3\n4\n5\n\ny\n1\nanita\n1\n\n").out, "anita #1");
    assert_string_equal(run_ok("bingo stats"), "Player    Won   Lost  Played\n"
                                               "Anita       1      0  bingo 2\n");
}

TEST(the_line_counts_even_if_the_full_card_is_abandoned)
{
    play(TYPED, ANA LUIS ANAS_LINE "y\n7\nq\n");
    run_ok("bingo stop");
    assert_record("Ana", 1, 0);
    assert_record("Luis", 0, 1);
}

TEST(a_hand_is_played_on_the_full_screen)
{
    play(TYPED, ANA LUIS);
    pane_start(80, 24, "env NO_COLOR=1 bingo play --resume");
    pane_await("Next ball");
    pane_type("1 Enter 9 9 Enter");
    assert_contains(pane_await("99"), "> 1<  16   31   46   61");
    pane_type("2 Enter 3 x BSpace Enter 4 Enter 5 Enter");
    assert_contains(pane_await("Ana wins the line."), "* 3*  18  [ ★]  48   63");
    pane_type("n Enter");
    assert_contains(pane_await("Play another hand?"), "Luis: won 0, lost 1");
    pane_type("y Enter");
    pane_await("With new cards?");
    pane_resize(100, 30);
    pane_type("Enter");
    assert_int_equal(strcspn(pane_await("Call 0 of 75"), "\n"), 99);
    pane_type("7 Enter");
    pane_await("Call 1 of 75");
    pane_type("q Enter");
    assert_int_equal(pane_wait(), 0);
    pane_await("Ana         1      0");
}

TEST(twelve_cards_fit_a_small_window_and_survive_a_resize)
{
    pane_start(80, 24, "bingo play --players Ana,Luis,美咲 --cards 4 --deal random --balls random");
    pane_await("Call 0 of 75");
    pane_type("Enter");
    const char *screen = pane_await("Call 1 of 75");
    assert_int_equal(count_occurrences(screen, "B   I   N   G   O"), 12);
    assert_int_equal(count_occurrences(screen, "★+"), 12);
    pane_resize(60, 20);
    pane_await("too small");
    pane_resize(200, 50);
    assert_int_equal(count_occurrences(pane_await("Call 1 of 75"), "┌"), 12);
    pane_type("C-c");
    assert_int_equal(pane_wait(), 128 + SIGINT);
    pane_await("'bingo play --resume 1'");
    assert_record("Ana", 0, 0);
}

TEST(q_leaves_at_every_question_of_the_setup)
{
    static const char *const answers[] = {
        "", "1\n", "1\nAna\n", "1\nAna\nr\n", "1\nAna\nr\n1\n", "1\nAna\nr\n1\nt\n1 2\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++)
        run_ok("printf '%sq\\nq\\n' | bingo play", answers[i]);
    assert_contains(run_ok("bingo list --all --json"), "[]");
}

TEST(a_typed_card_is_shown_and_can_be_put_right)
{
    pane_start(80, 40, "bingo play --plain --players Ana --cards 1 --deal typed --balls typed");
    pane_await("B, row 1");
    pane_type("'1 2 3 4 5 16 17 18 19 20 31 32 34 35 46 47 48 49 50 61 62 63 64 65' Enter");
    assert_contains(pane_await("type a number that is wrong"), "3   18   [★]  48   63");
    pane_type("48 Enter");
    pane_await("G, row 3 (46-60):");
    pane_type("58 Enter");
    pane_await("3   18   [★]  58   63");
    pane_type("Enter");
    pane_await("Next ball");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(enter_alone_plays_one_hand_and_records_it),
        DAEMON_TEST(it_asks_for_what_the_options_do_not_say),
        DAEMON_TEST(a_mistake_in_a_typed_card_asks_for_that_entry_alone),
        DAEMON_TEST(a_hand_is_one_result_which_its_line_decides),
        DAEMON_TEST(players_who_get_there_on_the_same_ball_share_the_hand),
        DAEMON_TEST(a_winning_ball_can_be_taken_back_at_either_question),
        DAEMON_TEST(another_hand_has_the_same_cards_or_new_ones),
        DAEMON_TEST(a_hand_that_is_left_counts_for_nothing_until_it_is_resumed),
        DAEMON_TEST(a_hand_goes_on_after_the_daemon_is_killed),
        DAEMON_TEST(a_table_leaves_a_halls_game_alone),
        DAEMON_TEST(a_second_table_leaves_the_first_its_full_card),
        DAEMON_TEST(a_seed_gives_the_same_hand_again),
        DAEMON_TEST(wrong_options_are_refused_before_anything_is_asked),
        DAEMON_TEST(players_keep_their_record_when_renamed_and_lose_it_when_removed),
        DAEMON_TEST(a_name_that_was_changed_during_a_hand_does_not_come_back_with_the_next),
        DAEMON_TEST(the_line_counts_even_if_the_full_card_is_abandoned),
        DAEMON_TEST(a_hand_is_played_on_the_full_screen),
        DAEMON_TEST(twelve_cards_fit_a_small_window_and_survive_a_resize),
        DAEMON_TEST(q_leaves_at_every_question_of_the_setup),
        DAEMON_TEST(a_typed_card_is_shown_and_can_be_put_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
