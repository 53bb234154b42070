#include "bingoctl/files/encoding.h"

#include <string.h>
#include <unicode/ucnv.h>

#include "common/limits.h"
#include "common/util/text.h"

#define BETWEEN_WORDS " \t\r\n\f,;|\""

enum {
    LONGEST_MARK = 5,
    PIECE = 16 * KIB,
    PREVIEW_WORDS = 6,
    PREVIEW_WORD_SIZE = 48,
};

const char *encoding_of_mark(const char *bytes, size_t size)
{
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_detectUnicodeSignature(bytes, (int32_t)MIN(size, LONGEST_MARK), NULL, &status);
}

/* A converter that stops at an invalid byte, where ICU's default would substitute for it. */
static UConverter *open_strict(const char *encoding, UErrorCode *status)
{
    UConverter *converter = ucnv_open(encoding, status);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, status);
    return converter;
}

bool encoding_is_known(const char *encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    ucnv_close(open_strict(encoding, &status));
    return U_SUCCESS(status);
}

/* ucnv_convertEx would do both steps, but at a fault it keeps back some of the text before it. */
bool encoding_convert(const char *bytes, size_t size, const char *encoding, GString *out)
{
    UErrorCode status = U_ZERO_ERROR;
    UConverter *from = open_strict(encoding, &status);
    UConverter *to = ucnv_open("UTF-8", &status);
    const char *const end = bytes + size;
    for (bool more = U_SUCCESS(status); more;) {
        UChar units[PIECE];
        char piece[UCNV_GET_MAX_BYTES_FOR_STRING(PIECE, 3)];
        UChar *units_end = units;
        char *piece_end = piece;
        status = U_ZERO_ERROR;
        ucnv_toUnicode(from, &units_end, units + PIECE, &bytes, end, NULL, true, &status);
        more = status == U_BUFFER_OVERFLOW_ERROR;
        ucnv_fromUnicode(to, &piece_end, piece + sizeof piece, &(const UChar *){units}, units_end,
                         NULL, !more, &(UErrorCode){U_ZERO_ERROR});
        g_string_append_len(out, piece, piece_end - piece);
    }
    ucnv_close(from);
    ucnv_close(to);
    return U_SUCCESS(status);
}

char *encoding_preview(const char *bytes, size_t size, const char *encoding)
{
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GString) preview = g_string_new("");
    if (!encoding_convert(bytes, size, encoding, text) || strlen(text->str) < text->len)
        return NULL;
    char *rest = text->str;
    for (int count = 0; rest && count < PREVIEW_WORDS;) {
        char word[PREVIEW_WORD_SIZE];
        text_copy(word, sizeof word, strsep(&rest, BETWEEN_WORDS));
        if (!g_str_is_ascii(word))
            g_string_append_printf(preview, "%s%s", count++ ? ", " : "", word);
    }
    return text_is_clean(preview->str, preview->len) ? g_strdup(preview->str) : NULL;
}
