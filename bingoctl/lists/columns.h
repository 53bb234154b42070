/* The columns of a table that --column, --picture and --clue choose, by number or by their header's
 * name. */
#pragma once

#include "bingoctl/lists/options.h"

/* Columns count from 0. */
struct list_columns {
    size_t symbol[LIST_MOST_JOINED];
    size_t symbol_count;
    size_t picture; /* SIZE_MAX without one */
    size_t clue;    /* the same */
    size_t start;   /* the same, for each song's clip */
    size_t seconds; /* the same */
    bool by_name;
};

/* Whether an option names a column by its header. */
bool list_columns_are_named(struct list_options options);

/* The first cells of a row, in quotes, for a message. The caller frees it. */
char *list_columns_quote(const struct table_row *row);

/* Finds the columns in a table whose entries begin at the row *top. Names are looked for in its
 * first rows, and *top then moves below that header. Without --column, the symbols are in the one
 * column that is left. name is for the error. */
bool list_columns_find(struct list_columns *columns, const char *name, const struct table *table,
                       size_t *top, struct list_options options, struct error *err);

/* Whether the row at an index is a header that chooses the columns itself. It has just "name",
 * "picture" and "clue", or two of them; or it stands above a column of songs. */
bool list_columns_are_declared(struct list_columns *columns, const struct table *table,
                               size_t index);

/* Whether a column has anything in the rows from top on. */
bool list_columns_is_used(const struct table *table, size_t top, size_t column);
