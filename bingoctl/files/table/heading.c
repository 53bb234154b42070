#include "bingoctl/files/table/heading.h"

#include <string.h>

#include "common/util/buffer.h"
#include "common/util/text.h"

enum {
    LONGEST = 120
};

GStrv heading_words(const char *text)
{
    SCOPED(buffer) spaced = {0};
    SCOPED(buffer) words = {0};
    for (const char *c = strnlen(text, LONGEST) < LONGEST ? text : ""; *c; c++) {
        buffer_add(&spaced, c, 1);
        buffer_add(&spaced, " ", g_ascii_islower(c[0]) && g_ascii_isupper(c[1]));
    }
    g_autofree char *loose = text_normalize(buffer_text(&spaced), TEXT_LOOSE);
    bool in_word = false;
    bool in_digits = false;
    for (const char *c = loose; *c; c = g_utf8_next_char(c)) {
        const bool kept = g_unichar_isalnum(g_utf8_get_char(c)) || *c == '#';
        const bool goes_on = in_word && *c != '#' && in_digits == !!g_ascii_isdigit(*c);
        buffer_add(&words, " ", kept && !goes_on && words.size > 0);
        buffer_add(&words, c, kept ? (size_t)(g_utf8_next_char(c) - c) : 0);
        in_word = kept && *c != '#';
        in_digits = g_ascii_isdigit(*c);
    }
    return g_strsplit(buffer_text(&words), " ", -1);
}

bool heading_is_among(const char *word, const char *list)
{
    const size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

bool heading_has_only(const char *text, const char *needed, const char *allowed)
{
    g_auto(GStrv) words = heading_words(text);
    bool found = false;
    for (char **word = words; *word; word++) {
        if (heading_is_among(*word, needed))
            found = true;
        else if (!heading_is_among(*word, allowed))
            return false;
    }
    return found;
}

bool heading_is_total(const char *text)
{
    return heading_has_only(text, "total totals totales sum suma",
                            "grand general cards cartones de");
}
