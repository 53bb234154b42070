/* UTF-8 text from people and peers. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether text is valid UTF-8 of at most limit bytes, with nothing that steers a terminal or that
 * XML forbids: no control characters, line separators, direction overrides or noncharacters. */
bool text_is_clean(const char *text, size_t limit);

/* Replaces each byte of whatever text_is_clean objects to with '?'. */
void text_scrub(char *text);

/* Copies as many whole characters as fit in size bytes, with a NUL. Returns whether all did. */
bool text_copy(char *to, size_t size, const char *text);

/* The columns that text takes on a terminal. */
int text_width(const char *text);

/* How many bytes of text, in whole characters, fit in so many columns. */
size_t text_fit(const char *text, int columns);

/* Cuts ASCII white space from both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Appends a sentence with the first of some values in place of {1}, and so on. */
void text_fill_in(GString *out, const char *sentence, const char *const *values, size_t count);

enum text_form {
    TEXT_TIDY,     /* as it is shown: NFC, each run of any kind of space as one, none at the ends */
    TEXT_CASELESS, /* tidy and case-folded, to compare names */
    TEXT_LOOSE,    /* caseless and without accents, to match what someone typed */
};

/* A new string in that form, which the caller frees. Invalid bytes become '?'. */
char *text_normalize(const char *text, enum text_form form);

/* Whether two texts are the same in that form. */
bool text_same(const char *a, const char *b, enum text_form form);

/* Reads a whole string of decimal digits that is at most max. Signs, spaces and exponents fail. */
bool text_to_number(const char *text, uint64_t max, uint64_t *number);
