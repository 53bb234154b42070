#include "bingoctl/files/table/markdown_inline.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum {
    LONGEST = 2000, /* a longer line holds no symbol, and would be slow to search */
    DEEPEST = 4,
};

/* Of the alternatives, one group matches. The first three are taken as they stand. */
enum {
    LITERAL_GROUPS = 3,
    ENTITY_GROUP = 4,
};
static const char pattern[] = "\\\\([[:punct:]])"
                              "|``(.+?)``|`([^`]+)`"
                              "|&(amp|lt|gt|quot|apos|nbsp|#[0-9]{1,6});"
                              "|!?\\[([^\\[\\]]+)\\]\\((?:[^()]|\\([^()]*\\))*\\)"
                              "|\\[\\[([^\\[\\]]+)\\]\\]"
                              "|(?<![\\w*])\\*\\*\\*(?=[^\\s*])(.+?)(?<=[^\\s*])\\*\\*\\*"
                              "|(?<!\\*)\\*\\*(?=[^\\s*])(.+?)(?<=[^\\s*])\\*\\*(?!\\*)"
                              "|(?<![\\w*])\\*(?=[^\\s*])(.+?)(?<=[^\\s*])\\*(?![\\w*])"
                              "|(?<!\\w)__(?=[^\\s_])(.+?)(?<=[^\\s_])__(?!\\w)"
                              "|(?<!\\w)_(?=[^\\s_])(.+?)(?<=[^\\s_])_(?!\\w)"
                              "|~~(?=\\S)(.+?)(?<=\\S)~~"
                              "|<(?:b|i|em|strong)>(.+?)</(?:b|i|em|strong)>"
                              "|<!--.*?-->()";

static void add_entity(GString *out, const char *name)
{
    static const char *const named[][2] = {{"amp", "&"},   {"lt", "<"},   {"gt", ">"},
                                           {"quot", "\""}, {"apos", "'"}, {"nbsp", " "}};
    const gunichar c = *name == '#' ? (gunichar)strtoul(name + 1, NULL, 10) : 0;
    char bytes[6];
    if (c && g_unichar_validate(c))
        g_string_append_len(out, bytes, (gssize)((size_t)g_unichar_to_utf8(c, bytes)));
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (g_str_equal(name, named[i][0]))
            g_string_append(out, named[i][1]);
}

static void add_words(GString *out, const GRegex *marks, const char *text, int depth)
{
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0;
    g_regex_match(marks, text, 0, &match);
    for (int start, end; depth < DEEPEST && g_match_info_matches(match); done = end) {
        const int group = g_match_info_get_match_count(match) - 1;
        g_autofree char *inner = g_match_info_fetch(match, group);
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(out, text + done, start - done);
        if (group <= LITERAL_GROUPS)
            g_string_append(out, inner);
        else if (group == ENTITY_GROUP)
            add_entity(out, inner);
        else
            add_words(out, marks, inner, depth + 1);
        g_match_info_next(match, NULL);
    }
    g_string_append(out, text + done);
}

static char *picture_of(const char *line)
{
    const char *start = g_str_has_prefix(line, "![") ? strstr(line, "](") : NULL;
    if (!start || !g_str_has_suffix(line, ")") || strstr(line, "://"))
        return NULL;
    start += strspn(start, "](<");
    const char *title = strstr(start, " \"");
    const char *end = title ? title : strrchr(line, ')');
    return g_uri_unescape_segment(start, end - (end > start && end[-1] == '>'), NULL);
}

char *markdown_inline_text(const char *line)
{
    static GRegex *marks;
    if (strlen(line) > LONGEST || !strpbrk(line, "\\`&[*_~<"))
        return g_strdup(line);
    char *picture = picture_of(line);
    if (picture)
        return picture;
    if (!marks)
        marks = g_regex_new(pattern, 0, 0, NULL);
    GString *out = g_string_new(NULL);
    add_words(out, marks, line, 0);
    return g_string_free(out, FALSE);
}
