/* Rows and cells of text, as spreadsheets save them. A quotation mark that does not open a
 * well-formed quoted cell is an ordinary character, so any text can be read. */
#pragma once

#include "common/util/scoped.h"
#include <stdbool.h>

/* Those that spreadsheets use, the least likely in ordinary text first. */
#define CSV_SEPARATORS "\t;,|"

struct csv {
    const char *at;
    char separator;
    size_t next_line;
    GString *texts;
    size_t *starts;
    size_t most; /* cells that any row has had */

    /* The current row. */
    size_t line;
    size_t count;  /* of cells */
    size_t filled; /* those that are not empty */
    size_t quoted;
};

/* text has \n line ends, outlasts the reader, and begins on first_line of its file. With \n for a
 * separator, each row is one cell. */
void csv_open(struct csv *csv, const char *text, char separator, size_t first_line);

/* Moves to the next row that has a cell that is not empty. False at the end. */
bool csv_next(struct csv *csv);

/* A cell of the current row, from 0, without its quotes or the spaces at its ends; "" past the
 * last. */
const char *csv_cell(const struct csv *csv, size_t index);

/* The first cell of the current row that is not empty, and the one after the last. */
size_t csv_first_filled(const struct csv *csv);
size_t csv_end_filled(const struct csv *csv);

/* The text after a first line such as "sep=;", which Excel writes; text itself without one. */
const char *csv_skip_hint(const char *text);

void csv_free(struct csv *csv);
