/* The list or the table in a Markdown file, as cmark-gfm parses it. */
#pragma once

#include "bingoctl/files/table/table.h"
#include "common/util/notes.h"

enum markdown_content {
    MARKDOWN_NONE,  /* it is plain text, and nothing was added */
    MARKDOWN_ITEMS, /* one column; or a table whose header is blank */
    MARKDOWN_TABLE, /* whose first row is its header */
};

/* Unless is_named_so, a file is Markdown only if it is nearly all bullets, or a table. Notes point
 * out text that is left out. */
enum markdown_content markdown_convert(const char *name, bool is_named_so, const char *text,
                                       struct table *out, struct notes *notes);
