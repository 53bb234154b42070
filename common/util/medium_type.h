/* The kinds of prepared picture and clip. */
#pragma once

#include "common/util/picture_type.h"

/* As HTTP names it; NULL for any other bytes. A clip has no tags, so it begins with a frame. */
static inline const char *medium_type(const void *bytes, size_t size)
{
    const char *picture = picture_type(bytes, size);

    if (picture)
        return strcmp(picture, "png") == 0 ? "image/png" : "image/jpeg";
    return size >= 2 && memcmp(bytes, "\xFF\xFB", 2) == 0 ? "audio/mpeg" : NULL;
}
