/* Lists and card files that were not saved as UTF-8. */
#include "tests/support/sandbox.h"

#define GENERATE "bingo generate 2 classic.svg --index-only --seed a -s words.txt"

static char *hash_of_list(const char *options)
{
    return run_ok(GENERATE " %s >log && grep '^hash' classic.idx", options);
}

TEST(a_named_encoding_gives_the_deck_of_the_clean_list)
{
    static const char *const saved[][2] = {{"слово", "WINDOWS-1251"},
                                           {"言葉", "SHIFT_JIS"},
                                           {"żółw", "ISO-8859-2"},
                                           {"ñu", "UTF-32LE"}};
    for (size_t i = 0; i < G_N_ELEMENTS(saved); i++) {
        run_ok("seq -f '%s %%g' 75 | tee words.txt | iconv -f UTF-8 -t %s >other", saved[i][0],
               saved[i][1]);
        const char *clean = hash_of_list("");
        run_ok("mv other words.txt");
        assert_string_equal(hash_of_list(format("--encoding %s", saved[i][1])), clean);
    }
}

TEST(a_guess_is_pointed_out_until_the_encoding_is_named)
{
    run_ok("seq -f 'ñu %%g' 75 | iconv -f UTF-8 -t WINDOWS-1252 >words.txt");
    assert_contains(run(GENERATE).err, "read as Windows-1252");
    assert_contains(read_file("classic.idx"), "symbol 01 ñu 1\n");
    assert_lacks(run(GENERATE " --encoding cp1252").err, "Windows-1252");
}

TEST(a_byte_order_mark_is_believed)
{
    run_ok("cp \"$SOURCE\"/tests/fixtures/cases/bom.txt words.txt");
    assert_contains(run_failing(1, GENERATE), "words.txt:74: a character is damaged");

    run_ok("seq -f 'ñu %%g' 75 | iconv -f UTF-8 -t UTF-16 >words.txt");
    hash_of_list("--encoding WINDOWS-1251");
    assert_contains(read_file("classic.idx"), "symbol 01 ñu 1\n");
}

TEST(a_wrong_encoding_is_named)
{
    run_ok("seq -f 'ñu %%g' 75 >words.txt");
    assert_contains(run_failing(1, GENERATE " --encoding klingon"),
                    "no encoding called \"klingon\"");
    assert_contains(run_failing(1, GENERATE " --encoding ASCII"),
                    "words.txt:1: a character is damaged");
    assert_contains(run_failing(2, "bingo generate 2 classic.svg --encoding ASCII"),
                    "is for a list");
}

TEST(bought_cards_take_an_encoding_too)
{
    run_ok("echo 'номер\n7,1,2,3,4,5,16,17,18,19,20,31,32,34,35,46,47,48,49,50,61,62,63,64,65' | "
           "iconv -f UTF-8 -t UTF-32BE >cards.csv && bingo import cards.csv --encoding UTF-32BE");
    assert_contains(read_file("cards.idx"), "7 | 01 16 31 46 61 |");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_named_encoding_gives_the_deck_of_the_clean_list),
        SANDBOX_TEST(a_guess_is_pointed_out_until_the_encoding_is_named),
        SANDBOX_TEST(a_byte_order_mark_is_believed),
        SANDBOX_TEST(a_wrong_encoding_is_named),
        SANDBOX_TEST(bought_cards_take_an_encoding_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
