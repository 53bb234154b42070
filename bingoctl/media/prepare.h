/* A deck's pictures and songs become its media. */
#pragma once

#include "common/deck/symbols.h"
#include "common/util/error.h"

/* Fills an empty string with the medium of a picture or a song that is at path, and gives its hash.
 * The error names the file. */
bool media_make(GString *content, char hash[HASH_HEX_SIZE], const char *path, struct cut cut,
                struct error *err);

/* Whether that works. */
bool media_check(const char *path, struct cut cut, struct error *err);

/* Prepares all the files of a list, whose paths start from folder, and sets their media. That of
 * one which fails is left empty, and media_check says why. */
void media_prepare(struct symbols *symbols, const char *folder);

/* Does work on each item, on all cores. A terminal is shown the progress of what takes long. */
void media_work_on(const GPtrArray *items, GFunc work, void *context);
