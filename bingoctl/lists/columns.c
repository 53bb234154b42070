#include "bingoctl/lists/columns.h"

#include <glib.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    MOST_COLUMNS = 1000,
    HEADER_ROWS = 5, /* titles may stand above a header */
    MOST_SHOWN = 12,
    SHOWN_SIZE = 41,
};

static bool is_number(const char *choice)
{
    return *choice && !choice[strspn(choice, "0123456789")];
}

static GStrv split(const char *column)
{
    GStrv choices = g_strsplit(column ? column : "", ",", -1);
    for (char **choice = choices; *choice; choice++)
        g_strstrip(*choice);
    return choices;
}

static bool is_choice(const char *choice)
{
    uint64_t number;
    return is_number(choice) ? text_to_number(choice, MOST_COLUMNS, &number) && number > 0
                             : *choice != '\0';
}

bool list_columns_are_lines(const char *column)
{
    return column && text_to_number(column, 0, &(uint64_t){0});
}

bool list_columns_are_named(const char *column, const char *clue)
{
    g_auto(GStrv) choices = split(column);
    bool named = clue && !is_number(clue);
    for (char **choice = choices; *choice; choice++)
        named |= !is_number(*choice);
    return named;
}

bool list_columns_check(const char *column, const char *clue, struct error *err)
{
    g_auto(GStrv) choices = split(column);
    bool ok = *choices && g_strv_length(choices) <= LIST_MOST_JOINED;
    for (char **choice = choices; *choice; choice++)
        ok &= is_choice(*choice);
    if (list_columns_are_lines(column))
        return !clue ||
               error_set(err, CODE_CONFLICT,
                         _("{--column 0} keeps whole lines, which leaves no column for {--clue}"));
    if (column && !ok)
        return error_set(err, CODE_BAD_VALUE,
                         _("{--column} takes a number up to %d or a header's name, or up to %d of "
                           "them with commas, not \"%s\""),
                         MOST_COLUMNS, LIST_MOST_JOINED, column);
    return !clue || is_choice(clue) ||
           error_set(err, CODE_BAD_VALUE,
                     _("{--clue} takes a number from 1 to %d or a header's name, not \"%s\""),
                     MOST_COLUMNS, clue);
}

static bool find_one(const struct table_row *row, const char *choice, size_t *index)
{
    if (is_number(choice)) {
        *index = strtoul(choice, NULL, 10) - 1;
        return true;
    }
    for (enum text_form form = TEXT_TIDY; row && form <= TEXT_LOOSE; form++)
        for (*index = 0; *index < row->end; ++*index)
            if (text_same(table_cell(row, *index), choice, form))
                return true;
    return false;
}

/* Looks the choices up in a header, which numbers do not need. Returns the first choice that it
 * lacks, or NULL. */
static const char *find_all(struct list_columns *columns, const struct table_row *header,
                            const char *column, GStrv choices, const char *clue)
{
    /* A name may have a comma of its own. */
    const bool whole = header && column && find_one(header, column, &columns->symbol[0]);
    columns->symbol_count = whole ? 1 : g_strv_length(choices);
    for (size_t i = 0; !whole && choices[i]; i++)
        if (!find_one(header, choices[i], &columns->symbol[i]))
            return choices[i];
    return clue && !find_one(header, clue, &columns->clue) ? clue : NULL;
}

char *list_columns_quote(const struct table_row *row)
{
    GString *out = g_string_new("");
    for (size_t i = 0; i < MIN(row->end, MOST_SHOWN); i++) {
        char start[SHOWN_SIZE];
        text_copy(start, sizeof start, table_cell(row, i));
        if (*start)
            g_string_append_printf(out, "%s\"%s\"", out->len ? ", " : "", start);
    }
    return g_string_free(out, false);
}

static bool find_header(struct list_columns *columns, const char *name, const struct table *table,
                        size_t *top, const char *column, const char *clue, struct error *err)
{
    g_auto(GStrv) choices = split(column);
    const struct table_row *widest = NULL;
    const char *missing = NULL;
    for (size_t i = 0; i < MIN(HEADER_ROWS, table->rows->len); i++) {
        const struct table_row *row = table_row(table, i);
        const char *lacking = find_all(columns, row, column, choices, clue);
        if (!lacking) {
            *top = i + 1;
            return true;
        }
        if (!widest || row->filled > widest->filled) {
            widest = row;
            missing = lacking;
        }
    }
    if (!widest)
        return error_set(err, CODE_BAD_LIST, _("%s is empty; put one symbol on each line"), name);
    g_autofree char *names = list_columns_quote(widest);
    return error_set_in(
        err, missing == clue ? "clue" : "column", CODE_NOT_FOUND,
        _("%s has no column called \"%s\"; name one of %s, or give a column's number"), name,
        missing, names);
}

/* Whether the rows from top on use just one column besides the clues', which is then chosen. */
static bool choose_other(struct list_columns *columns, const struct table *table, size_t top)
{
    for (; top < table->rows->len; top++) {
        const struct table_row *row = table_row(table, top);
        for (size_t i = row->first; i < row->end; i++) {
            if (!*table_cell(row, i) || i == columns->clue)
                continue;
            if (columns->symbol_count > 0 && i != columns->symbol[0])
                return false;
            columns->symbol[0] = i;
            columns->symbol_count = 1;
        }
    }
    return columns->symbol_count == 1;
}

bool list_columns_find(struct list_columns *columns, const char *name, const struct table *table,
                       size_t *top, const char *column, const char *clue, struct error *err)
{
    g_auto(GStrv) choices = split(column);
    *columns =
        (struct list_columns){.clue = SIZE_MAX, .by_name = list_columns_are_named(column, clue)};
    if (!columns->by_name)
        find_all(columns, NULL, column, choices, clue);
    else if (!find_header(columns, name, table, top, column, clue, err))
        return false;
    for (size_t i = 0; i < columns->symbol_count; i++)
        if (columns->symbol[i] == columns->clue)
            return error_set(err, CODE_CONFLICT,
                             _("{--column} and {--clue} both name column %zu of %s; change one"),
                             columns->clue + 1, name);
    return column || choose_other(columns, table, *top) ||
           error_set(
               err, CODE_MISSING,
               _("%s needs a column of answers beside that of the clues; name it with {--column}"),
               name);
}
