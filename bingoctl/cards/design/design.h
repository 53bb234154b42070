/* The built-in designs, as the text of templates. They are outlines on white, to save ink and to
 * copy well. Each has ${title} and a place for a logo. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/design/needs.h"

/* Appends the template of a card. */
void design_card(const struct needs *needs, GString *out);

/* Appends the template of a card for the page of a book, which says all else and gives it its
 * colour: just the grid and the number, on a clear ground so many times as wide as it is high. */
void design_book_card(const struct needs *needs, double shape, GString *out);

/* Appends the template of a calling card. A long list takes several sheets of it. */
void design_calling_card(const struct needs *needs, GString *out);

/* What a card is called when it is given no title. */
const char *design_title(const struct format *format);
