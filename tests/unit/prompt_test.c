#include "tests/support/dialogue.h"

#include "bingoctl/cli/prompt.h"

TEST(a_piped_line_is_tidied_and_echoed)
{
    struct answer answer;
    dialogue_begin("\xEF\xBB\xBF  Jose\xCC\x81\t Luis \r\nlast");
    assert_true(prompt_line("Name?", &answer));
    assert_string_equal(answer.text, "José Luis");
    assert_true(prompt_line("Next?", &answer));
    assert_string_equal(dialogue_end(), "Name? José Luis\nNext? last\n");
}

TEST(the_end_of_input_ends_every_question)
{
    static const char *const choices[] = {"one"};
    struct answer answer;
    uint32_t number;
    size_t chosen;
    bool yes;
    dialogue_begin("\n");
    assert_false(prompt_ended());
    assert_false(prompt_text("A?", &answer));
    assert_true(prompt_ended());
    assert_false(prompt_number("B?", 1, 2, &number));
    assert_false(prompt_yes("C?", &yes));
    assert_false(prompt_pick("D?", choices, 1, &chosen));
    assert_string_equal(dialogue_end(), "A? \nA? \nB? \nC? \nD? \n");
}

TEST(a_line_over_the_limit_is_dropped_whole)
{
    struct answer answer;
    char *typed = g_strdup_printf("%0*d\n%0*d\r\n", LIMIT_ANSWER + 1, 1, LIMIT_ANSWER, 2);
    dialogue_begin(typed);
    g_free(typed);
    assert_true(prompt_line("?", &answer));
    assert_int_equal(answer.text[LIMIT_ANSWER - 1], '2');
    assert_int_equal(count_occurrences(dialogue_end(), "too long"), 1);
}

TEST(what_is_not_text_is_asked_again_and_never_echoed)
{
    static const char typed[] = "\033[A\nJos\xE9\na\0b\nfine\n";
    struct answer answer;
    dialogue_begin_bytes(typed, sizeof typed - 1);
    assert_true(prompt_line("?", &answer));
    const char *printed = dialogue_end();
    assert_string_equal(answer.text, "fine");
    assert_int_equal(count_occurrences(printed, "not text"), 3);
    assert_lacks(printed, "\033");
}

TEST(a_number_is_asked_for_until_it_is_in_range)
{
    uint32_t number;
    dialogue_begin("\n0\n5\n-1\n2.5\ntwo\n99999999999999999999999\n 4 \n");
    assert_true(prompt_number("?", 1, 4, &number));
    assert_int_equal(count_occurrences(dialogue_end(), "from 1 to 4"), 7);
    assert_int_equal(number, 4);
}

TEST(yes_is_understood_in_both_languages_and_enter_is_no)
{
    dialogue_begin("y\nYES\ns\nSÍ\nsi\n\nn\nNo\nmaybe\nn\n");
    for (int i = 0; i < 9; i++) {
        bool yes = i >= 5;
        assert_true(prompt_yes("?", &yes));
        assert_int_equal(yes, i < 5);
    }
    assert_int_equal(count_occurrences(dialogue_end(), "Please type y"), 1);
}

TEST(a_choice_is_picked_by_number_name_or_unique_start)
{
    static const char *const choices[] = {"Ana", "Anabel", "Óscar", "Maria", "María"};
    static const size_t expected[] = {1, 0, 1, 2, 4, 3};
    dialogue_begin("2\nana\nanab\nos\nMaría\nan\n\n6\nMARIA\nMaria\n");
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        size_t chosen;
        assert_true(prompt_choice("Who?", choices, G_N_ELEMENTS(choices), &chosen));
        assert_int_equal(chosen, expected[i]);
    }
    const char *printed = dialogue_end();
    assert_contains(printed, "  1. Ana\n  2. Anabel\n");
    assert_int_equal(count_occurrences(printed, "from 1 to 5"), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DIALOGUE_TEST(a_piped_line_is_tidied_and_echoed),
        DIALOGUE_TEST(the_end_of_input_ends_every_question),
        DIALOGUE_TEST(a_line_over_the_limit_is_dropped_whole),
        DIALOGUE_TEST(what_is_not_text_is_asked_again_and_never_echoed),
        DIALOGUE_TEST(a_number_is_asked_for_until_it_is_in_range),
        DIALOGUE_TEST(yes_is_understood_in_both_languages_and_enter_is_no),
        DIALOGUE_TEST(a_choice_is_picked_by_number_name_or_unique_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
