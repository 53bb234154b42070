/* Tells the rows of a table that are plainly not entries: a header, and a row of totals. */
#pragma once

#include "bingoctl/files/table/csv.h"

/* Whether a cell has only such words as head a column: "Word", "Artist Name(s)". */
bool list_header_is_name(const char *cell);

/* Whether the current row is a header: it has two such cells or nothing else, or it has a word
 * above a column of numbers. */
bool list_header_is_plain(const struct csv *table);

/* Whether the current row is the last, and has "Total" and otherwise only numbers. */
bool list_header_is_total(const struct csv *table);
