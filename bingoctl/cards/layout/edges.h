/* A template without its symbols, as a map of where the colour changes. Whatever the designer drew
 * a cell with, be it lines, shapes or a photograph, shows there as an edge. */
#pragma once

#include "bingoctl/cards/svg/box.h"
#include "bingoctl/cards/template/template.h"

struct edges {
    cairo_t *canvas;
    double scale; /* its pixels to one of the page's */
};

/* Free it even if this fails. */
bool edges_init(struct edges *edges, const struct template *template, struct box page,
                struct error *err);
void edges_free(struct edges *edges);

/* The largest box around seed, within bounds, that no edge crosses. It is empty if seed lies on an
 * edge. An edge is the border of the page, or a change in colour of more than contrast, out of 255.
 * to_page maps the units of seed, bounds and the result to the page. */
struct box edges_clearing(const struct edges *edges, const cairo_matrix_t *to_page,
                          struct point seed, struct box bounds, int contrast);
