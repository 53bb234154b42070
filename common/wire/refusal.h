/* Errors that cross the wire as a code and its arguments, so that each side words them itself. */
#pragma once

#include <stdint.h>

#include "common/util/error.h"
#include "common/wire/message.h"

/* Fills err and is false: `return refuse(err, IS_CLOSED, DECIMAL(id))`. Arguments are strings. */
#define refuse(err, ...) (REFUSAL_SET(err, __VA_ARGS__, NULL), error_false())
#define REFUSAL_SET(err, code, ...)                                                                \
    refusal_set(err, BINGO__REFUSAL__##code, (const char * [ERROR_ARGUMENTS + 1]){__VA_ARGS__})
void refusal_set(struct error *err, Bingo__Refusal code, const char *const *arguments);

/* Whether err is that refusal. */
#define REFUSED(err, name) ((err)->refusal == BINGO__REFUSAL__##name)

/* A number as text, which lasts to the end of the enclosing block. */
#define DECIMAL(number) refusal_decimal((char[24]){0}, (uint64_t)(number))
const char *refusal_decimal(char text[24], uint64_t number);

Bingo__Error *refusal_encode(struct pool *pool, const struct error *err);
void refusal_decode(struct error *err, const Bingo__Error *message);
