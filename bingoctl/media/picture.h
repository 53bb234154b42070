/* A PNG, JPEG or SVG file, or an emoji, made into a small picture for paper or for a screen. A file
 * is decoded once; after that the cache has it, whatever it is then called. */
#pragma once

#include "bingoctl/media/bitmap.h"
#include "common/util/error.h"

/* Fills a bitmap, whose bytes are empty, with a picture that is upright and sharp enough at side
 * pixels a side. It has at most 256, 512, 1024 or 2048. A path that ends in an emoji is that emoji.
 */
bool picture_prepare(struct bitmap *bitmap, const char *path, int side, struct error *err);

/* The same for screens, in at most LIMIT_MEDIUM bytes. */
bool picture_prepare_medium(struct bitmap *bitmap, const char *path, struct error *err);

/* Whether path is a whole picture. The error names the file. */
bool picture_check(const char *path, struct error *err);
