#include "common/util/text.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    INVALID = -1,
    ZERO_WIDTH_SPACE = 0x200B,
    BYTE_ORDER_MARK = 0xFEFF,
};

/* Reads one character of a string that has not ended, and returns its length. */
static size_t decode(const char *text, int32_t *character)
{
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), character);
    if (length > 0)
        return (size_t)length;
    *character = INVALID;
    return 1;
}

static bool is_clean(int32_t c)
{
    const bool control = c < 0x20 || (c >= 0x7F && c <= 0x9F);
    const bool separator_or_override = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !control && !separator_or_override && c != 0xFFFE && c != 0xFFFF;
}

bool text_is_clean(const char *text, size_t limit)
{
    if (strnlen(text, limit + 1) > limit)
        return false;
    for (int32_t c; *text;) {
        text += decode(text, &c);
        if (!is_clean(c))
            return false;
    }
    return true;
}

void text_scrub(char *text)
{
    for (int32_t c; *text;) {
        const size_t length = decode(text, &c);
        if (!is_clean(c))
            memset(text, '?', length);
        text += length;
    }
}

bool text_copy(char *to, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    const bool whole = text[length] == '\0';
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    memmove(to, text, length);
    to[length] = '\0';
    return whole;
}

static int width_of(int32_t character)
{
    return character == INVALID ? 1 : utf8proc_charwidth(character);
}

int text_width(const char *text)
{
    int width = 0;
    for (int32_t c; *text;) {
        text += decode(text, &c);
        width += width_of(c);
    }
    return width;
}

size_t text_fit(const char *text, int columns)
{
    size_t size = 0;
    for (int32_t c; text[size];) {
        const size_t length = decode(text + size, &c);
        columns -= width_of(c);
        if (columns < 0)
            break;
        size += length;
    }
    return size;
}

void text_fill_in(GString *out, const char *sentence, const char *const *values, size_t count)
{
    for (const char *at = sentence; *at; at++) {
        if (at[0] == '{' && at[1] >= '1' && (size_t)(at[1] - '1') < count && at[2] == '}') {
            g_string_append(out, values[at[1] - '1']);
            at += 2;
        } else {
            g_string_append_c(out, *at);
        }
    }
}

char *text_trim(char *text)
{
    static const char spaces[] = " \t\r\n\v\f";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

static bool is_space(int32_t c)
{
    return (c >= '\t' && c <= '\r') || (c > 0 && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS);
}

static void squeeze_spaces(const char *text, GString *out)
{
    bool space_owed = false;
    for (int32_t c; *text;) {
        const size_t length = decode(text, &c);
        if (is_space(c)) {
            space_owed = out->len > 0;
        } else if (c != ZERO_WIDTH_SPACE && c != BYTE_ORDER_MARK) {
            g_string_append_len(out, " ", (gssize)(space_owed ? 1 : 0));
            g_string_append_len(out, c == INVALID ? "?" : text, (gssize)length);
            space_owed = false;
        }
        text += length;
    }
}

char *text_normalize(const char *text, enum text_form form)
{
    static const utf8proc_option_t options[] = {
        [TEXT_TIDY] = 0,
        [TEXT_CASELESS] = UTF8PROC_CASEFOLD,
        [TEXT_LOOSE] = UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_COMPAT,
    };
    g_autoptr(GString) squeezed = g_string_new(NULL);
    uint8_t *mapped = NULL;

    squeeze_spaces(text, squeezed);
    utf8proc_map((const uint8_t *)squeezed->str, 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options[form]);
    return mapped ? (char *)mapped : g_strdup(squeezed->str);
}

bool text_same(const char *a, const char *b, enum text_form form)
{
    g_autofree char *first = text_normalize(a, form);
    g_autofree char *second = text_normalize(b, form);
    return strcmp(first, second) == 0;
}

bool text_to_number(const char *text, uint64_t max, uint64_t *number)
{
    uint64_t value = 0;
    if (!*text)
        return false;
    for (; *text; text++) {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}
