/* Runs ffmpeg or ffprobe on a file that anyone may have made. Threads may do so at once. */
#pragma once

#include <glib.h>

#include "common/util/error.h"

/* Put these before an input. They keep the program to that one local file, since they leave out
 * every format that can name another, such as a playlist that is called song.mp3. */
#define FFMPEG_ONLY_THIS_FILE                                                                      \
    "-protocol_whitelist", "file", "-format_whitelist", "mp3,mov,flac,ogg,wav,aac,aiff,asf"

/* Appends what the program prints to output. words begin with its name, and end with NULL. Fails if
 * it is missing, with CODE_SYSTEM, or if it cannot use the song, which is named for the error, or
 * needs more than LIMIT_FFMPEG_SECONDS. */
bool ffmpeg_run(const char *const *words, const char *song, GString *output, struct error *err);

/* The errors for a song that cannot be decoded, and for one of ffmpeg's programs that is not there.
 */
bool ffmpeg_refuse(const char *song, struct error *err);
bool ffmpeg_refuse_missing(const char *program, struct error *err);
