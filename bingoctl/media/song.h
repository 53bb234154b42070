/* What a song's file says of itself. It is read once; after that the cache has it, whatever the
 * file is then called. */
#pragma once

#include "common/util/error.h"
#include "common/util/hash.h"

struct song {
    char source[HASH_HEX_SIZE]; /* the hash of the file's content */
    uint32_t duration_ms;
    char artist[LIMIT_SYMBOL + 1]; /* this and the title are empty where the tags lack them */
    char title[LIMIT_SYMBOL + 1];
};

/* The error names the file, unless it is that ffmpeg is missing. */
bool song_read(struct song *song, const char *path, struct error *err);

/* The file as ffmpeg is to be given it. The caller frees that. */
char *song_address(const char *path);
