/* Recognises the rows of a table that are plainly not entries: a header, and a row of totals. */
#pragma once

#include "bingoctl/files/table/table.h"

/* Whether a cell has only such words as head a column: "Word", "Artist Name(s)". */
bool list_header_is_name(const char *cell);

/* Whether the row at that index is a header. It is if two of its cells are such names, or its only
 * cell is, or if it has a word above a column of numbers. */
bool list_header_is_plain(const struct table *table, size_t index);

/* Whether a row has the word "Total", and otherwise only numbers. */
bool list_header_is_total(const struct table_row *row);
