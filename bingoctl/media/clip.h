/* A part of a song, made into an MP3 that is as loud as every other, fades in and out, and has no
 * tags. It is made once; after that the cache has it. */
#pragma once

#include "bingoctl/media/song.h"
#include "common/deck/symbols.h"

/* The start and the length that a cut comes to in a song. */
struct cut clip_place(const struct song *song, struct cut cut);

/* Whether enough of a song is left after a cut's start. */
bool clip_fits(const struct song *song, struct cut cut);

/* Fills an empty string with at most LIMIT_MEDIUM bytes, and gives their hash. Fails for a song
 * that is missing, damaged, protected or silent, or that ends before the cut begins. */
bool clip_prepare(GString *clip, char hash[HASH_HEX_SIZE], const char *path, struct cut cut,
                  struct error *err);
