#include "bingoctl/lounge/entries.h"

#include <glib.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

struct parser {
    const struct entry_format *format;
    struct entries *entries;
    struct entry *entry; /* the one being read, or NULL before the first */
    unsigned entry_line;
    unsigned line; /* the one that an error is about */
    struct error *err;
};

static bool is_keyword(const struct keyword *keyword, const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keyword->spellings) && keyword->spellings[i]; i++)
        if (text_same(keyword->spellings[i], text, TEXT_LOOSE))
            return true;
    return false;
}

static void list_keyword(GString *list, const struct keyword *keyword)
{
    g_string_append_printf(list, "%s%s (%s)", list->len ? ", " : "", keyword->spellings[0],
                           keyword->spellings[1]);
}

static bool find_field(struct parser *parser, const char *name, size_t *field)
{
    const struct entry_format *format = parser->format;
    for (*field = 0; *field < format->field_count; ++*field)
        if (is_keyword(&format->fields[*field].name, name))
            return true;

    g_autoptr(GString) known = g_string_new(NULL);
    for (size_t i = 0; i < format->field_count; i++)
        list_keyword(known, &format->fields[i].name);
    error_format(parser->err, CODE_BAD_FILE,
                 _("start the line with one of these fields and a colon: %s"), known->str);
    return false;
}

static bool find_option(const struct keyword *options, struct entry_line *line, struct error *err)
{
    for (line->option = 0; options[line->option].spellings[0]; line->option++)
        if (is_keyword(&options[line->option], line->text))
            return true;

    g_autoptr(GString) known = g_string_new(NULL);
    for (; options->spellings[0]; options++)
        list_keyword(known, options);
    error_format(err, CODE_BAD_FILE, _("change \"%.80s\" to one of these: %s"), line->text,
                 known->str);
    return false;
}

static bool close_entry(struct parser *parser)
{
    for (size_t i = 0; parser->entry && i < parser->format->field_count; i++) {
        const struct field *field = &parser->format->fields[i];
        if (field->min > 0 && !entry_text(parser->entry, i, field->min - 1)) {
            parser->line = parser->entry_line;
            return error_set(parser->err, CODE_BAD_FILE,
                             _("the entry that starts here lacks a line; add \"%s:\" (\"%s:\")"),
                             field->name.spellings[0], field->name.spellings[1]);
        }
    }
    return true;
}

static void open_entry(struct parser *parser)
{
    struct entries *entries = parser->entries;
    entries->items = g_realloc_n(entries->items, entries->count + 1, sizeof *entries->items);
    parser->entry = &entries->items[entries->count++];
    *parser->entry = (struct entry){0};
    parser->entry_line = parser->line;
}

static bool add_line(struct parser *parser, const char *name, struct entry_line line)
{
    const struct entry_format *format = parser->format;
    const struct field *field = &format->fields[line.field];
    const char *const *opener = format->fields[0].name.spellings;
    struct entry *entry = parser->entry;

    if (!entry)
        return error_set(parser->err, CODE_BAD_FILE,
                         _("an entry starts with \"%s:\" (\"%s:\"); put that first"), opener[0],
                         opener[1]);
    if (!*line.text)
        return error_set(parser->err, CODE_BAD_FILE,
                         _("\"%s:\" has no text; write it on the same line"), name);
    if (entry_text(entry, line.field, field->max - 1))
        return error_set(parser->err, CODE_TOO_LARGE,
                         _("too many \"%s:\" lines, as an entry takes %zu at most; remove this "
                           "one, or start a new entry with \"%s:\" (\"%s:\")"),
                         name, field->max, opener[0], opener[1]);
    if ((field->options && !find_option(field->options, &line, parser->err)) ||
        (format->check && !format->check(entry, &line, parser->err)))
        return false;

    line.text = g_strdup(line.text);
    entry->lines = g_realloc_n(entry->lines, entry->count + 1, sizeof *entry->lines);
    entry->lines[entry->count++] = line;
    return true;
}

static bool parse_line(struct parser *parser, char *text)
{
    if (!*text || *text == '#')
        return true;
    if (strlen(text) > LIMIT_LOUNGE_LINE)
        return error_set(parser->err, CODE_TOO_LARGE,
                         _("the line has more than %d bytes; shorten it"), LIMIT_LOUNGE_LINE);
    if (!text_is_clean(text, LIMIT_LOUNGE_LINE))
        return error_set(parser->err, CODE_BAD_FILE,
                         _("the line has a control character; type it again"));

    const char *name = strsep(&text, ":");
    struct entry_line line = {0};
    if (!find_field(parser, text ? name : "", &line.field))
        return false;
    if (line.field == 0) {
        if (!close_entry(parser))
            return false;
        open_entry(parser);
    }
    line.text = text_trim(text);
    return add_line(parser, name, line);
}

bool entries_parse(struct entries *entries, const struct entry_format *format, const char *path,
                   const char *text, struct error *err)
{
    struct parser parser = {.format = format, .entries = entries, .err = err};
    g_autofree char *copy = g_strdup(text);
    bool ok = true;
    for (char *rest = copy; ok && rest;) {
        g_autofree char *line = text_normalize(strsep(&rest, "\n"), TEXT_TIDY);
        parser.line++;
        ok = parse_line(&parser, line);
    }
    return (ok && close_entry(&parser)) ||
           error_wrap(err, "%s:%u: %s", path, parser.line, err->text);
}

void entries_free(struct entries *entries)
{
    for (size_t i = 0; i < entries->count; i++) {
        for (size_t line = 0; line < entries->items[i].count; line++)
            g_free(entries->items[i].lines[line].text);
        g_free(entries->items[i].lines);
    }
    g_free(entries->items);
    *entries = (struct entries){0};
}

const char *entry_text(const struct entry *entry, size_t field, size_t n)
{
    for (size_t i = 0; i < entry->count; i++)
        if (entry->lines[i].field == field && n-- == 0)
            return entry->lines[i].text;
    return NULL;
}

bool entry_has_option(const struct entry *entry, size_t field, size_t option)
{
    for (size_t i = 0; i < entry->count; i++)
        if (entry->lines[i].field == field && entry->lines[i].option == option)
            return true;
    return false;
}
