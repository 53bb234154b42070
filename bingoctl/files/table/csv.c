#include "bingoctl/files/table/csv.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

void csv_open(struct csv *csv, const char *text, char separator, size_t first_line)
{
    *csv = (struct csv){
        .at = text, .separator = separator, .next_line = first_line, .texts = g_string_new(NULL)};
}

static const char *skip_spaces(const struct csv *csv, const char *at)
{
    for (;;) {
        if ((*at == ' ' || *at == '\t') && *at != csv->separator)
            at++;
        else if (at[0] == NO_BREAK_SPACE[0] && at[1] == NO_BREAK_SPACE[1])
            at += 2;
        else
            return at;
    }
}

static bool ends_cell(const struct csv *csv, char c)
{
    return c == '\0' || c == '\n' || c == csv->separator;
}

/* The mark that closes a well-formed quoted cell at start, or NULL. */
static const char *find_closing_quote(const struct csv *csv, const char *start)
{
    const char *quote = *start == '"' ? strchr(start + 1, '"') : NULL;
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote && ends_cell(csv, *skip_spaces(csv, quote + 1)) ? quote : NULL;
}

static const char *trim_end(const char *start, const char *end)
{
    for (;;) {
        if (end > start && (end[-1] == ' ' || end[-1] == '\t'))
            end--;
        else if (end - start >= 2 && memcmp(end - 2, NO_BREAK_SPACE, 2) == 0)
            end -= 2;
        else
            return end;
    }
}

static void read_cell(struct csv *csv)
{
    const char *start = skip_spaces(csv, csv->at);
    const char *end = find_closing_quote(csv, start);
    const bool quoted = end != NULL;
    if (quoted) {
        csv->at = skip_spaces(csv, end + 1);
        start = skip_spaces(csv, start + 1);
    } else {
        for (end = start; !ends_cell(csv, *end);)
            end++;
        csv->at = end;
    }
    end = trim_end(start, end);

    const size_t before = csv->texts->len;
    char *text = g_string_set_size(csv->texts, before + (size_t)(end - start) + 1)->str + before;
    size_t length = 0;
    for (const char *c = start; c < end; c += quoted && *c == '"' ? 2 : 1) {
        text[length++] = *c;
        csv->next_line += *c == '\n';
    }
    text[length] = '\0';
    if (csv->count == csv->most) {
        csv->most = 2 * csv->most + 1;
        csv->starts = g_renew(size_t, csv->starts, csv->most);
    }
    csv->starts[csv->count++] = before;
    g_string_truncate(csv->texts, before + length + 1);
    csv->filled += length > 0;
    csv->quoted += quoted;
}

bool csv_next(struct csv *csv)
{
    while (*csv->at) {
        csv->line = csv->next_line++;
        csv->count = csv->filled = csv->quoted = 0;
        g_string_truncate(csv->texts, 0);
        do
            read_cell(csv);
        while (*csv->at && *csv->at++ != '\n');
        if (csv->filled > 0)
            return true;
    }
    return false;
}

const char *csv_cell(const struct csv *csv, size_t index)
{
    return index < csv->count ? csv->texts->str + csv->starts[index] : "";
}

size_t csv_first_filled(const struct csv *csv)
{
    size_t first = 0;
    while (!*csv_cell(csv, first))
        first++;
    return first;
}

size_t csv_end_filled(const struct csv *csv)
{
    size_t end = csv->count;
    while (!*csv_cell(csv, end - 1))
        end--;
    return end;
}

const char *csv_skip_hint(const char *text)
{
    return strncmp(text, "sep=", 4) == 0 && text[4] && text[5] == '\n' ? text + 6 : text;
}

void csv_free(struct csv *csv)
{
    if (csv->texts)
        g_string_free(csv->texts, TRUE);
    g_free(csv->starts);
}
