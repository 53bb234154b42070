/* One line of text as an SVG file of its own, which is styled and placed as in the document but is
 * much quicker to read. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/svg/box.h"
#include "bingoctl/cards/svg/markup.h"

struct excerpt {
    const struct element *text;
    struct span whole; /* all its letters */
    struct span line;
    GString *head; /* what comes before and after that element */
    GString *tail;
    bool has_bitmap_effect; /* a filter or a mask */
};

/* To be drawn, it holds the gradients, filters and such that the text refers to. To be measured,
 * it has no effects at all. */
enum excerpt_use {
    EXCERPT_DRAW,
    EXCERPT_MEASURE,
};

void excerpt_init(struct excerpt *excerpt, const struct document *document, struct span whole,
                  struct span line, enum excerpt_use use);
void excerpt_free(struct excerpt *excerpt);

/* Appends the file to out, with edits to the line and its text's other lines blank. Frees
 * the edits. */
void excerpt_write(const struct excerpt *excerpt, const struct document *document,
                   struct edits *edits, GString *out);

/* Narrows a file from excerpt_write to the surroundings of its text, and returns that part of the
 * page. librsvg makes an effect's bitmap as large as the whole drawing. */
struct box excerpt_crop(const struct document *document, struct box page, GString *svg);

/* Finds what takes a shape's own units to the page, even in a hidden layer. Returns false for one
 * that has no place there, such as a part of a pattern. */
bool excerpt_find_matrix(const struct document *document, const struct element *element,
                         struct box page, cairo_matrix_t *to_page);
