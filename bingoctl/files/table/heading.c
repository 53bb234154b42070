#include "bingoctl/files/table/heading.h"

#include <glib.h>
#include <string.h>

#include "common/util/text.h"

enum {
    LONGEST = 120
};

GStrv heading_words(const char *text)
{
    g_autoptr(GString) spaced = g_string_new(NULL);
    g_autoptr(GString) words = g_string_new(NULL);
    for (const char *c = strnlen(text, LONGEST) < LONGEST ? text : ""; *c; c++) {
        g_string_append_len(spaced, c, 1);
        g_string_append_len(spaced, " ", (gssize)(g_ascii_islower(c[0]) && g_ascii_isupper(c[1])));
    }
    g_autofree char *loose = text_normalize(spaced->str, TEXT_LOOSE);
    bool in_word = false;
    bool in_digits = false;
    for (const char *c = loose; *c; c = g_utf8_next_char(c)) {
        const bool kept = g_unichar_isalnum(g_utf8_get_char(c)) || *c == '#';
        const bool goes_on = in_word && *c != '#' && in_digits == !!g_ascii_isdigit(*c);
        g_string_append_len(words, " ", (gssize)(kept && !goes_on && words->len > 0));
        g_string_append_len(words, c, (gssize)(kept ? (size_t)(g_utf8_next_char(c) - c) : 0));
        in_word = kept && *c != '#';
        in_digits = g_ascii_isdigit(*c);
    }
    return g_strsplit(words->str, " ", -1);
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
