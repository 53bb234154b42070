/* SVG drawn by librsvg. No other file and no address that it names is ever loaded. */
#pragma once

#include <glib.h>
#include <librsvg/rsvg.h>
#include <stdint.h>
#include <stdlib.h>

#include "bingoctl/cards/svg/box.h"
#include "bingoctl/cards/svg/document.h"

/* svg has passed document_parse, or is made from such a file. name is for the error. Release the
 * result with g_object_unref. */
RsvgHandle *render_load(const char *name, const GString *svg, struct error *err);

/* render_load for a user's file, which must have a size and no text too large to draw. Its page,
 * from 0,0, is the size it states, else its viewBox, else as far as its ink reaches. */
RsvgHandle *render_open(const char *name, const struct document *document, struct box *page,
                        struct error *err);

/* What it covers on that page, strokes included; empty if it draws nothing. */
struct box render_ink(RsvgHandle *drawing, struct box page);

/* What the shape of the element with an id covers, without its stroke. */
struct box render_bounds(RsvgHandle *drawing, const char *id, struct box page);

/* render_ink for a file that has yet to be loaded; empty if it cannot be. */
struct box render_ink_of(const GString *svg, struct box page);

bool render_paint(RsvgHandle *drawing, const char *name, cairo_t *cr, struct box page,
                  struct error *err);

/* A context on a new image of the page, white or clear, with so many pixels to each of the page's.
 * cairo_destroy frees both. */
cairo_t *render_canvas(struct box page, double scale, bool white);

/* The largest difference between two pixels of such an image in red, green or blue. */
static inline int render_difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; a != b && shift < 24; shift += 8)
        most = MAX(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

/* How many pixels in an area of the page differ by more than contrast between two such images. */
int render_count_differences(cairo_t *a, cairo_t *b, struct box area, int contrast);

/* Whether two such images of one size look the same in an area of the page. */
bool render_canvases_agree(cairo_t *a, cairo_t *b, struct box area);
