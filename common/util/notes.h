/* Warnings and hints that a function hands to its caller, who decides how to show them. Zeroed,
 * the list is empty. */
#pragma once

#include <stddef.h>

#include "common/util/error.h"

/* Its members are as an error's. */
struct note {
    char code[CODE_SIZE];
    char field[WORDING_FIELD_SIZE];
    char *text;
};

struct notes {
    struct note *of; /* in the order that they were added */
    size_t count;
};

/* Adds one, unless its first clause names something that the reader lacks. With notes NULL, nobody
 * wants it. */
void notes_add(struct notes *notes, enum code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void notes_add_list(struct notes *notes, enum code code, const char *format, va_list values)
    __attribute__((format(printf, 3, 0)));

/* Adds a copy of one that is worded already. */
void notes_copy(struct notes *notes, const struct note *note);

/* An error as a note, which borrows its text. */
#define NOTE_OF(err) note_of_error(&(struct note){0}, err)
const struct note *note_of_error(struct note *note, const struct error *err);

/* Empties the list, which can be used again. */
void notes_free(struct notes *notes);
