/* Warnings and hints that a function hands to its caller, who decides how to show them. Zeroed,
 * the list is empty. */
#pragma once

#include <stddef.h>

#include "common/util/scoped.h"

struct notes {
    char **lines; /* for a person, like an error's text; in the order that they were added */
    size_t count;
};

/* Adds one line, without control characters. With notes NULL, nobody wants it. */
void notes_add(struct notes *notes, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Empties the list, which can be used again. */
void notes_free(struct notes *notes);
