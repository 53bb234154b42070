/* The words of a title or of a column's name, in English or Spanish. Case, accents and punctuation
 * make no difference, and cardNumber is two words. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Splits a text into its runs of letters, its runs of digits and each #. A text that is too long
 * for a heading gives none. The caller frees them. */
GStrv heading_words(const char *text);

/* Whether a word is one of those in a list, which has spaces between them. */
bool heading_is_among(const char *word, const char *list);

/* Whether a text has one of the needed words, and otherwise only allowed ones. */
bool heading_has_only(const char *text, const char *needed, const char *allowed);

bool heading_is_total(const char *text);
