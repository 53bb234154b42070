/* Packs images as PNG files and writes them into a staging folder, on all cores. */
#pragma once

#include <cairo.h>

#include "bingoctl/cards/output/staging.h"

struct png_run;

struct png_run *png_run_new(const struct staging *staging);

/* Takes over an RGB24 image. Waits while every core has work in hand, and fails once a file has. */
bool png_run_add(struct png_run *run, const char *name, cairo_surface_t *image, struct error *err);

/* Waits for all the files, and frees the run. err is left alone unless one of them failed. */
bool png_run_finish(struct png_run *run, struct error *err);
