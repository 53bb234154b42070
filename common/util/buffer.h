/* Bytes that grow at the end. A zeroed buffer is empty; once anything has been added, data is
 * followed by a NUL. */
#pragma once

#include <stddef.h>

#include "common/util/memory.h"

struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_printf(struct buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Appends a sentence with the first of some values in place of {1}, and so on. */
void buffer_fill_in(struct buffer *buffer, const char *sentence, const char *const *values,
                    size_t count);

/* Returns room for size more bytes, which count once buffer_commit says how many were written. */
char *buffer_reserve(struct buffer *buffer, size_t size);
void buffer_commit(struct buffer *buffer, size_t size);

/* Drops the first size bytes. */
void buffer_consume(struct buffer *buffer, size_t size);

/* The contents as a string, "" when empty. */
const char *buffer_text(const struct buffer *buffer);

/* Empties it, keeping its memory. */
void buffer_clear(struct buffer *buffer);

/* Empties it and frees its memory. */
void buffer_free(struct buffer *buffer);
