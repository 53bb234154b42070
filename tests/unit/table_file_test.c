/* The rows, cells and lines that the one reader of tables gives. */
#include "tests/support/test.h"

#include "bingoctl/files/encoding.h"
#include "bingoctl/files/table/table_file.h"

/* Each row as its line and its cells, such as "1:a/b ". */
static void assert_rows(const char *name, const char *text, const char *expected)
{
    SCOPED(table_file) file = {.name = name};
    g_autoptr(GString) rows = g_string_new(NULL);
    struct error err;
    if (!table_file_read(&file, text, strlen(text), (struct table_options){.use = TABLE_COLUMNS},
                         NULL, &err))
        fail_msg("%s", err.text);
    for (size_t i = 0; i < file.table.rows->len; i++) {
        const struct table_row *row = table_row(&file.table, i);
        g_string_append_printf(rows, "%s%zu:", i ? " " : "", row->line);
        for (size_t column = 0; column < row->end; column++)
            g_string_append_printf(rows, "%s%s", column ? "/" : "", table_cell(row, column));
    }
    assert_string_equal(rows->str, expected);
}

TEST(every_kind_of_file_gives_rows_with_their_lines)
{
    assert_rows("a.csv", "a, b ,\r\n\r\n,\"c\nd\"\r\ne,\"\"\"f\"\"\"", "1:a/b 3:/c\nd 5:e/\"f\"");
    assert_rows("a.md", "# T\n\n| a | b |\n|-|-|\n| | *c* |\n", "3:a/b 5:/c");
    assert_rows("a.json", "[{\"a\":1,\"b\":\"x\"},{\"b\":\"y\"}]", "1:a/b 2:1/x 3:/y");
    assert_rows("a.m3u", "#EXTM3U\n#EXTINF:1,a\n1.mp3\nb.mp3\n", "2:a 4:b");
}

TEST(the_separator_is_the_least_usual_mark_that_splits_the_rows)
{
    assert_rows("a", "a;1,5;2,5\nb;3,5;4,5\n", "1:a/1,5/2,5 2:b/3,5/4,5");
    assert_rows("a", "Zoo, night\na;b, c\nd;e, f\n", "1:Zoo, night 2:a/b, c 3:d/e, f");
    assert_rows("a", "a,b;c\nd,e\nf,g\nh,i\n", "1:a/b;c 2:d/e 3:f/g 4:h/i");
    assert_rows("a", "1,2,3,4,5,6,7,8,a;b\n", "1:1/2/3/4/5/6/7/8/a;b");
    assert_rows("a", "sep=,\na;b,c\nd;e,f\n", "2:a;b/c 3:d;e/f");
    assert_rows("a", "a|b|c\n--|--\nd|e|f\n", "1:a/b/c 3:d/e/f");
}

TEST(a_text_of_cards_is_cut_a_few_rows_at_a_time)
{
    SCOPED(table_file) file = {.name = "a"};
    g_autoptr(GString) text = g_string_new(NULL);
    size_t rows = 0;
    for (int i = 0; i < 5 * LIMIT_SAMPLE_ROWS + 1; i++)
        g_string_append(text, "1,2\n");
    assert_true(table_file_read(&file, text->str, text->len,
                                (struct table_options){.use = TABLE_CARDS}, NULL, ERROR_IGNORED));
    do {
        assert_in_range(file.table.rows->len, 1, LIMIT_SAMPLE_ROWS);
        assert_int_equal(table_row(&file.table, 0)->line, rows + 1);
        rows += file.table.rows->len;
    } while (table_file_read_more(&file));
    assert_int_equal(rows, 5 * LIMIT_SAMPLE_ROWS + 1);
}

TEST(a_markdown_table_that_would_swell_is_left_as_text)
{
    SCOPED(table_file) file = {.name = "a.md"};
    g_autoptr(GString) text = g_string_new(NULL);
    const int side = 2000;
    for (int i = 0; i < 3 * side; i++)
        g_string_append(text, i % side == side - 1 ? "-|\n" : i < 2 * side ? "-|" : "a|\n");
    g_string_prepend_c(text, 'a');
    assert_true(side * side > LIMIT_MARKDOWN_CELLS);
    assert_true(table_file_read(&file, text->str, text->len, (struct table_options){0}, NULL,
                                ERROR_IGNORED));
    assert_int_equal(file.kind, TABLE_TEXT);
}

TEST(text_converts_across_the_pieces_in_which_it_is_handled)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 50000; i++)
        g_string_append(text, i % 3 ? "żó🐘" : "a");
    for (const char *const *name = (const char *[]){"UTF-8", "UTF-16LE", "GB18030", NULL}; *name;
         name++) {
        gsize size = 0;
        g_autofree char *bytes = g_convert(text->str, -1, *name, "UTF-8", NULL, &size, NULL);
        g_autoptr(GString) read = g_string_new(NULL);
        assert_true(encoding_convert(bytes, size, *name, read));
        assert_true(g_string_equal(read, text));
        /* A character that is cut off is a fault, and what came before it is kept. */
        assert_false(encoding_convert(bytes, size - 1, *name, g_string_truncate(read, 0)));
        assert_int_equal(read->len, text->len - strlen("🐘"));
    }
}

TEST(a_preview_shows_the_words_that_an_encoding_changes)
{
    static const char polish[] = "kot\r\n\xBF\xF3\xB3w,ko\xF1\n";
    g_autoptr(GString) whole = g_string_new(NULL);
    g_autofree char *right = encoding_preview(polish, strlen(polish), "WINDOWS-1250", whole);
    g_autofree char *wrong = encoding_preview(polish, strlen(polish), "WINDOWS-1252", whole);
    assert_string_equal(right, "żółw, koń");
    assert_string_equal(wrong, "¿ó³w, koñ");
    assert_null(encoding_preview(polish, strlen(polish), "UTF-8", whole));
    assert_null(encoding_preview(polish, strlen(polish), "klingon", whole));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_file_gives_rows_with_their_lines),
        cmocka_unit_test(the_separator_is_the_least_usual_mark_that_splits_the_rows),
        cmocka_unit_test(a_text_of_cards_is_cut_a_few_rows_at_a_time),
        cmocka_unit_test(a_markdown_table_that_would_swell_is_left_as_text),
        cmocka_unit_test(text_converts_across_the_pieces_in_which_it_is_handled),
        cmocka_unit_test(a_preview_shows_the_words_that_an_encoding_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
