#include "bingoctl/files/encoding.h"

#include <string.h>
#include <unicode/ucnv.h>

#include "common/util/text.h"

#define BETWEEN_WORDS " \t\r\n\f,;|\""

enum {
    LONGEST_MARK = 5,

    PREVIEW_WORDS = 6,
    PREVIEW_WORD_SIZE = 48,
};

const char *encoding_of_mark(const char *bytes, size_t size)
{
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_detectUnicodeSignature(bytes, (int32_t)MIN(size, LONGEST_MARK), NULL, &status);
}

bool encoding_is_known(const char *encoding)
{
    g_autofree char *nothing = g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL);
    return nothing != NULL;
}

bool encoding_convert(const char *bytes, size_t size, const char *encoding, GString *out)
{
    gsize good = 0;
    gsize length = 0;
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", encoding, &good, &length, NULL);
    const bool is_whole = text && good == size;

    if (!text)
        text = g_convert(bytes, (gssize)good, "UTF-8", encoding, NULL, &length, NULL);
    g_string_append_len(out, text, text ? (gssize)length : 0);
    return is_whole && g_utf8_validate(text, -1, NULL);
}

char *encoding_preview(const char *bytes, size_t size, const char *encoding, GString *text)
{
    g_autoptr(GString) preview = g_string_new("");
    g_string_truncate(text, 0);
    if (!encoding_convert(bytes, size, encoding, text) || strlen(text->str) < text->len)
        return NULL;
    g_autofree char *words = g_strdup(text->str);
    char *rest = words;
    for (int count = 0; rest && count < PREVIEW_WORDS;) {
        char word[PREVIEW_WORD_SIZE];
        text_copy(word, sizeof word, strsep(&rest, BETWEEN_WORDS));
        if (!g_str_is_ascii(word))
            g_string_append_printf(preview, "%s%s", count++ ? ", " : "", word);
    }
    return text_is_clean(preview->str, preview->len) ? g_strdup(preview->str) : NULL;
}
