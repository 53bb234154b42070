/* How a list is to be read, as the options or a programme's keys say. */
#pragma once

#include "bingoctl/files/table/table_file.h"

#define LIST_MOST_JOINED 8

/* Each text is NULL unless it was given. */
struct list_options {
    const char *column;  /* a number or a header's name, several with commas, 0 or "all" */
    const char *picture; /* a number or a header's name */
    const char *clue;    /* the same */
    const char *show;
    const char *encoding;
    const char *sheet;
    const char *separator;
    const char *clip_start;
    const char *clip_seconds;
    uint32_t skip;   /* so many lines that are not empty are left out */
    bool header;     /* the first row after those is one */
    bool skip_given; /* even as 0, so that no header is guessed */
    bool keep_columns;
};

/* Fails if a value is malformed, or two cannot go together. The error names the one at fault. */
bool list_options_check(struct list_options options, struct error *err);

/* Which of three ways of reading they ask for, if any: whole lines, every cell, or some columns. */
bool list_options_want_lines(struct list_options options);
bool list_options_want_cells(struct list_options options);
bool list_options_want_columns(struct list_options options);

/* The choices of --column, which may be NULL. The caller frees them. */
GStrv list_options_split(const char *column);

/* Whether a choice is a column's number, and not its name. */
bool list_options_is_number(const char *choice);

struct table_options list_options_for_table(struct list_options options);
