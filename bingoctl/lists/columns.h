/* The columns of a table that --column and --clue choose, by number or by their header's name. */
#pragma once

#include <glib.h>

#include "bingoctl/files/table/csv.h"
#include "common/util/error.h"

#define LIST_MOST_JOINED 8

struct list_columns {
    size_t symbol[LIST_MOST_JOINED]; /* from 0 */
    size_t symbol_count;
    size_t clue;
    bool by_name;
};

/* Whether the options' values, which may be NULL, can choose columns of any table. */
bool list_columns_check(const char *column, const char *clue, struct error *err);

/* Whether they ask for whole lines. */
bool list_columns_are_lines(const char *column);

/* Whether any of them is a header's name. */
bool list_columns_are_named(const char *column, const char *clue);

/* Sets out to the first cells of a row, in quotes, for a message. */
void list_columns_quote(const struct csv *row, GString *out);

/* Finds them in a table that was just opened. Names are looked for in its first rows, and the table
 * is then left at the header. Without column, it is the other one of two. name is for the error. */
bool list_columns_find(struct list_columns *columns, const char *name, struct csv *table,
                       const char *column, const char *clue, struct error *err);
