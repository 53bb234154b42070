#include "bingoctl/files/table/table.h"

#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

struct table table_new(void)
{
    return (struct table){.rows = g_ptr_array_new_with_free_func(g_rc_box_release),
                          .texts = g_string_new(""),
                          .starts = g_array_new(false, false, sizeof(uint32_t))};
}

void table_free(struct table *table)
{
    if (!table->rows)
        return;
    g_ptr_array_unref(table->rows);
    g_string_free(table->texts, true);
    g_array_unref(table->starts);
}

static void trim(const char **start, const char **end)
{
    while (*start < *end) {
        const bool has_two = *end - *start >= 2;
        if (g_ascii_isspace(**start))
            *start += 1;
        else if (g_ascii_isspace((*end)[-1]))
            *end -= 1;
        else if (has_two && memcmp(*start, NO_BREAK_SPACE, 2) == 0)
            *start += 2;
        else if (has_two && memcmp(*end - 2, NO_BREAK_SPACE, 2) == 0)
            *end -= 2;
        else
            return;
    }
}

void table_put(struct table *table, size_t line, size_t column, const char *text, gssize length)
{
    const char *end = length < 0 ? strchr(text, '\0') : text + length;
    trim(&text, &end);
    if (line != table->line || column < table->starts->len)
        table_end_row(table);
    table->line = line;
    while (text < end && table->starts->len <= column) {
        const uint32_t start = (uint32_t)table->texts->len;
        if (table->starts->len == column)
            g_string_append_len(table->texts, text, end - text);
        g_string_append_c(table->texts, '\0');
        g_array_append_val(table->starts, start);
    }
}

struct table_row *table_end_row(struct table *table)
{
    const size_t count = table->starts->len;
    if (count == 0)
        return NULL;
    struct table_row *row =
        g_rc_box_alloc(sizeof *row + count * sizeof *row->starts + table->texts->len);
    *row = (struct table_row){.line = table->line, .end = count};
    memcpy(row->starts, table->starts->data, count * sizeof *row->starts);
    memcpy(row->starts + count, table->texts->str, table->texts->len);
    while (!*table_cell(row, row->first))
        row->first++;
    for (size_t i = row->first; i < count; i++)
        row->filled += *table_cell(row, i) != '\0';
    g_ptr_array_add(table->rows, row);
    g_array_set_size(table->starts, 0);
    g_string_truncate(table->texts, 0);
    return row;
}
