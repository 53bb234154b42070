/* Pictures as small PNGs or JPEGs, written afresh so that they carry no metadata and no script. */
#pragma once

#include <cairo.h>

#include "common/util/buffer.h"
#include "common/util/error.h"

struct bitmap {
    const char *type; /* "png" or "jpeg" */
    struct buffer bytes;
    int width;
    int height;
};

/* Whether a file is a PNG or a JPEG. Downloads often have the wrong extension, so the bytes
 * decide. */
bool bitmap_is_in(const struct buffer *file);

/* Fills a zeroed bitmap from such a file, upright and reduced to fit so many pixels. path is for
 * the error. Free the bytes. */
bool bitmap_reduce(struct bitmap *bitmap, const char *path, const struct buffer *file, int width,
                   int height, struct error *err);

/* Fills a zeroed bitmap from an image surface. Free the bytes. */
void bitmap_capture(struct bitmap *bitmap, cairo_surface_t *image);

/* A cairo_write_func_t that appends to a struct buffer. */
cairo_status_t bitmap_collect(void *buffer, const unsigned char *bytes, unsigned size);
