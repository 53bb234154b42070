/* A table on stdout, whose columns are as wide as their cells. */
#pragma once

#include "bingoctl/client/link.h"

#define LISTING_COLUMNS 12

struct listing_table {
    int columns;
    GPtrArray *cells; /* row by row */
    int widths[LISTING_COLUMNS];
};

/* Starts a table with headings, which are translated here. */
void listing_begin(struct listing_table *table, const char *const *headings, int columns);

/* Each adds the next cell. */
void listing_add(struct listing_table *table, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void listing_add_user(struct listing_table *table, uint32_t uid);
void listing_add_time(struct listing_table *table, int64_t ms);

/* Prints the table, or a note if it has no rows, and frees it. */
void listing_print(struct listing_table *table, const char *if_empty);
