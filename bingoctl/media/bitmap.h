/* Pictures as small PNGs or JPEGs, written afresh so that they carry no metadata and no script. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "common/util/error.h"

struct bitmap {
    const char *type; /* "png" or "jpeg" */
    GString *bytes;
    int width;
    int height;
};

/* Whether a file is a PNG or a JPEG. Downloads often have the wrong extension, so the bytes
 * decide. */
bool bitmap_is_in(const GString *file);

/* Fills a bitmap, whose bytes are empty, from such a file, upright and reduced to fit so many
 * pixels. path is for the error.  */
bool bitmap_reduce(struct bitmap *bitmap, const char *path, const GString *file, int width,
                   int height, struct error *err);

/* Fills a bitmap, whose bytes are empty, from an image surface.  */
void bitmap_capture(struct bitmap *bitmap, cairo_surface_t *image);

/* A cairo_write_func_t that appends to a GString. */
cairo_status_t bitmap_collect(void *buffer, const unsigned char *bytes, unsigned size);
