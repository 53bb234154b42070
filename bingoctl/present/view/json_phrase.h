/* A phrase as a JSON string. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Calls a function of phrase.h or night_phrase.h with the arguments that follow its first, and
 * gives what it wrote as a new JSON string. */
#define JSON_PHRASE(phrase, ...)                                                                   \
    __extension__({                                                                                \
        g_autoptr(GString) phrase_text = g_string_new(NULL);                                       \
        phrase(phrase_text, __VA_ARGS__);                                                          \
        json_string(phrase_text->str);                                                             \
    })
