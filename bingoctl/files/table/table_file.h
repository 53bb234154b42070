/* The one reader of the tables that people bring: text with or without separators, a workbook,
 * Markdown, JSON, a playlist or Anki's notes. Lists and cards to import both come through it. */
#pragma once

#include <jansson.h>

#include "bingoctl/files/table/csv.h"
#include "bingoctl/files/table/xlsx.h"
#include "common/util/error.h"
#include "common/util/notes.h"

enum table_use {
    TABLE_LIST,
    TABLE_COLUMNS, /* a list that is some columns of the table, so JSON may have arrays */
    TABLE_LINES,   /* a list of whole lines, in which markup is text like any other */
    TABLE_CARDS,   /* which may be millions, and whose captions Markdown's rules would drop */
};

struct table_options {
    enum table_use use;
    const char *encoding;  /* of text without a byte order mark; NULL for UTF-8 */
    uint32_t skip;         /* so many lines that are not empty are left out */
    const char *sheet;     /* of a workbook, by its name or number; NULL for the first */
    const char *separator; /* what stands between a text's cells, or "tab"; NULL to find it */
};

enum table_kind {
    TABLE_TEXT, /* the only kind whose cells depend on a separator */
    TABLE_WORKBOOK,
    TABLE_JSON,
    TABLE_MARKDOWN,
    TABLE_PLAYLIST,
    TABLE_ANKI,
};

/* Zeroed but for its name, it is empty. */
struct table_file {
    const char *name;
    enum table_kind kind;
    struct table table;    /* all the rows; of a text with cards, those that have been cut last */
    bool has_header;       /* the first row is known to be one */
    bool has_songs;        /* it is a playlist whose files are there, in a second column */
    uint32_t skipped;      /* the skip that would leave out just the lines above the first row */
    struct notes left_out; /* what the rows lack, which may explain an error */
    struct error *oddity;  /* about the worst cell that was taken, or NULL */
    json_t *json;          /* cards that are nested, and so make no rows; else NULL */

    /* For TABLE_WORKBOOK. The names are there even if the sheet could not be read. */
    struct xlsx_sheets sheets;

    /* For TABLE_TEXT. */
    GString *text;
    struct csv start;  /* of the first row */
    struct csv rest;   /* what has not been cut yet */
    bool has_comments; /* its lines that begin with "# " are left out */
    bool like_prose;   /* its separators seem to be punctuation */
};

/* Refuses what is plainly no table. The caller frees file either way. */
bool table_file_read(struct table_file *file, const char *bytes, size_t size,
                     struct table_options options, struct notes *notes, struct error *err);

/* Replaces the table's rows by those that follow them. Returns false if there are none. */
bool table_file_read_more(struct table_file *file);

/* For a text whose separators turn out to be punctuation: makes each line a row of one cell. Other
 * kinds of file keep their cells. */
void table_file_keep_lines(struct table_file *file);

/* table_cell for a cell that is used, and not only looked at. If it is odd, table_file_finish says
 * so. */
const char *table_file_take(struct table_file *file, const struct table_row *row, size_t column);

/* Says what was left out, and which of several sheets was read: in notes if all went well, else in
 * err. Returns ok, or fails if a cell was taken that cannot be used. */
bool table_file_finish(const struct table_file *file, bool ok, struct notes *notes,
                       struct error *err);

void table_file_free(struct table_file *file);
