/* Tables for a spreadsheet: as CSV on stdout, or as a workbook whose numbers and dates are real
 * ones. In both, text stays text. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "common/util/error.h"

struct cell {
    enum {
        CELL_IS_EMPTY,
        CELL_IS_TEXT,
        CELL_IS_COUNT,
        CELL_IS_MONEY, /* in hundredths */
        CELL_IS_DATE,  /* as text, which may be empty */
        CELL_IS_TIME,  /* a wall time */
    } type;
    int64_t number;
    const char *text; /* may be NULL */
};

#define AS_TEXT(value) ((struct cell){CELL_IS_TEXT, .text = (value)})
#define AS_COUNT(value) ((struct cell){CELL_IS_COUNT, .number = (int64_t)(value)})
#define AS_MONEY(value) ((struct cell){CELL_IS_MONEY, .number = (value)})
#define AS_DATE(value) ((struct cell){CELL_IS_DATE, .text = (value)})
#define AS_TIME(value) ((struct cell){CELL_IS_TIME, .number = (value)})

struct column {
    const char *key;   /* heads it in a CSV file, for programs */
    const char *label; /* heads it in a workbook, translated */
    double width;      /* in letters */
};

struct spreadsheet;

/* path is that of a workbook, or NULL for CSV, which takes one table. NULL on failure. */
struct spreadsheet *spreadsheet_new(const char *path, struct error *err);

/* Starts a table, whose columns end with a zeroed one. */
void spreadsheet_begin(struct spreadsheet *out, const char *name, const struct column *columns);

/* Adds a row, with a cell for each column. */
void spreadsheet_add(struct spreadsheet *out, const struct cell *cells);

/* Writes the workbook, as kept_file.h does, and frees it. */
bool spreadsheet_finish(struct spreadsheet *out, struct error *err);
