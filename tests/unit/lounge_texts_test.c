#include "tests/support/test.h"

#include <regex.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/lounge/jokes_rules.h"
#include "bingoctl/lounge/pastime.h"
#include "bingoctl/lounge/quiz_rules.h"
#include "bingoctl/lounge/recipes_rules.h"
#include "common/util/text.h"

#define QUESTION "question: Q?\ntopic: art\nright: A\nwrong: B\n"
#define RECIPE "recipe: R\ntaste: sweet\nmeal: snack\nserves: 2\nstep: Eat.\ningredient: "

static const char *const languages[] = {"en", "es"};

static struct entries parse(const struct entry_format *format, const char *text)
{
    struct entries entries = {0};
    struct error err = {0};
    entries_parse(&entries, format, "file", text, &err);
    assert_string_equal(err.text, "");
    return entries;
}

static struct entries built_in(const struct entry_format *format, const char *language)
{
    char folder[16];
    snprintf(folder, sizeof folder, "lounge/%s", language);
    const struct builtin *file = builtin_find(folder, format->file);
    assert_non_null(file);
    return parse(format, file->bytes);
}

static void assert_mistake(const struct entry_format *format, const char *text, const char *message)
{
    struct entries entries = {0};
    struct error err;
    assert_false(entries_parse(&entries, format, "file", text, &err));
    assert_contains(err.text, message);
    entries_free(&entries);
}

static void assert_enough_and_distinct(const struct entries *entries, size_t least)
{
    assert_true(entries->count >= least);
    for (size_t i = 0; i < entries->count; i++)
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(entry_text(&entries->items[i], 0, 0),
                                    entry_text(&entries->items[j], 0, 0));
}

TEST(every_data_file_is_read_by_a_pastime_and_has_enough_distinct_entries)
{
    size_t unread = 0;
    for (const struct builtin *file = builtins; file->name; file++)
        unread += strncmp(file->name, "lounge/", 7) == 0;
    for (size_t p = 0; p < PASTIME_COUNT; p++) {
        for (size_t f = 0; f < PASTIME_FILES && pastimes[p]->formats[f]; f++) {
            for (size_t l = 0; l < G_N_ELEMENTS(languages); l++, unread--) {
                struct entries entries = built_in(pastimes[p]->formats[f], languages[l]);
                assert_enough_and_distinct(&entries, pastimes[p] == &eight_ball_pastime ? 20 : 10);
                entries_free(&entries);
            }
        }
    }
    assert_int_equal(unread, 0);
}

static void assert_fair_rounds(const struct entries *entries, size_t topic, struct rng *dice)
{
    int right_at[QUIZ_CHOICES] = {0};
    for (int deal = 0; deal < 40; deal++) {
        struct question round[QUIZ_ROUND];
        assert_int_equal(quiz_deal(entries, topic, dice, round), 10);
        for (size_t i = 0; i < QUIZ_ROUND; i++) {
            const struct entry *source = entries->items;
            while (entry_text(source, QUIZ_QUESTION, 0) != round[i].text)
                source++;
            assert_true(entry_has_option(source, QUIZ_TOPIC, topic));
            assert_int_equal(round[i].count, 4);
            assert_string_equal(round[i].choices[round[i].right],
                                entry_text(source, QUIZ_RIGHT, 0));
            for (size_t j = 0; j < i; j++)
                assert_ptr_not_equal(round[i].text, round[j].text);
            right_at[round[i].right]++;
        }
    }
    for (size_t i = 0; i < 4; i++)
        assert_in_range(right_at[i], 65, 135);
}

TEST(each_topic_deals_ten_different_questions_with_the_right_answer_anywhere)
{
    struct rng dice;
    rng_from_seed(&dice, "test", "quiz");
    for (size_t l = 0; l < G_N_ELEMENTS(languages); l++) {
        struct entries entries = built_in(&quiz_format, languages[l]);
        for (size_t topic = 0; topic < QUIZ_TOPICS; topic++)
            assert_fair_rounds(&entries, topic, &dice);
        entries_free(&entries);
    }
}

TEST(an_answer_is_a_letter_or_else_a_text_or_else_a_position)
{
    static const struct question question = {.choices = {"3", "Perú", "a"}, .count = 3};
    static const char *const typed[] = {"3", "PERU", "C", "a", "2"};
    static const size_t meant[] = {0, 1, 2, 0, 1};
    size_t choice;
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        assert_true(quiz_read_answer(&question, typed[i], &choice));
        assert_int_equal(choice, meant[i]);
    }
    assert_false(quiz_read_answer(&question, "d", &choice));
    assert_false(quiz_read_answer(&question, "0", &choice));
    assert_false(quiz_read_answer(&question, "Per", &choice));
}

TEST(every_taste_and_meal_has_two_recipes_and_every_ingredient_a_quantity)
{
    for (size_t l = 0; l < G_N_ELEMENTS(languages); l++) {
        struct entries recipes = built_in(&recipe_format, languages[l]);
        for (size_t kind = 0; kind < (size_t)RECIPE_TASTES * RECIPE_MEALS; kind++) {
            int count = 0;
            for (size_t i = 0; i < recipes.count; i++)
                count += recipe_suits(&recipes.items[i], kind / RECIPE_MEALS, kind % RECIPE_MEALS);
            assert_true(count >= 2);
        }
        for (size_t i = 0; i < recipes.count; i++) {
            const char *text;
            for (size_t n = 0; (text = entry_text(&recipes.items[i], RECIPE_INGREDIENT, n)); n++)
                assert_in_range(text[0], '1', '9');
        }
        entries_free(&recipes);
    }
}

static bool matches(const char *text, const char *pattern)
{
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    const bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

/* Stricter than the program's own check, and with a list of its own. */
TEST(no_built_in_recipe_names_a_food_with_gluten)
{
    static const char forbidden[] =
        "wheat|barley|rye|spelt|\\<oat|malt|semolina|couscous|bread|pasta|beer|soy sauce|trigo|"
        "cebada|centeno|espelta|avena|semola|cuscus|cerveza|galleta|salsa de so|(de|con) pan\\>";
    static const char risky[] = "flour|powder|stock|chocolate|paprika|harina|polvo|caldo|pimenton";
    for (size_t l = 0; l < G_N_ELEMENTS(languages); l++) {
        struct entries recipes = built_in(&recipe_format, languages[l]);
        for (const struct entry *r = recipes.items; r < recipes.items + recipes.count; r++) {
            for (const struct entry_line *line = r->lines; line < r->lines + r->count; line++) {
                char *text = text_normalize(line->text, TEXT_LOOSE);
                if (matches(text, forbidden))
                    fail_msg("gluten in: %s", text);
                if (line->field == RECIPE_INGREDIENT && matches(text, risky))
                    assert_contains(text, l == 0 ? "gluten-free" : "sin gluten");
                g_free(text);
            }
        }
        entries_free(&recipes);
    }
}

TEST(a_recipe_with_gluten_is_refused_and_its_lookalikes_are_not)
{
    static const char *const refused[] = {RECIPE "200 g WHEAT flour",
                                          RECIPE "Sémola, 1 taza",
                                          RECIPE "50 g oats",
                                          RECIPE "rice flour and plain flour",
                                          RECIPE "gluten-free barley",
                                          RECIPE "1 pan",
                                          RECIPE "harina de trigo (100 g)",
                                          RECIPE "40 g panko",
                                          RECIPE "2 slices of toast",
                                          RECIPE "1 spoon of wheatgerm",
                                          RECIPE "500 g de ñoquis"};
    static const char *const accepted[] = {
        RECIPE "50 g gluten-free oats", RECIPE "avena sin gluten",
        RECIPE "goat's cheese",         RECIPE "buckwheat flour",
        RECIPE "oil for the pan",       RECIPE "harina de trigo sarraceno"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_mistake(&recipe_format, refused[i], "file:6: \"");
    assert_mistake(&recipe_format, RECIPE "1 egg\nstep: Dust with spelt.", "file:7: \"spelt\"");
    for (size_t i = 0; i < G_N_ELEMENTS(accepted); i++) {
        struct entries entries = parse(&recipe_format, accepted[i]);
        entries_free(&entries);
    }
}

TEST(a_guess_ignores_case_accents_punctuation_and_articles)
{
    static const char *const right[] = {
        "arcoiris", "¡UN ARCO IRIS!", "the Rainbow.", "it’s a rainbow", "a", "la A"};
    static const char *const wrong[] = {"el", "arco", "rain", "not a rainbow", "?", ""};
    struct entries riddles =
        parse(&riddle_format, "riddle: ?\nanswer: el arcoíris\nanswer: a rainbow\nanswer: an A");
    for (size_t i = 0; i < G_N_ELEMENTS(right); i++)
        assert_true(riddle_is_solved(riddles.items, right[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_false(riddle_is_solved(riddles.items, wrong[i]));
    entries_free(&riddles);
}

TEST(fields_are_read_in_either_language_and_any_case_or_spacing)
{
    struct entries entries = parse(&quiz_format, "# Ours\n\n  PREGUNTA :\tWhen: 10:30? #1 \n"
                                                 "wrong:no\n\nTema: Geografía\nright: yes");
    assert_int_equal(entries.count, 1);
    assert_string_equal(entry_text(entries.items, QUIZ_QUESTION, 0), "When: 10:30? #1");
    assert_string_equal(entry_text(entries.items, QUIZ_WRONG, 0), "no");
    assert_true(entry_has_option(entries.items, QUIZ_TOPIC, 1));
    entries_free(&entries);
}

TEST(a_mistake_is_reported_with_its_line_and_its_cure)
{
    static const char *const cases[][2] = {
        {"\ntopic: art", "file:2: an entry starts with \"question:\""},
        {QUESTION "wrnog: C", "file:5: start the line with one of these fields"},
        {QUESTION "wrong", "file:5: start the line with one of these fields"},
        {QUESTION "wrong:", "file:5: \"wrong:\" has no text"},
        {QUESTION "wrong: A", "file:5: the question already has the answer \"A\""},
        {QUESTION "right: C", "file:5: too many \"right:\" lines"},
        {QUESTION "wrong: 2\nwrong: 3\nwrong: 4\nwrong: 5\nwrong: 6", "file:9: too many"},
        {QUESTION "wrong: \033[2J", "file:5: the line has a control character"},
        {"question: Q?\ntopic: sport", "file:2: change \"sport\" to one of these: history"},
        {"question: Q?\nright: A\nwrong: B\n" QUESTION, "file:1: the entry that starts here lacks"},
        {QUESTION "\nquestion: Q?\ntopic: art\nwrong: B\n\n", "file:6: the entry that starts here"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_mistake(&quiz_format, cases[i][0], cases[i][1]);
    char *long_line = g_strdup_printf("question: %0*d", LIMIT_LOUNGE_LINE, 0);
    assert_mistake(&quiz_format, long_line, "file:1: the line has more than");
    g_free(long_line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_data_file_is_read_by_a_pastime_and_has_enough_distinct_entries),
        cmocka_unit_test(each_topic_deals_ten_different_questions_with_the_right_answer_anywhere),
        cmocka_unit_test(an_answer_is_a_letter_or_else_a_text_or_else_a_position),
        cmocka_unit_test(every_taste_and_meal_has_two_recipes_and_every_ingredient_a_quantity),
        cmocka_unit_test(no_built_in_recipe_names_a_food_with_gluten),
        cmocka_unit_test(a_recipe_with_gluten_is_refused_and_its_lookalikes_are_not),
        cmocka_unit_test(a_guess_ignores_case_accents_punctuation_and_articles),
        cmocka_unit_test(fields_are_read_in_either_language_and_any_case_or_spacing),
        cmocka_unit_test(a_mistake_is_reported_with_its_line_and_its_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
