#include <glib.h>

#include "tests/support/sandbox.h"

#include "bingoctl/lounge/fleet_rules.h"
#include "bingoctl/lounge/jokes_rules.h"
#include "bingoctl/lounge/quiz_rules.h"
#include "bingoctl/lounge/texts.h"
#include "bingoctl/lounge/treasure_rules.h"

static const char *const games[] = {"eight-ball", "combat",  "jokes",   "fleet",
                                    "quiz",       "recipes", "treasure"};

static char *lounge(const char *arguments, const char *typed)
{
    write_file("typed", typed);
    return run_ok("bingoctl lounge %s < typed", arguments);
}

static char *play(const char *game, const char *typed)
{
    return lounge(format("%s --player Ana --seed 1", game), typed);
}

/* The dice that play() throws, so that a test can know what is hidden. */
static struct rng *same_dice(void)
{
    static struct rng dice;
    rng_from_seed(&dice, "bingo lounge", "1");
    return &dice;
}

static char *repeat(const char *line, int times)
{
    char *text = format("%s", "");
    while (times-- > 0)
        text = format("%s%s", text, line);
    return text;
}

static void write_host_file(const char *name, const char *text)
{
    run_ok("mkdir -p \"$XDG_DATA_HOME/bingo/lounge/es\"");
    write_file(format("%s/bingo/lounge/%s", getenv("XDG_DATA_HOME"), name), text);
}

TEST(the_eight_ball_has_many_answers_and_a_seed_repeats_them)
{
    const char *typed = repeat("\nWill I win?\nagain\n", 12);
    const char *out = play("eight-ball", typed);
    assert_int_equal(count_occurrences(out, "The ball says: "), 12);
    assert_string_equal(out, play("eight-ball", typed));
    write_file("out", out);
    run_ok("test $(grep 'The ball says' out | sort -u | wc -l) -ge 6");
}

TEST(combat_is_won_by_attacking_and_lost_by_never_doing_so)
{
    const char *won = play("combat", repeat("attack\n", 30));
    assert_contains(won, "You       70/70");
    assert_contains(won, "Monster    0/80");
    assert_contains(won, "You win!");

    const char *lost = play("combat", format("guard\n3\n3\n3\n3\n%s", repeat("dodge\n", 150)));
    assert_int_equal(count_occurrences(lost, "You drink a potion"), 3);
    assert_contains(lost, "You have no potions left.\nYour move:");
    assert_int_equal(count_occurrences(lost, "Your guard halved"), 1);
    assert_contains(lost, "You        0/70");
    assert_contains(lost, "The monster wins.");
}

TEST(a_joke_is_picked_from_the_list)
{
    assert_contains(play("jokes", "joke\n99\n1\n"), "with itself?\nIt was on a roll.\n");
}

TEST(a_riddle_allows_three_guesses)
{
    struct entries riddles = {0};
    struct error err;
    assert_true(texts_load(&riddles, &riddle_format, "en", &err));
    const struct entry *riddle = &riddles.items[rng_below(same_dice(), (uint32_t)riddles.count)];
    const char *answer = format("%s", entry_text(riddle, RIDDLE_ANSWER, 0));
    entries_free(&riddles);

    assert_contains(play("jokes", format("riddle\nx\n\ny\nThe %s!\n", answer)), "You got it");
    const char *lost = play("jokes", format("riddle\nx\ny\nz\n%s\n", answer));
    assert_contains(lost, format("The answer: %s.", answer));
    assert_lacks(lost, "You got it");
}

/* The squares that hold one of the computer's ships, or those that do not. */
static char *squares(bool with_ships)
{
    struct fleet enemy = {0};
    GString *typed = g_string_new(NULL);
    fleet_place_at_random(&enemy, same_dice());
    for (int x = 0; x < FLEET_SIDE; x++)
        for (int y = 0; y < FLEET_SIDE; y++)
            if ((enemy.ship_at[x][y] != 0) == with_ships)
                g_string_append_printf(typed, "%c%d\n", 'a' + x, y + 1);
    return sandbox_keep(g_string_free(typed, FALSE));
}

TEST(fleet_is_won_by_sinking_four_ships_and_lost_by_missing)
{
    const char *won = play("fleet", format("r\nz9\n%.3s%s", squares(true), squares(true)));
    assert_contains(won, "Type a square from A1 to I9.");
    assert_contains(won, "You have fired there already");
    assert_int_equal(count_occurrences(won, "and sink a ship"), 4);
    assert_int_equal(count_occurrences(won, "The computer fires"), 5);
    assert_contains(won, "You win!");
    assert_contains(play("fleet", format("r\n%s", squares(false))), "The computer wins.");
}

TEST(ships_are_placed_by_square_and_direction_and_the_computers_stay_hidden)
{
    const char *out = play("fleet", "a1\na1 a\na1 d\nb2s\nB2 W\ni9\ni9\ne1\n");
    assert_contains(out, "and then w (up)");
    assert_int_equal(count_occurrences(out, "It does not fit"), 3);
    const char *last = strstr(out, "Your fleet (4 afloat)");
    assert_non_null(last);
    assert_contains(last, " 2  .  D  .  .  .  .  .  .  .         2  .");
    assert_contains(last, " 1  D  D  .  .  S  .  .  .  .         1  .");
    assert_int_equal(count_occurrences(last, "  D") - count_occurrences(last, "C  D"), 4);
}

/* Plays a round of science with so many right answers. */
static char *play_quiz(size_t right, char **last_solution)
{
    struct entries entries = {0};
    struct question round[QUIZ_ROUND];
    struct error err;
    char *typed = format("science\nz\n");
    assert_true(texts_load(&entries, &quiz_format, "en", &err));
    assert_int_equal(quiz_deal(&entries, 2, same_dice(), round), QUIZ_ROUND);
    for (size_t i = 0; i < QUIZ_ROUND; i++) {
        typed = format("%s%c\n", typed, "abcda"[round[i].right + (i >= right)]);
        *last_solution = format("%c) %s", "abcd"[round[i].right], round[i].choices[round[i].right]);
    }
    entries_free(&entries);
    return play("quiz", typed);
}

TEST(the_quiz_scores_ten_questions_and_shows_what_was_missed)
{
    char *solution;
    assert_contains(play_quiz(10, &solution), "10 out of 10.\nA full house!");
    assert_contains(play_quiz(0, &solution), "0 out of 10.\nMissing every one");
    const char *out = play_quiz(6, &solution);
    assert_contains(out, "6 out of 10.\nNot bad");
    assert_contains(out, format("No. The right answer is %s\n\nYour score", solution));
}

TEST(a_recipe_comes_with_quantities_steps_and_the_reminder)
{
    const char *out = play("recipes", "savoury\ndinner\nmushroom\n");
    assert_contains(out, "  - 300 g risotto rice\n");
    assert_contains(out, "Steps:\n  1. Soften the onion");
    assert_contains(out, "check that the label");
    assert_lacks(out, "Banana");
    assert_lacks(out, "Your host added");
}

TEST(the_treasure_is_found_by_stopping_on_it)
{
    const struct point at = treasure_bury(same_dice()).treasure;
    const char *out = play("treasure", format("s1\nhello\nw%d\nd%d\n", at.y, at.x));
    assert_contains(out, format("The treasure is %d steps away", at.x + at.y));
    assert_contains(out, "off the board");
    assert_contains(out, format("%s  $", repeat("  +", at.x)));
    assert_contains(out, format("You found the treasure at (%d,%d) in 2 rounds!", at.x, at.y));
}

TEST(nonsense_and_the_end_of_input_leave_every_pastime_cleanly)
{
    assert_contains(lounge("", ""), "What is your name?");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        assert_lacks(play(games[i], ""), "What now?");
        assert_lacks(play(games[i], "\n%s%n\n-1\n\033[A\n\xFF\n99999999999999999999\n1"), "\033");
    }
}

TEST(q_backs_out_of_every_prompt_and_starts_nothing)
{
    assert_lacks(lounge("", "q\nunread\n"), "unread");
    assert_lacks(lounge("--player Ana", "q\nunread\n"), "unread");
    assert_lacks(lounge("", "2\nq\n3\nq\n3\n1\nq\nQ\nunread\n"), "unread");
    assert_string_equal(run_ok("bingoctl stats --json"),
                        "{\"players\":[{\"name\":\"Ana\",\"won\":0,\"lost\":0,\"plays\":{}}]}\n");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        const char *out = play(games[i], "q\nq\nunread\n");
        assert_contains(out, "What now? q\n");
        assert_lacks(out, "unread");
    }
}

TEST(each_start_is_counted_in_the_menu_and_in_stats)
{
    const char *out = lounge("", "Ana\nfleet\nq\nagain\nq\nanother\n7\nq\n2\nleave\nunread\n");
    assert_contains(out, "played 2 times\n  5. quiz");
    assert_contains(out, "played 1 time\n  8. Change player");
    assert_lacks(out, "unread");
    assert_lacks(lounge("FLEET --player ANA", "q\nleave\n1\n"), "The lounge is yours");
    const char *stats = run_ok("bingoctl stats --json");
    assert_int_equal(count_occurrences(stats, "\"name\""), 1);
    assert_contains(stats, "\"fleet\":3");
    assert_contains(stats, "\"treasure\":1");
}

TEST(players_are_picked_made_and_renamed_with_their_counts)
{
    lounge("quiz --player Anabel", "");
    assert_contains(lounge("", "0\n99\nAna\nn\nAna\ny\n"), "yours, Ana.");
    assert_contains(lounge("", format("3\n%s\nLuis\n8\nanabel\n", repeat("x", LIMIT_NAME + 1))),
                    "yours, Anabel.");
    const char *out = lounge("", "5\n2\nLUIS\n5\n2\nZoë\n3\n");
    assert_contains(out, "  1. Ana\n  2. Luis\n  3. Zoë\n  4. New player\n");
    assert_contains(out, "yours, Zoë.");
    assert_contains(out, "played 1 time\n  6. recipes");
}

TEST(spanish_speakers_get_the_spanish_texts_and_the_hosts_files_for_them)
{
    write_host_file("jokes.txt", "joke: For all\npunchline: Ha\n");
    write_host_file("es/jokes.txt", "\xEF\xBB\xBF"
                                    "chiste: Solo aquí\r\nremate: 100%s\r\n");
    const char *out =
        run_ok("printf '1\\nsolo\\n' | LANG=es_ES.UTF-8 bingoctl lounge jokes --player A");
    assert_contains(out, "la bola del bingo");
    assert_contains(out, "For all");
    assert_contains(out, "Solo aquí\n100%s\n");
    out = play("jokes", "1\n");
    assert_contains(out, "For all");
    assert_lacks(out, "Solo");
}

TEST(the_hosts_questions_and_recipes_join_the_built_in_ones)
{
    write_host_file("quiz.txt", repeat("question: Ours?\ntopic: art\nright: 1\nwrong: 2\n", 14));
    write_host_file("recipes.txt", "recipe: Our pears\ntaste: sweet\nmeal: lunch\nmeal: snack\n"
                                   "serves: 1\ningredient: 1 pear\nstep: Wash it.\n");
    assert_contains(play("quiz", format("art\n%s", repeat("a\n", 10))), "Ours?");
    assert_contains(play("recipes", "sweet\nsnack\nour\n"), "Your host added this recipe");
    assert_contains(lounge("--check", ""), "recipes.txt: 16 built in, 1 of yours\n");
}

TEST(a_mistake_in_the_hosts_file_names_its_line_and_closes_only_that_pastime)
{
    static const char where[] = "/bingo/lounge/quiz.txt:3: change \"sport\"";
    write_host_file("quiz.txt", "# Ours\nquestion: Who won?\ntopic: sport\n");
    assert_contains(run_failing(1, "bingoctl lounge quiz --player Ana"), where);
    assert_contains(run_failing(1, "bingoctl lounge --check"), where);

    const struct result menu = run("printf 'quiz\\n1\\nWell?\\n' | bingoctl lounge --player Ana");
    assert_int_equal(menu.status, 0);
    assert_contains(menu.err, where);
    assert_contains(menu.out, "The ball says");
    assert_contains(lounge("--player Ana", ""), "played 0 times\n  6. recipes");
}

TEST(an_unknown_game_or_a_bad_name_is_wrong_usage)
{
    const char *message = run_failing(2, "bingoctl lounge chess");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        assert_contains(message, games[i]);
    assert_contains(run_failing(2, "bingoctl lounge --player ' '"), "a name is");
    assert_contains(run_failing(1, "bingoctl lounge --socket nobody.sock"), "nobody.sock");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(the_eight_ball_has_many_answers_and_a_seed_repeats_them),
        DAEMON_TEST(combat_is_won_by_attacking_and_lost_by_never_doing_so),
        DAEMON_TEST(a_joke_is_picked_from_the_list),
        DAEMON_TEST(a_riddle_allows_three_guesses),
        DAEMON_TEST(fleet_is_won_by_sinking_four_ships_and_lost_by_missing),
        DAEMON_TEST(ships_are_placed_by_square_and_direction_and_the_computers_stay_hidden),
        DAEMON_TEST(the_quiz_scores_ten_questions_and_shows_what_was_missed),
        DAEMON_TEST(a_recipe_comes_with_quantities_steps_and_the_reminder),
        DAEMON_TEST(the_treasure_is_found_by_stopping_on_it),
        DAEMON_TEST(nonsense_and_the_end_of_input_leave_every_pastime_cleanly),
        DAEMON_TEST(q_backs_out_of_every_prompt_and_starts_nothing),
        DAEMON_TEST(each_start_is_counted_in_the_menu_and_in_stats),
        DAEMON_TEST(players_are_picked_made_and_renamed_with_their_counts),
        DAEMON_TEST(spanish_speakers_get_the_spanish_texts_and_the_hosts_files_for_them),
        DAEMON_TEST(the_hosts_questions_and_recipes_join_the_built_in_ones),
        DAEMON_TEST(a_mistake_in_the_hosts_file_names_its_line_and_closes_only_that_pastime),
        DAEMON_TEST(an_unknown_game_or_a_bad_name_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
