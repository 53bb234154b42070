/* The one way to report a failure: a function returns false or NULL and fills the caller's error.
 */
#pragma once

#include <stdbool.h>

#include "common/limits.h"
#include "common/util/scoped.h"

#define ERROR_ARGUMENTS 3

struct error {
    char text[1024]; /* for a person: the cause and the cure, with no final full stop */
    /* Set for a refusal that can cross the wire (common/wire/refusal.h), else 0. */
    int code;
    char arguments[ERROR_ARGUMENTS][LIMIT_SYMBOL + 1];
};

/* For a caller who only wants to know whether it worked. */
#define ERROR_IGNORED (&(struct error){0})

/* Fills err. The arguments may point into it. */
void error_format(struct error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* error_format as an expression that is false: `return error_set(err, ...)`. */
#define error_set(...) (error_format(__VA_ARGS__), error_false())

/* Lets such macros stand as statements too, and lets the analyser see their value. */
static inline bool error_false(void)
{
    return false;
}
