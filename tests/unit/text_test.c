#include "tests/support/test.h"

#include "common/util/text.h"

static void assert_form(const char *text, enum text_form form, const char *expected)
{
    char *made = text_normalize(text, form);
    assert_string_equal(made, expected);
    g_free(made);
}

TEST(control_characters_and_bad_bytes_are_not_clean)
{
    static const char *const dirty[] = {"a\033[2J", "a\n",          "\xC2\x9B",    "\xFF",
                                        "\xC3",     "\xEF\xBF\xBF", "\xE2\x80\xA8"};
    for (size_t i = 0; i < G_N_ELEMENTS(dirty); i++) {
        char text[16];
        snprintf(text, sizeof text, "%s", dirty[i]);
        assert_false(text_is_clean(text, 16));
        text_scrub(text);
        assert_true(text_is_clean(text, 16));
    }
    assert_true(text_is_clean("ñandú 猫 שלום 🐘", 64));
    assert_false(text_is_clean("four", 3));
}

TEST(a_copy_never_cuts_a_character)
{
    char copy[3];
    assert_false(text_copy(copy, sizeof copy, "aña"));
    assert_string_equal(copy, "a");
    assert_true(text_copy(copy, sizeof copy, "ñ"));
}

TEST(width_counts_columns)
{
    assert_int_equal(text_width("ñu猫"), 4);
    assert_int_equal(text_fit("ñu猫", 3), 3);
}

TEST(forms_ignore_spacing_then_case_then_accents)
{
    const char *text = " A\xCC\x81guila\xC2\xA0 Real\t";
    assert_form(text, TEXT_TIDY, "Águila Real");
    assert_form(text, TEXT_CASELESS, "águila real");
    assert_form(text, TEXT_LOOSE, "aguila real");
}

TEST(numbers_are_digits_only_and_bounded)
{
    static const char *const bad[] = {"", "-5", "1e3", " 1", "101", "99999999999999999999999"};
    uint64_t number = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(text_to_number(bad[i], 100, &number));
    assert_true(text_to_number("0100", 100, &number));
    assert_int_equal(number, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_characters_and_bad_bytes_are_not_clean),
        cmocka_unit_test(a_copy_never_cuts_a_character),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(forms_ignore_spacing_then_case_then_accents),
        cmocka_unit_test(numbers_are_digits_only_and_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
