/* The one way to report a failure: a function returns false or NULL and fills the caller's error.
 * wording.h says how a sentence names options, keys and commands. */
#pragma once

#include <stdbool.h>

#include "common/limits.h"
#include "common/util/code.h"
#include "common/util/scoped.h"
#include "common/util/wording.h"

#define ERROR_ARGUMENTS 3

struct error {
    char code[CODE_SIZE];           /* the name of an enum code, or of a refusal */
    char field[WORDING_FIELD_SIZE]; /* the option or key at fault, or "" */
    char text[1024];                /* for a person: the cause and the cure, with no full stop */
    /* Set for a refusal that can cross the wire (common/wire/refusal.h), else 0. */
    int refusal;
    char arguments[ERROR_ARGUMENTS][LIMIT_SYMBOL + 1];
};

/* For a caller who only wants to know whether it worked. */
#define ERROR_IGNORED (&(struct error){0})

/* Fills err. Its field is the first option or key that the sentence names. The arguments may point
 * into it. */
void error_format(struct error *err, enum code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* error_format as an expression that is false: `return error_set(err, ...)`. */
#define error_set(...) (error_format(__VA_ARGS__), error_false())

/* error_set with a field of the caller's choice. */
#define error_set_in(err, field, ...) (error_format(err, __VA_ARGS__), error_in(err, field))

/* Gives err a new text, usually around its old one, and is false. It keeps its code, and its field
 * if it has one, but no longer counts as a refusal. */
#define error_wrap(...) (error_reword(__VA_ARGS__), error_false())
void error_reword(struct error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));

bool error_is(const struct error *err, enum code code);

/* Lets such macros stand as statements too, and lets the analyser see their value. */
static inline bool error_false(void)
{
    return false;
}

/* Sets the field, and is false. */
static inline bool error_in(struct error *err, const char *field)
{
    g_strlcpy(err->field, field, sizeof err->field);
    return false;
}

/* The same unless it has one: `return read_list(path, err) || error_within(err, "symbols")`. */
static inline bool error_within(struct error *err, const char *field)
{
    if (!*err->field)
        error_in(err, field);
    return false;
}
