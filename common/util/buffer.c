#include "common/util/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/util/memory.h"

char *buffer_reserve(struct buffer *buffer, size_t size)
{
    const size_t needed = buffer->size + size + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
        buffer->data[buffer->size] = '\0';
    }
    return buffer->data + buffer->size;
}

void buffer_commit(struct buffer *buffer, size_t size)
{
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    char *room = buffer_reserve(buffer, size);
    if (size)
        memcpy(room, bytes, size);
    buffer_commit(buffer, size);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length < 0)
        return;
    va_start(values, format);
    vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, values);
    va_end(values);
    buffer_commit(buffer, (size_t)length);
}

void buffer_fill_in(struct buffer *buffer, const char *sentence, const char *const *values,
                    size_t count)
{
    for (const char *at = sentence; *at; at++) {
        if (at[0] == '{' && at[1] >= '1' && (size_t)(at[1] - '1') < count && at[2] == '}') {
            buffer_add_text(buffer, values[at[1] - '1']);
            at += 2;
        } else {
            buffer_add(buffer, at, 1);
        }
    }
}

void buffer_consume(struct buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    buffer->size -= size;
    memmove(buffer->data, buffer->data + size, buffer->size + 1);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_clear(struct buffer *buffer)
{
    buffer_consume(buffer, buffer->size);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
