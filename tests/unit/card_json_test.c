/* Cards to import that were saved as JSON. */
#include "tests/support/test.h"

#include "tests/support/card_files.h"

TEST(every_shape_of_json_gives_the_same_cards_in_every_format)
{
    static const struct shape shapes[] = {
        {"[", "{\"number\":#,\"rows\":[", "[@],", "]},", .foot = "]"},
        {"[", "{\"columns\":[", "[@],", "],\"price\":5,\"cardId\":\"#\"},", "]", .order = COLUMNS},
        {"{\"title\":\"Fair\",\"cards\":[", "{\"id\":#,\"grid\":[", "[@],", "]},", .foot = "]}"},
        {"[", "{\"name\":\"Card #\",\"cells\":", "[@]", "},", "]", .order = ONE_ROW},
        {"{\"results\":[", "{\"serial\":#,\"rows\":[", "[@],", "]},", .foot = "]}"},
        {"{", "\"#\":[", "[@],", "],", .foot = "}"},
        {"[", .row = "[#,@],", .foot = "]", .order = ONE_ROW},
    };
    assert_shapes(shapes, G_N_ELEMENTS(shapes), FIRST_NUMBER);
}

TEST(json_may_have_a_key_for_each_column_or_each_cell)
{
    g_string_truncate(file, 0);
    g_string_append(file, "[{\"O\":[63,67,71,62,75],\"B\":[8,15,3,9,14],\"I\":[17,20,18,29,24],"
                          "\"N\":[34,33,41,32],\"G\":[48,47,56,49,55],\"card\":\"0011\"}]");
    assert_true(parse_cards(&classic, NULL));
    assert_int_equal(pile.cards[0].card.cells[17], 41);
    assert_int_equal(pile.shortest, 4);
    g_string_truncate(file, 0);
    g_string_append(file, "[{\"c9\":25,\"c8\":20,\"c7\":2,\"c6\":21,\"c5\":12,\"c4\":1,\"c3\":30,"
                          "\"c2\":11,\"c1\":3,\"id\":7}]");
    assert_true(parse_cards(&thirty, NULL));
    assert_int_equal(pile.cards[0].card.cells[2], 30);
    assert_int_equal(pile.cards[0].card.number, 7);
}

TEST(json_of_too_many_values_is_refused_before_it_is_parsed)
{
    memset(g_string_set_size(file, LIMIT_JSON_VALUES + 1)->str, '[', LIMIT_JSON_VALUES + 1);
    assert_false(parse_cards(&classic, NULL));
    assert_contains(err.text, "the limit for JSON");
}

TEST(json_of_a_shape_that_the_manual_lacks_is_refused)
{
    static const struct shape shapes[] = {
        {"[", "{\"id\":#,", "\"row$\":[@],", "},", .foot = "]"},
        {"[", "[#,[", "[@],", "]],", .foot = "]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shapes) * SAMPLES; i++) {
        write_shape(samples[i % SAMPLES], &shapes[i / SAMPLES]);
        assert_false(parse_cards(samples[i % SAMPLES], NULL));
        assert_contains(err.text, "card 1 in the file is not a grid");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_of_json_gives_the_same_cards_in_every_format),
        cmocka_unit_test(json_may_have_a_key_for_each_column_or_each_cell),
        cmocka_unit_test(json_of_too_many_values_is_refused_before_it_is_parsed),
        cmocka_unit_test(json_of_a_shape_that_the_manual_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, card_files_begin, card_files_end);
}
