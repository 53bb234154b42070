/* Bar codes, in Code 128, and the rectangles of a template that hold them. */
#pragma once

#include "bingoctl/cards/svg/markup.h"
#include "bingoctl/cards/svg/render.h"

#define BARCODE_PLACES 4
#define BARCODE_QUIET 10 /* modules that stay white at each end */
#define BARCODE_MODULES 160

struct barcode {
    int count;
    bool is_dark[BARCODE_MODULES];
};

/* digits are a code of card_code.h. */
struct barcode barcode_make(const char *digits);

/* Takes module m, from 0 to 1 down its bar, to a box. In a tall box the code runs downwards. */
cairo_matrix_t barcode_matrix(const struct barcode *code, struct box box);

/* A rectangle whose id begins with "barcode". */
struct barcode_place {
    const struct element *rect;
    struct box on_page;
};

/* The first such rectangle after another, or with NULL the first of all; or NULL. */
const struct element *barcode_next_rect(const struct document *document,
                                        const struct element *after);

/* Returns how many it found. drawing is the document's. */
size_t barcode_find_places(const struct document *document, RsvgHandle *drawing, struct box page,
                           struct barcode_place places[BARCODE_PLACES]);

/* Appends the SVG that goes just after the rectangle. */
void barcode_add_svg(const struct barcode *code, const struct document *document,
                     const struct element *rect, GString *out);
