/* The lines of an INI file as people type it. It knows no section and no key.
 *
 * inih and GKeyFile will not do: both merge sections of one name and keep no line numbers. */
#pragma once

#include <stdbool.h>

#include "common/util/pool.h"

enum ini_kind {
    INI_NOTHING,  /* blank, or a comment */
    INI_SECTION,  /* [word text] */
    INI_KEY,      /* word = text */
    INI_UNCLOSED, /* a section without its ] */
    INI_TOO_LONG, /* past LIMIT_INI_LINE */
    INI_OTHER,
};

/* Its strings are tidy. */
struct ini_line {
    enum ini_kind kind;
    const char *word;    /* in lower case, with - between its parts */
    const char *text;    /* with any quotes; of INI_OTHER, the whole line */
    const char *comment; /* after a heading or a value, from its # or ; on; or NULL */
};

struct ini_line ini_parse_line(struct pool *pool, const char *line);

/* A text without the quotes around it, if it has any. */
char *ini_unquote(struct pool *pool, const char *text);

/* How to write a tidy text so that it reads back the same: as it is if possible, or else in quotes.
 * separator is that of the list in which it will stand, or NULL. Returns NULL if there is no way.
 */
const char *ini_quote(struct pool *pool, const char *text, const char *separator);

struct ini_item {
    char *text;
    const char *typed; /* with any quotes */

    bool quoted;
};

/* Takes the next item from a list, in which separator parts them unless it is within quotes.
 * False after the last. */
bool ini_next_item(struct pool *pool, const char **list, const char *separator,
                   struct ini_item *item);
