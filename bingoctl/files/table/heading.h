/* The words of a title or of a column's name, in English or Spanish. Case, accents and punctuation
 * make no difference, and cardNumber is two words. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Its runs of letters and of digits, and each #. A long text has none. The caller frees them. */
GStrv heading_words(const char *text);

/* Whether a word is one of those in a list, which has spaces between them. */
bool heading_is_among(const char *word, const char *list);

/* Whether a text has a word of one list, and no other words but those of a second. */
bool heading_has_only(const char *text, const char *needed, const char *allowed);

bool heading_is_total(const char *text);
