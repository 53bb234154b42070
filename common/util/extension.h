/* A file's kind, as its name tells it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Whether a name ends in one of some extensions, in either case. The last of those is NULL. */
static inline bool extension_is_among(const char *name, const char *const *extensions)
{
    const char *dot = strrchr(basename(name), '.');

    for (; dot && dot != basename(name) && *extensions; extensions++)
        if (g_ascii_strcasecmp(dot + 1, *extensions) == 0)
            return true;
    return false;
}
