/* Which files are songs. */
#pragma once

#include "common/util/extension.h"

/* An .m4p counts, so that it is named as protected and not passed over. */
static inline bool song_is_file(const char *name)
{
    return extension_is_among(name,
                              (const char *[]){"mp3", "m4a", "flac", "ogg", "oga", "opus", "wav",
                                               "aac", "aif", "aiff", "wma", "m4p", NULL});
}
