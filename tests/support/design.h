/* Templates made to order, and cards as pixels, for the suites that look at what is printed. */
#pragma once

#include <glib.h>

/* A page of 600 by 600 with five rows of five cells, each 100 wide and tall, from 50,50.
 * In cell and field, @F is the field; @X,@Y the cell's middle; @L,@T its top left corner; @B a
 * baseline; and @N its number from 0. Any member may be NULL for the plain thing. */
struct design {
    const char *name;
    const char *prolog; /* before the root */
    const char *before; /* before the cells */
    const char *cell;
    const char *field;
    const char *after;
};

void design_build(const struct design *design, GString *out);

/* Writes it to card.svg. */
void design_write(const struct design *design);

/* Writes words.txt, whose 75 phrases go from two letters to nine words. */
void design_write_words(void);

/* What a reader finds in the element with that id, without tags. Lasts until the teardown. */
char *design_text(const char *svg, const char *id);

struct pixels {
    int width;
    int height;
    const unsigned *colors; /* 0xAARRGGBB, until the teardown */
};

struct pixels pixels_read(const char *png);

/* Draws an SVG file on white with rsvg-convert, which takes the options. */
struct pixels pixels_of_svg(const char *svg, const char *options);

static inline unsigned pixel_at(struct pixels pixels, int x, int y)
{
    return pixels.colors[y * pixels.width + x] & 0xFFFFFFU;
}

/* The largest difference in red, green or blue. */
int pixel_difference(unsigned a, unsigned b);
