/* The list or the table in a Markdown file. */
#pragma once

#include <stdbool.h>

#include "bingoctl/files/table/tabbed.h"
#include "common/util/notes.h"

enum markdown_content {
    MARKDOWN_NONE,  /* it is plain text, and nothing was written */
    MARKDOWN_ITEMS, /* one column; or a table whose header is blank */
    MARKDOWN_TABLE, /* whose first row is its header */
};

/* A file with another name than .md is Markdown only if it is nearly all bullets, or a table.
 * Notes point out text that is left out. */
enum markdown_content markdown_convert(const char *name, const char *text, struct tabbed *out,
                                       struct notes *notes);
