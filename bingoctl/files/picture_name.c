#include "bingoctl/files/picture_name.h"

#include <glib.h>
#include <string.h>
#include <unicode/uchar.h>

#include "common/util/extension.h"

bool picture_is_file(const char *name)
{
    return extension_is_among(name, (const char *[]){"png", "jpg", "jpeg", "svg", "gif", "webp",
                                                     "heic", "avif", "bmp", "tif", "tiff", NULL});
}

bool picture_is_emoji(const char *name)
{
    if (g_str_is_ascii(name) || !g_utf8_validate(name, -1, NULL))
        return false;
    for (const char *c = name; *c; c = g_utf8_next_char(c))
        if (!u_hasBinaryProperty((UChar32)g_utf8_get_char(c), UCHAR_EXTENDED_PICTOGRAPHIC) &&
            !u_hasBinaryProperty((UChar32)g_utf8_get_char(c), UCHAR_EMOJI_COMPONENT))
            return false;
    return true;
}
