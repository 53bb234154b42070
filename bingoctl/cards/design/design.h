/* The built-in designs, as the text of templates. They are outlines on white, to save ink and to
 * copy well. Each has ${title} and a place for a logo. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/design/needs.h"

/* Appends the template of a card. */
void design_card(const struct needs *needs, GString *out);

/* Appends the template of a card for a book's page. It has only the grid, the number and the bar
 * code, on a transparent ground, since the page supplies the colour and all else. shape is its
 * width divided by its height. */
void design_book_card(const struct needs *needs, double shape, GString *out);

/* Appends the template of a calling card. A long list takes several sheets of it. */
void design_calling_card(const struct needs *needs, GString *out);

/* What a card is called when it is given no title. */
const char *design_title(const struct needs *needs);
