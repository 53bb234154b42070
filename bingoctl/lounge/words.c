#include "bingoctl/lounge/words.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/util/text.h"

char *words_of(const char *text)
{
    g_autofree char *loose = text_normalize(text, TEXT_LOOSE);
    for (char *at = loose; *at; at = g_utf8_next_char(at))
        if (utf8proc_category_string((int32_t)g_utf8_get_char(at))[0] == 'P')
            memset(at, ' ', (size_t)(g_utf8_next_char(at) - at));
    g_autofree char *tidy = text_normalize(loose, TEXT_TIDY);
    return g_strdup_printf(" %s ", tidy);
}
