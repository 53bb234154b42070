#include "bingoctl/files/table/tabbed.h"

#include <stdbool.h>
#include <string.h>

static void repeat(GString *out, char c, size_t count)
{
    while (count-- > 0)
        g_string_append_c(out, c);
}

void tabbed_put(struct tabbed *table, size_t line, size_t column, const char *cell)
{
    const bool quoted = strchr(cell, '"') != NULL;
    if (!*cell)
        return;
    if (line > table->line + 1) {
        repeat(table->text, '\n', line - 1 - table->line);
        table->line = line - 1;
        table->column = 0;
    }
    if (column > table->column) {
        repeat(table->text, '\t', column - table->column);
        table->column = column;
    }
    repeat(table->text, '"', quoted);
    for (const char *c = cell; *c; c++)
        repeat(table->text, strchr("\t\r\n", *c) ? (char)' ' : *c, *c == '"' ? 2 : 1);
    repeat(table->text, '"', quoted);
}

void tabbed_free(struct tabbed *table)
{
    g_string_free(table->text, TRUE);
}
