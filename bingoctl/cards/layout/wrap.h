/* Breaks a symbol into lines of about equal length. */
#pragma once

#include <stdbool.h>

#include "common/limits.h"

#define WRAP_LINES 8
#define WRAP_TEXT_SIZE (2 * LIMIT_SYMBOL + 16) /* a clue and its answer may share a field */

struct wrap {
    int count;
    struct {
        char text[WRAP_TEXT_SIZE];
        bool ends_at_space; /* the line was broken at a space, which is not in text */
    } lines[WRAP_LINES];
};

/* Breaks text into at most so many lines, keeping the longest as short as possible. It breaks at
 * spaces, and between Chinese or Japanese characters. A symbol that was joined from two columns of
 * a list, such as artist and title, always breaks at the joint. */
void wrap_text(struct wrap *wrap, const char *text, int lines);
