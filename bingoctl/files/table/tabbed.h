/* The table that every converter writes: cells between tabs, and each row on the line that it has
 * in the user's file, so that errors can name it. */
#pragma once

#include <glib.h>

/* Zeroed, it is empty. */
struct tabbed {
    GString *text;
    size_t line;   /* where the text ends, from 0 */
    size_t column; /* the same */
};

/* Adds a cell on a line, from 1, and in a column, from 0. Cells come in reading order. */
void tabbed_put(struct tabbed *table, size_t line, size_t column, const char *cell);

void tabbed_free(struct tabbed *table);
