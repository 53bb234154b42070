/* What the pages of a book and the programme sheet are drawn with. Lengths are in points, and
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
    double size; /* the most; it shrinks until the text fits */
    bool bold;
    const char *color;
    enum paint_align align;
};

/* Writes text halfway down a box, on as many lines as it needs. */
void paint_text(cairo_t *cr, struct box box, struct paint_font type, const char *text);
void paint_printf(cairo_t *cr, struct box box, struct paint_font type, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* How wide it is on one line. */
double paint_text_width(struct paint_font type, const char *text);

/* Fills a box with round corners: with the colour at a strength of 1, and with white at 0. */
void paint_fill(cairo_t *cr, struct box box, double radius, const char *color, double strength);

/* Draws its outline, in ink for a colour that would not show. */
void paint_outline(cairo_t *cr, struct box box, double radius, const char *color, double width);

/* White or ink, whichever reads better on a colour. */
const char *paint_color_on(const char *color);

/* Draws one way to win a stage, as a small card at the left of a box. Returns the rest of it. */
struct box paint_pattern(cairo_t *cr, struct box box, const struct format *format,
                         const Bingo__Stage *stage);

/* A picture as a part of some pages. */
struct paint_logo {
    unsigned part; /* 0 for none */
    struct point size;
};

bool paint_logo_make(struct paint_logo *logo, struct pages *pages, const char *path,
                     struct error *err);

/* Shows it as large as fits, in the middle of a box. */
void paint_logo_place(const struct paint_logo *logo, struct pages *pages, struct box box);

/* Shows a part, moved by so much. */
void paint_place(struct pages *pages, unsigned part, struct point by);

/* Completes the pages. The folder and the name are for the error. */
bool paint_finish(struct pages *pages, const char *folder, const char *name, struct error *err);
