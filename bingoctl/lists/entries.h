/* Finds a list's entries, whether it was saved as lines, one long line, a sheet or a table. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "bingoctl/files/table/table_file.h"
#include "common/deck/format.h"
#include "common/util/error.h"

#define LIST_MOST_TITLES 4 /* lines above a list that are taken for its title */
#define LIST_JOINT " – "   /* between the cells that make one symbol */

struct list_options {
    const char *column;   /* as list_columns_check accepts it, or NULL */
    const char *clue;     /* the same */
    const char *encoding; /* or NULL */
    uint32_t skip;        /* so many lines that are not empty are left out */
    bool header;          /* the first row after those is one */
    bool skip_given;      /* even as 0, so that no header is guessed */
};

struct list_entry {
    char *text;  /* tidy, and not empty */
    char *clue;  /* the same, or NULL */
    size_t line; /* in the file */
};

struct list_entries {
    size_t count;                      /* in all, of which the first LIMIT_BALLS are kept */
    struct list_entry of[LIMIT_BALLS]; /* in the order of the balls */
    bool one_line;      /* they are all on one line, so --skip cannot drop the first */
    bool maybe_columns; /* every line has a separator, but reads like a phrase */
    bool maybe_header;  /* they are a column that was chosen by its number */
    bool untitled;      /* the first entry is known not to be a title */
    bool is_sheet;      /* they are all the cells of several columns */
};

/* How many entries a format needs. A grid takes any more as well. */
static inline size_t list_entries_needed(const struct format *format)
{
    return (size_t)(format->kind == FORMAT_GRID ? format_cells(format) - format->free_center
                                                : format->balls);
}

/* Fails if the table's shape is ambiguous. Notes name the rows that are left out unasked. The
 * caller frees entries either way. */
bool list_entries_read(struct table_file *file, struct list_options options,
                       const struct format *format, struct list_entries *entries,
                       struct notes *notes, struct error *err);

void list_entries_free(struct list_entries *entries);
