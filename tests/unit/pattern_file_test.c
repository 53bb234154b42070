#include <glib.h>

#include "bingoctl/files/pattern_file.h"
#include "tests/support/test.h"
#include "tests/support/variety.h"

#define EMPTY_ROWS ".....\n.....\n.....\n"
#define HOOK "XX...\nX....\n" EMPTY_ROWS
#define LEANING "XXX..\nX....\n" EMPTY_ROWS
#define TOP_ROW "XXXXX\n.....\n" EMPTY_ROWS
#define ONE_CELL "X....\n.....\n" EMPTY_ROWS

static struct pattern parse_for(struct format format, const char *text)
{
    struct pattern pattern = {"name", "Title", 0, {0}, 0};
    struct error err;
    if (!pattern_file_parse("own.txt", 1, text, &format, &pattern, &err))
        fail_msg("%s", err.text);
    assert_true(pattern_is_valid(&pattern, &format));
    return pattern;
}

static struct pattern parse(const char *text)
{
    return parse_for(format_classic(), text);
}

static void assert_refused(struct format format, const char *text, const char *message)
{
    struct pattern pattern;
    struct error err;
    assert_false(pattern_file_parse("own.txt", 1, text, &format, &pattern, &err));
    assert_contains(err.text, message);
}

TEST(a_grid_is_read_however_it_was_typed)
{
    static const char *const texts[] = {
        HOOK,
        "\n\nxx...\nx....\n.....\n.....\n.....",
        "# mine\n  X X . . .  \nX . . . .\n# between\n" EMPTY_ROWS "\n\n",
        "B I N G O\nX\tX\t.\t.\t.\nX\u00A0....\n" EMPTY_ROWS,
        "X,X,.,.,.\n\"X\";\".\";\".\";\".\";\".\"\n" EMPTY_ROWS ",,,,\n",
        "XX…\nX….\n" EMPTY_ROWS,
        HOOK "\n" HOOK,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const struct pattern pattern = parse(texts[i]);
        assert_int_equal(pattern.mask_count, 1);
        assert_int_equal(pattern.masks[0], 0x23);
    }
}

TEST(grids_below_or_beside_each_other_mean_any_of)
{
    static const char *const texts[] = {
        HOOK "\n" TOP_ROW,
        "XX... XXXXX\nX.... .....\n..... .....\n..... .....\n..... .....\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const struct pattern pattern = parse(texts[i]);
        assert_int_equal(pattern.mask_count, 2);
        assert_int_equal(pattern.masks[0], 0x23);
        assert_int_equal(pattern.masks[1], 0x1F);
    }
}

TEST(words_vary_the_grids_above_them)
{
    static const struct {
        const char *text;
        int count;
        uint32_t last;
    } cases[] = {
        {LEANING "rotate", 4, 0x308400},
        {LEANING "Mirror", 2, 0x21C},
        {TOP_ROW "slide,,,,\n\"any 2\";;;;", 10, 0x1FF8000},
        {TOP_ROW "mirror", 1, 0x1F},
        {HOOK "slide", 16, 0x8C0000},
        {TOP_ROW "slide\nhardway", 4, 0x1F00000},
        {TOP_ROW "slide\nany 2", 10, 0x1FF8000},
        {TOP_ROW "slide\nany 5", 1, 0x1FFFFFF},
        {TOP_ROW "rotate\nany 2 apart", 2, 0x118C631},
        {TOP_ROW "and\n" HOOK "mirror", 2, 0x21F},
        {LEANING "\n" HOOK, 1, 0x23}, /* the larger could never win first */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct pattern pattern = parse(cases[i].text);
        assert_int_equal(pattern.mask_count, cases[i].count);
        assert_int_equal(pattern.masks[pattern.mask_count - 1], cases[i].last);
    }
}

TEST(a_file_may_give_its_title)
{
    const struct pattern pattern = parse("Title:  Año nuevo \n" HOOK);
    assert_string_equal(pattern.title, "Año nuevo");
}

TEST(a_mistake_is_named_by_its_line)
{
    static const char *const cases[][2] = {
        {"", "own.txt has no grid"},
        {"\nXX...\n" EMPTY_ROWS, "own.txt:2: the grid that starts here has 4 of its 5 rows"},
        {HOOK HOOK, "own.txt:6: a grid has 5 rows"},
        {"XX...\nX...\n", "own.txt:2: this row has 4 cells and needs 5"},
        {"XXXXXXXXXX\n", "own.txt:1: this row has 10 cells and needs 5"},
        {"XX...\nXOOOO\n", "own.txt:2: \"XOOOO\" is not a row"},
        {"\033[2J\n", "own.txt:1: \"?[2J\" is not a row"},
        {"BINGOS\n", "own.txt:1: \"BINGOS\" is not a row"},
        {HOOK "\n.....\n.....\n..X..\n.....\n.....\n",
         "own.txt:7: the grid that starts here needs"},
        {ONE_CELL "slide\n", "own.txt:6: the centre alone"},
        {"rotate\n" HOOK, "own.txt:1: this leaves no way to win"},
        {HOOK "any 2\n", "own.txt:6: this leaves no way to win"},
        {HOOK "any 99999999999999999999\n", "own.txt:6: this leaves no way to win"},
        {HOOK "any 0\n", "own.txt:6: \"any 0\" is not a row"},
        {HOOK "and\n", "own.txt:6: a grid must follow"},
        {HOOK "slide\nrotate\nany 30\n", "own.txt:8: this makes more than 512 ways"},
        {"title:\n" HOOK, "own.txt:1: a title is"},
        {"need 2\n" HOOK, "own.txt:1: this leaves no way to win"},
        {HOOK "need 4\n", "own.txt:6: a grid above has only 3 X"},
        {HOOK "need 0\n", "own.txt:6: \"need 0\" is not a row"},
        {HOOK "need 2\nrotate\n", "own.txt:7: \"need\" counts for every grid"},
        {HOOK "need 2\n\n" TOP_ROW, "own.txt:8: \"need\" counts for every grid"},
        {HOOK "and\n" TOP_ROW "need 2\n", "own.txt:12: \"need\" cannot be used with"},
        {"whole card\nneed 1\n", "own.txt:2: the centre alone"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(format_classic(), cases[i][0], cases[i][1]);
}

/* A grid whose first twenty cells spell a number and then its opposite, so none holds another. */
static void add_numbered_grid(GString *text, uint32_t number)
{
    const uint32_t mask = number | (number ^ 0x3FF) << 10;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        g_string_append_printf(text, "%c%s", mask >> cell & 1 ? 'X' : '.',
                               cell % CLASSIC_SIDE == 4 ? "\n" : "");
    g_string_append(text, "\n");
}

TEST(the_ways_to_win_have_a_limit)
{
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < LIMIT_MASKS; i++)
        add_numbered_grid(text, i);
    assert_int_equal(parse(text->str).mask_count, LIMIT_MASKS);
    add_numbered_grid(text, LIMIT_MASKS);
    assert_refused(format_classic(), text->str, "more than 512 ways");
    g_string_free(text, TRUE);
}

TEST(a_grid_has_the_size_of_its_format)
{
    for (int kind = 0; kind < VARIETY_FORMATS; kind++) {
        const struct format format = variety_format(kind);
        g_autoptr(GString) text = g_string_new(NULL);
        for (int cell = 1; cell <= format_cells(&format); cell++)
            g_string_append_printf(text, "%c%c",
                                   cell == 2 || cell == format_cells(&format) ? 'X' : '.',
                                   cell % format.columns ? ' ' : '\n');
        const struct pattern pattern = parse_for(format, text->str);
        assert_int_equal(pattern.mask_count, 1);
        assert_int_equal(pattern.masks[0], 2 | UINT64_C(1) << (format_cells(&format) - 1));

        /* No other size takes it for something else. */
        for (int other = 0; other < VARIETY_FORMATS; other++) {
            const struct format wrong = variety_format(other);
            if (wrong.rows != format.rows || wrong.columns != format.columns)
                assert_refused(wrong, text->str, "row");
        }
    }
}

TEST(two_narrow_grids_are_told_from_a_wide_one_by_the_gap)
{
    static const char *const texts[] = {
        "XX. ...\n... ...\n... .XX\n",
        "X X .   . . .\n. . .   . . .\n. . .   . X X\n",
        "X,X,.,,.,.,.\n.,.,.,,.,.,.\n.,.,.,,.,X,X\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const struct pattern pattern = parse_for(format_of(FORMAT_30), texts[i]);
        assert_int_equal(pattern.mask_count, 2);
        assert_int_equal(pattern.masks[1], 0x180);
    }
}

TEST(shapes_and_variations_follow_a_card_that_is_not_square)
{
    /* A hexadecimal digit is a row, the top one last and its left cell lowest. */
    static const struct {
        const char *text;
        int count;
        uint64_t last;
    } cases[] = {
        {"top row", 1, 0x00F},
        {"Bottom Row", 1, 0xF00},
        {"left column", 1, 0x111},
        {"corners", 1, 0x909},
        {"corner block", 1, 0x033},
        {"frame", 1, 0xF9F},
        {"whole card", 1, 0xFFF},
        {"top row\ndiagonal", 1, 0x00F},
        {"corner block\nslide", 6, 0xCC0},
        {"corner block\nrotate", 2, 0xCC0},
        {"corner block\nmirror", 2, 0x0CC},
        {"left column\nslide\nhardway", 4, 0x888},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct pattern pattern = parse_for(format_grid(3, 4), cases[i].text);
        assert_int_equal(pattern.mask_count, cases[i].count);
        assert_int_equal(pattern.masks[pattern.mask_count - 1], cases[i].last);
    }
}

TEST(a_win_by_count_keeps_the_larger_grid_and_the_smaller)
{
    const struct pattern pattern =
        parse_for(format_of(FORMAT_90),
                  "XXXXX XX...\n..... .....\n..... .....\nNeed 2\n\ntitle: Pair\n# end");
    assert_int_equal(pattern.need, 2);
    assert_string_equal(pattern.title, "Pair");
    assert_int_equal(pattern_distance(&pattern, 0x18), 0);
}

TEST(a_card_without_a_free_cell_may_be_won_by_its_middle)
{
    assert_int_equal(parse_for(format_of(FORMAT_30), "...\n.X.\n...\n").masks[0], 0x10);
    assert_refused(format_of(FORMAT_30), "...\n...\n...\n",
                   "own.txt:1: the grid that starts here needs an X");
}

TEST(a_ticket_drawn_with_its_blanks_is_refused_with_the_cure)
{
    assert_refused(
        format_of(FORMAT_90), "X.X.X.X.X\n.........\n.........\n",
        "own.txt:1: a pattern leaves out a ticket's blanks; write X or . for each of the 5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_is_read_however_it_was_typed),
        cmocka_unit_test(grids_below_or_beside_each_other_mean_any_of),
        cmocka_unit_test(words_vary_the_grids_above_them),
        cmocka_unit_test(a_file_may_give_its_title),
        cmocka_unit_test(a_mistake_is_named_by_its_line),
        cmocka_unit_test(the_ways_to_win_have_a_limit),
        cmocka_unit_test(a_grid_has_the_size_of_its_format),
        cmocka_unit_test(two_narrow_grids_are_told_from_a_wide_one_by_the_gap),
        cmocka_unit_test(shapes_and_variations_follow_a_card_that_is_not_square),
        cmocka_unit_test(a_win_by_count_keeps_the_larger_grid_and_the_smaller),
        cmocka_unit_test(a_card_without_a_free_cell_may_be_won_by_its_middle),
        cmocka_unit_test(a_ticket_drawn_with_its_blanks_is_refused_with_the_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
