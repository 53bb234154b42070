/* Drawing helpers for the pages of a book and for the programme sheet. Lengths are in points, and
 * colours are "#rrggbb". */
#pragma once

#include <glib.h>

#include "bingoctl/cards/pdf/pages.h"
#include "common/deck/format.h"
#include "common/night/programme.h"

#define MM (72 / 25.4)
#define PAINT_MARGIN (10 * MM)
#define PAINT_WHITE "#ffffff"

enum paint_align {
    PAINT_LEFT,
    PAINT_CENTER,
    PAINT_RIGHT,
};

struct paint_font {
    double size; /* the largest size; the text shrinks until it fits */
    bool bold;
    const char *color;
    enum paint_align align;
};

/* Writes text centred vertically in a box, on as many lines as it needs. */
void paint_text(cairo_t *cr, struct box box, struct paint_font font, const char *text);
void paint_printf(cairo_t *cr, struct box box, struct paint_font font, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* How wide it is on one line. */
double paint_text_width(struct paint_font font, const char *text);

/* Fills a box that has round corners. strength blends the colour with white: 1 is the full colour,
 * and 0 is white. */
void paint_fill(cairo_t *cr, struct box box, double radius, const char *color, double strength);

/* Draws the outline of such a box. A colour that is too pale to show is replaced by PAGE_INK. */
void paint_outline(cairo_t *cr, struct box box, double radius, const char *color, double width);

/* White or PAGE_INK, whichever is easier to read on a colour. */
const char *paint_color_on(const char *color);

/* Draws one way to win a stage, as a small card at the left of a box. Returns the rest of it. */
struct box paint_pattern(cairo_t *cr, struct box box, const struct format *format,
                         const Bingo__Stage *stage);

/* A logo, stored once in a PDF so that any page can show it. */
struct paint_logo {
    unsigned part; /* 0 for none */
    struct point size;
};

bool paint_logo_make(struct paint_logo *logo, struct pages *pages, const char *path,
                     struct error *err);

/* Shows it as large as fits, in the middle of a box. */
void paint_logo_place(const struct paint_logo *logo, struct pages *pages, struct box box);

/* Places a part of the PDF on the current page, at an offset. */
void paint_place(struct pages *pages, unsigned part, struct point by);

/* Completes the pages. The folder and the name are for the error. */
bool paint_finish(struct pages *pages, const char *folder, const char *name, struct error *err);
