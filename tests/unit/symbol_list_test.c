#include "tests/support/test.h"

#include <glib.h>

#include "bingoctl/files/text_file.h"
#include "bingoctl/lists/symbol_list.h"
#include "tests/support/classic.h"

static struct symbol_list list;
static GString *file;
static struct notes notes;
static struct error err;

static int reset(void **state)
{
    (void)state;
    g_string_truncate(file, 0);
    symbol_list_free(&list);
    notes_free(&notes);
    return 0;
}

static bool parse_as(const char *format_name, struct list_options options)
{
    struct format format;
    assert_true(format_parse(&format, format_name, &err));
    notes_free(&notes);
    symbol_list_free(&list);
    const bool ok = symbol_list_parse("lists/zoo.txt", file->str, file->len, options, &format,
                                      &list, &notes, &err);
    assert_true(!ok || (format.balls == list.symbols.count && symbols_are_valid(&list.symbols)));
    return ok;
}

static bool parse_with(uint32_t skip, const char *column)
{
    return parse_as("75", (struct list_options){.skip = skip, .column = column});
}

static const char *noted(void)
{
    static char all[2000];
    *all = '\0';
    for (size_t i = 0; i < notes.count; i++)
        g_strlcat(all, notes.of[i].text, sizeof all);
    return all;
}

static bool parse(void)
{
    return parse_with(0, NULL);
}

/* Adds a text for each number from first to last, which stands in for every # in it. */
static void add_each(const char *pattern, int first, int last)
{
    for (int n = first; n <= last; n++)
        for (const char *c = pattern; *c; c++)
            if (*c == '#')
                g_string_append_printf(file, "%d", n);
            else
                g_string_append_len(file, c, 1);
}

static void make(const char *start, const char *pattern, int first, int last)
{
    g_string_truncate(file, 0);
    g_string_append(file, start);
    add_each(pattern, first, last);
}

static void make_upright_grid(const char *start, const char *separator)
{
    make(start, "", 1, 0);
    for (int row = 1; row <= COLUMN_BALLS; row++)
        for (int column = 0; column < GRID; column++)
            g_string_append_printf(file, "ñu %d%s", column * COLUMN_BALLS + row,
                                   column == GRID - 1 ? "\n" : separator);
}

static void recode(const char *encoding)
{
    gsize size = 0;
    char *bytes = g_convert(file->str, (gssize)file->len, encoding, "UTF-8", NULL, &size, NULL);
    assert_non_null(bytes);
    g_string_truncate(file, 0);
    g_string_append_len(file, bytes, (gssize)size);
    g_free(bytes);
}

static void assert_clean_deck(bool parsed)
{
    if (!parsed)
        fail_msg("%s", err.text);
    for (int ball = 1; ball <= list.symbols.count; ball++) {
        char expected[32];
        snprintf(expected, sizeof expected, "ñu %d", ball);
        assert_string_equal(symbols_text(&list.symbols, ball), expected);
    }
    assert_string_equal(list.symbols.list, "zoo.txt");
}

static void assert_refused(const char *message)
{
    assert_false(parse());
    assert_contains(err.text, message);
}

TEST(lines_give_the_same_deck_however_they_were_saved)
{
    static const char *const lines[] = {
        "ñu #\n",    "ñu #\r\n",   "ñu #\r",       "\nñu #",       "ñu #\n \n\n",
        " ñu  # \n", "\tñu #\t\n", "n\u0303u #\n", "\"ñu #\"\r\n", "ñu #,,\n",
        ";ñu #\n",   "ñu #,",      "ñu #, ",       "ñu #;",        "\"ñu #\",",
        "#. ñu #\n", "#) ñu #\n",  "#.ñu #\n",     "#.\tñu #\n",   "\u00A0ñu\u00A0#\u00A0\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        make("", lines[i], 1, BALLS);
        assert_clean_deck(parse());
        assert_int_equal(notes.count, 0);
    }
}

TEST(a_mark_or_the_option_names_the_encoding)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        make("\uFEFF", "ñu #\r\n", 1, BALLS);
        recode(encodings[i]);
        assert_clean_deck(parse());
        make("", "ñu #\r\n", 1, BALLS);
        recode(encodings[i]);
        assert_int_equal(parse(), i == 0);
        assert_true(i == 0 || error_is(&err, CODE_BAD_ENCODING));
        assert_clean_deck(parse_as("75", (struct list_options){.encoding = encodings[i]}));
    }
    make("\uFEFF🐘\n", "ñu #\n", 2, BALLS);
    recode("UTF-16LE");
    assert_true(parse());
    assert_string_equal(list.symbols.of[0].text, "🐘");
    make("\x93\x80\x94\n", "nu #\n", 2, BALLS);
    assert_true(parse_as("75", (struct list_options){.encoding = "cp1252"}));
    assert_string_equal(list.symbols.of[0].text, "“€”");
}

TEST(a_grid_is_read_by_its_columns_or_its_rows)
{
    static const char *const grids[][2] = {
        {"", ","}, {"B,I,N,G,O\n", ","}, {"sep=;\nb;i;n;g;o\n", ";"}, {"", "\t"}, {"", ", "}};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++) {
        make_upright_grid(grids[i][0], grids[i][1]);
        assert_clean_deck(parse());
    }
    for (int lettered = 0; lettered <= 1; lettered++) {
        g_string_truncate(file, 0);
        for (int row = 0; row < GRID; row++) {
            g_string_append_printf(file, "%.*s", lettered, &"BINGO"[row]);
            add_each(",ñu #", row * COLUMN_BALLS + 1, (row + 1) * COLUMN_BALLS);
            g_string_append(file, "\n");
        }
        assert_clean_deck(parse());
    }
}

TEST(a_title_is_pointed_out_and_can_be_skipped)
{
    make("Zoo\n\n", "ñu #\n", 1, BALLS);
    assert_true(parse());
    assert_contains(noted(), "from \"Zoo\" to \"ñu 74\"");
    assert_contains(noted(), "--skip 1");
    assert_clean_deck(parse_with(1, NULL));
    assert_contains(noted(), "from \"ñu 1\" to \"ñu 75\"");
    assert_int_equal(list.line[0], 3);

    make("Zoo\nnight\n", "#. ñu #\n", 1, BALLS);
    assert_refused("--skip 2");
    make("Zoo\n", "ñu #,", 1, BALLS);
    assert_refused("--skip 1");
    make_upright_grid("one,two,three,four,five\n", ",");
    assert_refused("--skip 1");
    make_upright_grid("Zoo,,,,\nB,I,N,G,O\n", ",");
    assert_refused("--skip 1");
    assert_clean_deck(parse_with(1, NULL));
}

TEST(several_columns_need_a_choice)
{
    make("", "gnu #;ñu #\n", 1, BALLS);
    assert_refused("--column");
    assert_clean_deck(parse_with(0, "2"));
    assert_true(parse_with(0, "0"));
    assert_string_equal(list.symbols.of[0].text, "gnu 1;ñu 1");
}

TEST(commas_in_phrases_stay)
{
    make("", "ready, steady, #\n", 1, BALLS);
    assert_true(parse());
    assert_string_equal(list.symbols.of[74].text, "ready, steady, 75");
    assert_contains(noted(), "--column 1");
    make("\"Say \"\"hi\"\", Ann\"\n", "ñu #\n", 2, BALLS);
    assert_true(parse());
    assert_string_equal(list.symbols.of[0].text, "Say \"hi\", Ann");
}

TEST(odd_lines_are_symbols_like_any_other)
{
    static const char *const odd[] = {"Mom & Dad <3", "%s%n", "${1,1}",  "1,000,000", "\"Wow\"",
                                      "12\" pizza",   "# 1",  "1. Mose", "a;b",       "\"open"};
    for (size_t i = 0; i < G_N_ELEMENTS(odd); i++) {
        make(odd[i], "\nñu #", 2, BALLS);
        assert_true(parse());
        assert_string_equal(list.symbols.of[0].text, odd[i]);
        assert_int_equal(notes.count, 0);
    }
    make("", "#.5\n", 1, BALLS);
    assert_true(parse());
    assert_string_equal(list.symbols.of[1].text, "2.5");
}

TEST(numbering_that_breaks_off_is_pointed_out)
{
    make("", "#. ñu #\n", 1, BALLS - 1);
    g_string_append(file, "yak\n");
    assert_true(parse());
    assert_contains(noted(), "zoo.txt:75 is not numbered");
}

TEST(a_repeat_gets_a_suffix_that_no_other_line_has)
{
    make("cat\n\nCat\ncat (2)\ncat\n", "ñu #\n", 5, BALLS);
    assert_true(parse());
    assert_string_equal(list.symbols.of[1].text, "Cat (3)");
    assert_string_equal(list.symbols.of[2].text, "cat (2)");
    assert_string_equal(list.symbols.of[3].text, "cat (4)");
    assert_contains(noted(), "lines 1 and 3 are both \"cat\"");
}

TEST(a_picture_is_called_by_its_name)
{
    make("art\\red fox.PNG\nnode.js\n", "#.png\n", 3, BALLS);
    assert_true(parse());
    assert_string_equal(list.symbols.of[0].text, "red fox");
    assert_string_equal(list.symbols.of[0].picture.path, "art/red fox.PNG");
    assert_string_equal(list.symbols.of[1].picture.path, "");
    assert_string_equal(list.symbols.of[2].text, "3");
    make("a.png\na.png\n", "ñu #\n", 3, BALLS);
    assert_refused("zoo.txt:2: this picture repeats line 1");
}

TEST(bad_lists_are_refused_with_the_cause)
{
    make("", "ñu #\n", 1, BALLS - 1);
    assert_refused("zoo.txt has 74 symbols and needs 75; add one more line");
    make("", "", 1, 0);
    assert_refused("has 0 symbols");
    make("a\nb\033[2J\n", "ñu #\n", 3, BALLS);
    assert_refused("zoo.txt:2: there is a control character");
    make("ñ\nb\xFF\n", "ñu #\n", 3, BALLS);
    assert_refused("zoo.txt:2: some letters cannot be read");
    make("PK\3\4\x14\n", "ñu #\n", 1, BALLS);
    assert_refused("is not a text file");
    make("", "x", 0, LIMIT_SYMBOL);
    add_each("\nñu #", 2, BALLS);
    assert_refused("zoo.txt:1: this symbol is longer");
    make("", "x/", 1, LIMIT_FILE_NAME / 2);
    add_each("a.png\nñu #", 2, BALLS);
    assert_refused("zoo.txt:1: this file's path is longer than 255 bytes");
    assert_false(file_read("/dev/zero", LIMIT_TEXT_FILE, file, &err));
    assert_contains(err.text, "too large: the limit for such a file is 1 MiB");
}

TEST(a_grid_takes_the_whole_list_however_it_was_saved)
{
    static const char *const lines[] = {"ñu #\n",    "ñu #,",      "ñu #; ",  "\"ñu #\"\r\n",
                                        "#. ñu #\n", "#.\tñu #\n", "ñu #,,\n"};
    static const int counts[] = {9, 15, 16, 30, 76, LIMIT_BALLS};
    for (size_t i = 0; i < G_N_ELEMENTS(lines) * G_N_ELEMENTS(counts); i++) {
        make("", lines[i / G_N_ELEMENTS(counts)], 1, counts[i % G_N_ELEMENTS(counts)]);
        assert_clean_deck(parse_as("3x3", (struct list_options){0}));
        assert_int_equal(list.symbols.count, counts[i % G_N_ELEMENTS(counts)]);
        assert_int_equal(notes.count, 0);
    }
    make_upright_grid("B,I,N,G,O\n", ",");
    assert_clean_deck(parse_as("5x5", (struct list_options){0}));
    assert_contains(noted(), "all 75 cells of the sheet");
    make("Zoo\n\n", "ñu #\n", 1, 20);
    assert_true(parse_as("4x4", (struct list_options){0}));
    assert_contains(noted(), "if \"Zoo\" is a title or a header, add --skip 1");
}

TEST(a_list_of_the_wrong_length_is_told_which_grid_would_take_it)
{
    static const struct {
        const char *format;
        int count;
        const char *message;
    } cases[] = {
        {"75", 30, "add 45 more lines, or use the list as it is with --format 5x5"},
        {"75", 16, "from --format 4x4 to --format 5x5"},
        {"90", 89, "has 89 symbols and needs 90; add one more line"},
        {"4x4", 12, "needs 16; add 4 more lines, or use the list as it is with --format 3x3"},
        {"3x3", LIMIT_BALLS + 1, "has 1001 symbols, and a deck holds at most 1000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        make("", "ñu #\n", 1, cases[i].count);
        assert_false(parse_as(cases[i].format, (struct list_options){0}));
        assert_contains(err.text, cases[i].message);
    }
    assert_clean_deck(parse());
    assert_contains(noted(), "to use them all, add --format 5x5");
}

TEST(a_sheet_has_the_columns_of_its_format)
{
    make("Red,Yellow,Blue,White\n", "", 1, 0);
    for (int row = 1; row <= 20; row++)
        g_string_append_printf(file, "ñu %d,ñu %d,ñu %d,ñu %d\n", row, row + 20, row + 40,
                               row + 60);
    assert_clean_deck(parse_as("80", (struct list_options){0}));
    assert_int_equal(list.symbols.count, 80);
}

TEST(columns_are_chosen_by_number_or_name_and_joined)
{
    make("Zoo night\n\nNº;Animal;\"Pen, or cage\"\n", "#;ñu #;pen #\n", 1, 12);
    assert_false(parse_as("3x3", (struct list_options){0}));
    assert_contains(err.text, "has several columns");
    assert_clean_deck(parse_as("3x3", (struct list_options){.column = "ANIMAL"}));
    assert_int_equal(list.symbols.count, 12);
    assert_int_equal(list.line[0], 4);
    assert_int_equal(notes.count, 0);
    assert_true(parse_as("3x3", (struct list_options){.column = "Pen, or cage"}));
    assert_string_equal(list.symbols.of[0].text, "pen 1");
    assert_true(parse_as("3x3", (struct list_options){.column = "3, animal"}));
    assert_string_equal(list.symbols.of[0].text, "pen 1 – ñu 1");

    assert_true(parse_as("3x3", (struct list_options){.column = "2"}));
    assert_contains(noted(), "if \"Animal\" is a title or a header");
    assert_false(parse_as("3x3", (struct list_options){.column = "Word"}));
    assert_contains(err.text, "no column called \"Word\"; name one of \"Nº\", \"Animal\"");

    make("Phrase\n", "ready, steady, #\n", 1, 9);
    assert_true(parse_as("3x3", (struct list_options){.column = "phrase"}));
    assert_string_equal(list.symbols.of[8].text, "ready, steady, 9");
}

TEST(each_answer_has_a_clue)
{
    static const struct list_options ways[] = {{.column = "Answer", .clue = "Clue"},
                                               {.clue = "clue"},
                                               {.skip = 1, .column = "2", .clue = "1"},
                                               {.skip = 1, .clue = "1"}};
    make("Clue,Answer\n", "\"#, they say\",ñu #\n", 1, 9);
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        assert_clean_deck(parse_as("3x3", ways[i]));
        assert_string_equal(list.symbols.clues[8].text, "9, they say");
    }
    g_string_append(file, "again,ñu 1\nagain,yak\n");
    assert_true(parse_as("3x3", ways[0]));
    assert_string_equal(list.symbols.of[9].text, "yak");
    assert_string_equal(symbols_clue(&list.symbols, 1, 1)->text, "again");
    assert_contains(noted(), "lines 11 and 12 both have the clue \"again\"");

    static const char *const faults[][2] = {
        {",yak\n", "zoo.txt:2: \"yak\" has no clue"},
        {"hairy,\n", "zoo.txt:2: the clue \"hairy\" has no answer"},
        {"a\033b,yak\n", "zoo.txt:2: there is a control character"},
        {"hairy,yak,Tibet\n", "name it with --column"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        make("Clue,Answer\n", faults[i][0], 1, 1);
        add_each("#,ñu #\n", 1, 9);
        assert_false(parse_as("3x3", ways[1]));
        assert_contains(err.text, faults[i][1]);
    }
    assert_false(parse_as("3x3", (struct list_options){.column = "1", .clue = "Clue"}));
    assert_contains(err.text, "both name column 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_give_the_same_deck_however_they_were_saved),
        cmocka_unit_test(a_mark_or_the_option_names_the_encoding),
        cmocka_unit_test(a_grid_is_read_by_its_columns_or_its_rows),
        cmocka_unit_test(a_title_is_pointed_out_and_can_be_skipped),
        cmocka_unit_test(several_columns_need_a_choice),
        cmocka_unit_test(commas_in_phrases_stay),
        cmocka_unit_test(odd_lines_are_symbols_like_any_other),
        cmocka_unit_test(numbering_that_breaks_off_is_pointed_out),
        cmocka_unit_test(a_repeat_gets_a_suffix_that_no_other_line_has),
        cmocka_unit_test(a_picture_is_called_by_its_name),
        cmocka_unit_test(bad_lists_are_refused_with_the_cause),
        cmocka_unit_test(a_grid_takes_the_whole_list_however_it_was_saved),
        cmocka_unit_test(a_list_of_the_wrong_length_is_told_which_grid_would_take_it),
        cmocka_unit_test(a_sheet_has_the_columns_of_its_format),
        cmocka_unit_test(columns_are_chosen_by_number_or_name_and_joined),
        cmocka_unit_test(each_answer_has_a_clue),
    };
    file = g_string_new(NULL);
    return cmocka_run_group_tests(tests, NULL, reset);
}
