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
                                           {"țară", "ISO-8859-16"},
                                           {"ñu", "UTF-32LE"}};
    for (size_t i = 0; i < G_N_ELEMENTS(saved); i++) {
        run_ok("seq -f '%s %%g' 75 | tee words.txt | iconv -f UTF-8 -t %s >other", saved[i][0],
               saved[i][1]);
        const char *clean = hash_of_list("");
        run_ok("mv other words.txt");
        assert_string_equal(hash_of_list(format("--encoding %s", saved[i][1])), clean);
    }
}

TEST(no_encoding_is_guessed)
{
    static const char *const commands[] = {
        "generate 4 --index-only --format 3x3",
        "check --format 3x3 callingcard.svg",
        "odds --format 3x3",
        "import cards.csv --format 3x3",
    };
    run_ok("cp \"$SOURCE\"/tests/fixtures/cases/polish-1250.txt words.txt && "
           "head -9 words.txt | paste -sd, >cards.csv");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const struct result refused = run("bingo %s -s words.txt --json", commands[i]);
        assert_int_equal(refused.status, 1);
        assert_contains(refused.err, "words.txt:1: some letters cannot be read as UTF-8; name the "
                                     "file's encoding with --encoding");
        assert_contains(refused.out, "\"code\":\"bad-encoding\",\"field\":\"encoding\"");
        run_ok("bingo %s -s words.txt --encoding WINDOWS-1250", commands[i]);
    }
    assert_contains(read_file("cards.idx"), "symbol 01 żółw\n");
}

TEST(a_game_of_a_programme_names_the_encoding_of_its_list)
{
    run_ok("cp \"$SOURCE\"/tests/fixtures/cases/polish-1250.txt words.txt");
    write_file("a.ini", "[night]\ntitle = A\n[book main]\nprice = 1\ncopies = 2\n"
                        "[game One]\ntype = blackout\nformat = 3x3\nsymbols = words.txt\n");
    const struct result refused = run("bingo night check a.ini --json");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.out, "words.txt:1: some letters cannot be read");
    assert_lacks(refused.out, "--encoding");
    run_ok("echo 'encoding = WINDOWS-1250' >>a.ini && bingo night print a.ini && grep -rq 'symbol "
           "01 żółw' --include='*.idx' .");
}

TEST(the_cure_names_the_option_only_where_there_is_one)
{
    run_ok("printf '\\n# Cami\\363n\\n' >a.txt");
    assert_contains(run_failing(1, "bingo patterns a.txt"),
                    "a.txt:2: some letters cannot be read; save the file as UTF-8");
    assert_contains(run_failing(1, "bingo night check a.txt"),
                    "a.txt:2: some letters cannot be read as UTF-8; name the file's encoding");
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
                    "words.txt:1: some letters cannot be read as ASCII");
    assert_contains(run_failing(2, "bingo generate 2 classic.svg --encoding ASCII"),
                    "does nothing without -s");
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
        SANDBOX_TEST(no_encoding_is_guessed),
        SANDBOX_TEST(a_game_of_a_programme_names_the_encoding_of_its_list),
        SANDBOX_TEST(the_cure_names_the_option_only_where_there_is_one),
        SANDBOX_TEST(a_byte_order_mark_is_believed),
        SANDBOX_TEST(a_wrong_encoding_is_named),
        SANDBOX_TEST(bought_cards_take_an_encoding_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
