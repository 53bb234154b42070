/* A programme's text as the desk's forms show it. It judges nothing, so a programme with mistakes
 * has an outline too. The caller owns the results. */
#pragma once

#include <jansson.h>

/* The sections of UTF-8 text, numbered as edit.h numbers them, each with the settings that count
 * for it. NULL if the text has so many mistakes that it cannot be read to its end. */
json_t *outline_sections(const char *text);

/* For each kind of section, the controls of its keys, in the user's language. */
json_t *outline_controls(void);
