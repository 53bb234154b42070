/* Changes to a programme's text, which leave its comments and all other lines as they were typed.
 *
 * The text is UTF-8 with \n line ends. Section 0 is [night], even if the text has none, and the
 * others follow in the text's order. A change that fails leaves the text as it was. */
#pragma once

#include <glib.h>

#include "bingoctl/cli/keys.h"

/* Gives a key its value, or a list its items, from a vector that ends with NULL. An empty value
 * takes the key out. The games that name a book or a jackpot follow its new name. */
bool edit_set(GString *text, size_t section, enum key key, const char *const *values,
              struct error *err);

/* Makes a key come to yes or to no, whatever [night] says of it. */
bool edit_tick(GString *text, size_t section, enum key key, bool on, struct error *err);

/* Adds a section after the last of its kind, with a name of its own. Says which number it has. */
bool edit_add(GString *text, enum section_kind kind, size_t *section, struct error *err);

/* Removes a section with the comments that touch it, and its name from the games that name it. */
bool edit_remove(GString *text, size_t section, struct error *err);

/* Makes two sections change places, each with the comments that touch it. */
bool edit_swap(GString *text, size_t section, size_t other, struct error *err);
