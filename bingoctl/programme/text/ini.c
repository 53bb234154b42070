#include "bingoctl/programme/text/ini.h"

#include <glib.h>
#include <string.h>

#include "common/limits.h"
#include "common/util/text.h"

/* As keyboards and word processors write them. */
static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"},
                                        {"‘", "’"},   {"„", "“"}, {"«", "»"}};

/* A # that is no comment begins a colour, or stands before a number: "Bingo # 3". */
static bool starts_comment(const char *at)
{
    if (at[0] != ' ' || at[1] != '#')
        return at[0] == ' ' && at[1] == ';';
    if (at[2] != ' ')
        return !at[2] || at[2] == '#';
    const char *after = at + 3 + strspn(at + 3, "0123456789");
    return *after && *after != ',';
}

static bool ends_item(const char *at)
{
    return !*at || at[*at == ' '] == ',' || starts_comment(at);
}

struct quoted {
    const char *start; /* of what is within the quotes */
    size_t size;
    const char *end; /* after them; NULL if the text does not begin with a quoted item */
};

static struct quoted find_quoted(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++) {
        if (strncmp(text, quotes[i][0], strlen(quotes[i][0])) != 0)
            continue;
        const char *start = text + strlen(quotes[i][0]);
        for (const char *at = start; (at = strstr(at, quotes[i][1])); at++)
            if (ends_item(at + strlen(quotes[i][1])))
                return (struct quoted){start, (size_t)(at - start), at + strlen(quotes[i][1])};
    }
    return (struct quoted){0};
}

static char *trimmed(struct pool *pool, const char *text, size_t size)
{
    return text_trim(memcpy(pool_new(pool, size + 1, 1), text, size));
}

static const char *end_of_value(const char *text)
{
    const char *at = text;
    for (bool at_item = true; *at && !starts_comment(at);) {
        const char *past = at_item ? find_quoted(at).end : NULL;
        at_item = *at == ',' || (at_item && *at == ' ');
        at = past ? past : at + 1;
    }
    return at;
}

static char *word_of(struct pool *pool, const char *text, size_t size)
{
    g_autofree char *word = text_normalize(trimmed(pool, text, size), TEXT_CASELESS);
    return g_strdelimit(pool_text(pool, word), " _", '-');
}

static const char *comment_at(struct pool *pool, const char *rest)
{
    return *rest ? trimmed(pool, rest, strlen(rest)) : NULL;
}

/* A heading ends at a ] that has at most a comment after it. A ] that closes a [ within the name,
 * as in [game Line [A] #2], ends it only if no later one can. */
static const char *end_of_heading(const char *line)
{
    const char *first = NULL;
    int depth = 0;

    for (const char *at = line; *at; at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at != ']' || !strchr("#;", at[1 + (at[1] == ' ')]))
            continue;
        if (depth <= 0)
            return at;
        first = first ? first : at;
    }
    return first;
}

static struct ini_line parse_section(struct pool *pool, const char *line)
{
    const char *end = end_of_heading(line);
    const char *inside = trimmed(pool, line + 1, end ? (size_t)(end - line - 1) : strlen(line + 1));
    const size_t size = strcspn(inside, " :=");
    return (struct ini_line){end ? INI_SECTION : INI_UNCLOSED, word_of(pool, inside, size),
                             inside + size + strspn(inside + size, " :="),
                             end ? comment_at(pool, end + 1) : NULL};
}

struct ini_line ini_parse_line(struct pool *pool, const char *line)
{
    if (strchr("#;", line[strspn(line, " \t")]))
        return (struct ini_line){INI_NOTHING, "", "", NULL};
    if (strnlen(line, LIMIT_INI_LINE + 1) > LIMIT_INI_LINE)
        return (struct ini_line){INI_TOO_LONG, "", "", NULL};

    g_autofree char *tidy = text_normalize(line, TEXT_TIDY);
    const size_t size = strcspn(tidy, "=:");
    if (strchr("#;", *tidy))
        return (struct ini_line){INI_NOTHING, "", "", NULL};
    if (*tidy == '[')
        return parse_section(pool, tidy);
    if (size == 0 || !tidy[size])
        return (struct ini_line){INI_OTHER, "", pool_text(pool, tidy), NULL};
    const char *value = tidy + size + 1;
    const char *end = end_of_value(value);
    return (struct ini_line){INI_KEY, word_of(pool, tidy, size),
                             trimmed(pool, value, (size_t)(end - value)), comment_at(pool, end)};
}

char *ini_unquote(struct pool *pool, const char *text)
{
    const struct quoted quoted = find_quoted(text);
    return quoted.end && !*quoted.end ? trimmed(pool, quoted.start, quoted.size)
                                      : pool_text(pool, text);
}

bool ini_next_item(struct pool *pool, const char **list, const char *separator,
                   struct ini_item *item)
{
    const char *start = *list + strspn(*list, " ");
    const char *past = find_quoted(start).end;
    const char *next = strstr(past ? past : start, separator);
    size_t size = next ? (size_t)(next - start) : strlen(start);

    if (!*start)
        return false;
    *list = start + size + (next ? strlen(separator) : 0);
    size -= !next && start[size - 1] == ',';
    const char *whole = trimmed(pool, start, size);
    item->typed = whole;
    item->text = ini_unquote(pool, whole);
    item->quoted = strcmp(item->text, whole) != 0;
    return true;
}

/* Whether typed gives text, at the end of a value and before a further item. */
static bool reads_back(struct pool *pool, const char *typed, const char *text,
                       const char *separator)
{
    bool same = true;
    for (int followed = 0; followed <= (separator != NULL); followed++) {
        g_autofree char *line = g_strconcat("key = ", typed, followed ? ", next" : "", NULL);
        const char *value = ini_parse_line(pool, line).text;
        struct ini_item item = {.text = ini_unquote(pool, value)};
        if (separator)
            ini_next_item(pool, &value, separator, &item);
        same = same && strcmp(item.text, text) == 0;
    }
    return same;
}

const char *ini_quote(struct pool *pool, const char *text, const char *separator)
{
    /* An opening quote would pair with a closing one in whatever comes to follow it. */
    bool opens_quote = false;
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++)
        opens_quote |= g_str_has_prefix(text, quotes[i][0]);
    if (!opens_quote && reads_back(pool, text, text, separator))
        return text;
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++) {
        g_autofree char *quoted = g_strconcat(quotes[i][0], text, quotes[i][1], NULL);
        if (!strstr(text, quotes[i][1]) && reads_back(pool, quoted, text, separator))
            return pool_text(pool, quoted);
    }
    return NULL;
}
