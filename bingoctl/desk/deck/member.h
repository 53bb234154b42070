/* The members of a JSON object that a page wrote, and so may be missing or of any type. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* "" if there is no such text. */
static inline const char *member_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline bool member_is_true(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

/* 0 if there is no such number. */
static inline uint64_t member_number(const json_t *object, const char *key)
{
    return (uint64_t)json_integer_value(json_object_get(object, key));
}
