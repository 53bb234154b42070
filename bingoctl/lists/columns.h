/* The columns of a table that --column and --clue choose, by number or by their header's name. */
#pragma once

#include <glib.h>

#include "bingoctl/files/table/table.h"
#include "common/util/error.h"

#define LIST_MOST_JOINED 8

struct list_columns {
    size_t symbol[LIST_MOST_JOINED]; /* from 0 */
    size_t symbol_count;
    size_t clue;
    bool by_name;
};

/* Fails if the value of --column or --clue is malformed. Either may be NULL. */
bool list_columns_check(const char *column, const char *clue, struct error *err);

/* Whether --column asks for whole lines. */
bool list_columns_are_lines(const char *column);

/* Whether either option names a column by its header. */
bool list_columns_are_named(const char *column, const char *clue);

/* The first cells of a row, in quotes, for a message. The caller frees it. */
char *list_columns_quote(const struct table_row *row);

/* Finds the columns in a table whose entries begin at the row *top. Names are looked for in its
 * first rows, and *top then moves below that header. Without column, the symbols are in the one
 * column that is not the clues'. name is for the error. */
bool list_columns_find(struct list_columns *columns, const char *name, const struct table *table,
                       size_t *top, const char *column, const char *clue, struct error *err);
