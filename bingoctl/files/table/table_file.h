/* Opens a file that should hold a list or cards: text, JSON or a workbook. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "common/util/error.h"
#include "common/util/notes.h"

/* Zeroed but for its name, it is empty. */
struct table_file {
    const char *name;
    GString *text;  /* UTF-8 with \n line ends */
    json_t *json;   /* if the text is JSON */
    char separator; /* between the cells of the text, if that is known; else 0 */
    bool is_workbook;
    char *sheet;     /* the name of the one that was read, if a workbook has others */
    bool has_header; /* its first row is known to be one */
    bool untitled;   /* nothing else can stand above its entries */
};

struct table_file_options {
    const char *encoding; /* or NULL */
    size_t limit;         /* of a sheet's text */
    bool as_it_is;        /* text is not looked into */
};

/* Refuses what is plainly something else. The caller frees file either way. */
bool table_file_read(struct table_file *file, const char *bytes, size_t size,
                     struct table_file_options options, struct notes *notes, struct error *err);

/* Turns the JSON, Markdown or playlist that a file may be into a table. With columns, some have
 * been chosen. */
bool table_file_convert_list(struct table_file *file, bool columns, struct notes *notes,
                             struct error *err);

/* Says which of several sheets was read: in a note if all went well, else in err. Returns ok. */
bool table_file_finish(const struct table_file *file, bool ok, struct notes *notes,
                       struct error *err);

void table_file_free(struct table_file *file);
