#include "tests/support/test.h"

#include "common/game/typed_ball.h"
#include "common/wire/refusal.h"
#include "tests/support/classic.h"

static struct deck_info deck;

static void use_numbers(struct format format)
{
    deck.format = format;
    symbols_set_numbers(&deck.symbols, format.balls);
}

static void use_words(const char *const *words, size_t count)
{
    use_numbers(*CLASSIC);
    snprintf(deck.symbols.list, sizeof deck.symbols.list, "words.txt");
    for (size_t i = 0; i < BALLS; i++) {
        if (i < count)
            snprintf(deck.symbols.of[i].text, sizeof deck.symbols.of[i].text, "%s", words[i]);
        else
            snprintf(deck.symbols.of[i].text, sizeof deck.symbols.of[i].text, "zz%zu", i);
    }
}

/* The ball, or minus the refusal's code. */
static int read_ball(const char *text)
{
    struct error err;
    int ball;
    return typed_ball_read(&deck, text, &ball, &err) ? ball : -err.refusal;
}

TEST(a_number_may_have_zeros_and_its_letter)
{
    static const char *const sevens[] = {"7", "07", "B7", "b-7", "b 07", " B - 7 "};
    use_numbers(*CLASSIC);
    for (size_t i = 0; i < G_N_ELEMENTS(sevens); i++)
        assert_int_equal(read_ball(sevens[i]), 7);
    assert_int_equal(read_ball("o75"), 75);
}

TEST(a_wrong_number_is_refused_for_its_reason)
{
    static const char *const unknown[] = {"B", "-7", "7b", "X7", "7 8", "1e1", " ", "7\033"};
    use_numbers(*CLASSIC);
    for (size_t i = 0; i < G_N_ELEMENTS(unknown); i++)
        assert_int_equal(read_ball(unknown[i]), -BINGO__REFUSAL__BALL_UNKNOWN);
    assert_int_equal(read_ball("0"), -BINGO__REFUSAL__BALL_BEYOND);
    assert_int_equal(read_ball("O76"), -BINGO__REFUSAL__BALL_BEYOND);
    assert_int_equal(read_ball("99999999999999999999999"), -BINGO__REFUSAL__BALL_BEYOND);
    assert_int_equal(read_ball("B16"), -BINGO__REFUSAL__BALL_WRONG_LETTER);
}

TEST(a_word_may_be_in_any_case_without_accents_or_cut_short)
{
    use_words((const char *[]){"Águila real", "cat", "catfish", "camel"}, 4);
    assert_int_equal(read_ball("AGUILA  REAL"), 1);
    assert_int_equal(read_ball("águ"), 1);
    assert_int_equal(read_ball("Cat"), 2);
    assert_int_equal(read_ball("catf"), 3);
    assert_int_equal(read_ball("ca"), -BINGO__REFUSAL__BALL_AMBIGUOUS);
    assert_int_equal(read_ball("dog"), -BINGO__REFUSAL__BALL_UNKNOWN);
    assert_int_equal(read_ball("B4"), 4);
}

TEST(the_closest_spelling_wins)
{
    use_words((const char *[]){"papa", "papá", "Rose", "rose"}, 4);
    assert_int_equal(read_ball("PAPA"), 1);
    assert_int_equal(read_ball("papa\xCC\x81"), 2);
    assert_int_equal(read_ball("Rose"), 3);
    assert_int_equal(read_ball("ROSE"), -BINGO__REFUSAL__BALL_AMBIGUOUS);
}

TEST(among_symbols_with_digits_a_number_means_a_symbol)
{
    use_words((const char *[]){"1984", "2"}, 2);
    assert_int_equal(read_ball("1984"), 1);
    assert_int_equal(read_ball("2"), 2);
    assert_int_equal(read_ball("7"), -BINGO__REFUSAL__BALL_UNKNOWN);
}

TEST(other_formats_have_their_own_range_and_no_letters)
{
    use_numbers(format_of(FORMAT_90));
    assert_int_equal(read_ball("90"), 90);
    assert_int_equal(read_ball("91"), -BINGO__REFUSAL__BALL_BEYOND);
    assert_int_equal(read_ball("B7"), -BINGO__REFUSAL__BALL_UNKNOWN);
    use_numbers(format_of(FORMAT_30));
    assert_int_equal(read_ball("31"), -BINGO__REFUSAL__BALL_BEYOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_may_have_zeros_and_its_letter),
        cmocka_unit_test(a_wrong_number_is_refused_for_its_reason),
        cmocka_unit_test(a_word_may_be_in_any_case_without_accents_or_cut_short),
        cmocka_unit_test(the_closest_spelling_wins),
        cmocka_unit_test(among_symbols_with_digits_a_number_means_a_symbol),
        cmocka_unit_test(other_formats_have_their_own_range_and_no_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
