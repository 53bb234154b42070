#include "bingoctl/lists/columns.h"

#include <glib.h>
#include <string.h>

#include "common/deck/song_name.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {

    HEADER_ROWS = 5, /* titles may stand above a header */
    MOST_SHOWN = 12,
    SHOWN_SIZE = 41,
};

static bool find_one(const struct table_row *row, const char *choice, size_t *index)
{
    if (list_options_is_number(choice)) {
        *index = strtoul(choice, NULL, 10) - 1;
        return true;
    }
    for (enum text_form form = TEXT_TIDY; row && form <= TEXT_LOOSE; form++)
        for (*index = 0; *index < row->end; ++*index)
            if (text_same(table_cell(row, *index), choice, form))
                return true;
    return false;
}

bool list_columns_are_named(struct list_options options)
{
    g_auto(GStrv) choices = list_options_split(options.column);
    bool named = (options.clue && !list_options_is_number(options.clue)) ||
                 (options.picture && !list_options_is_number(options.picture));

    for (char **choice = choices; *choice; choice++)
        named |= !list_options_is_number(*choice);
    return named && list_options_want_columns(options);
}

/* Looks the choices up in a header, which numbers do not need. Returns the first choice that it
 * lacks, or NULL. */
static const char *find_all(struct list_columns *columns, const struct table_row *header,
                            struct list_options options, GStrv choices)
{
    /* A name may have a comma of its own. */
    const bool whole =
        header && options.column && find_one(header, options.column, &columns->symbol[0]);

    columns->symbol_count = whole ? 1 : g_strv_length(choices);
    for (size_t i = 0; !whole && choices[i]; i++)
        if (!find_one(header, choices[i], &columns->symbol[i]))
            return choices[i];
    if (options.picture && !find_one(header, options.picture, &columns->picture))
        return options.picture;
    return options.clue && !find_one(header, options.clue, &columns->clue) ? options.clue : NULL;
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
                        size_t *top, struct list_options options, struct error *err)
{
    g_auto(GStrv) choices = list_options_split(options.column);
    const struct table_row *widest = NULL;
    const char *missing = NULL;
    for (size_t i = 0; i < MIN(HEADER_ROWS, table->rows->len); i++) {
        const struct table_row *row = table_row(table, i);
        const char *lacking = find_all(columns, row, options, choices);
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
        err,
        missing == options.clue      ? "clue"
        : missing == options.picture ? "picture"
                                     : "column",
        CODE_NOT_FOUND,
        _("%s has no column called \"%s\"; name one of %s, or give a column's number"), name,
        missing, names);
}

/* The first column that a header calls by one of some names, which have commas between them;
 * SIZE_MAX without one. */
static size_t find_named(const struct table_row *header, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    size_t column;

    for (char **name = each; *name; name++)
        if (find_one(header, *name, &column))
            return column;
    return SIZE_MAX;
}

/* header may be NULL. */
static void find_cuts(struct list_columns *columns, const struct table_row *header)
{
    columns->start = find_named(header, "clip-start,clip start,start,inicio");
    columns->seconds = find_named(header, "clip-seconds,clip seconds,seconds,segundos");
}

static bool has_song(const struct table *table, size_t index, size_t column)
{
    return index < table->rows->len && song_is_file(table_cell(table_row(table, index), column));
}

/* Chooses the one column that the rows from top on use besides those of the clues and the pictures.
 * Pictures and songs need none, since their files name them. */
static bool choose_other(struct list_columns *columns, const struct table *table, size_t top)
{
    const bool has_songs = has_song(table, top, columns->clue);

    for (; top < table->rows->len; top++) {
        const struct table_row *row = table_row(table, top);
        for (size_t i = row->first; i < row->end; i++) {
            if (!*table_cell(row, i) || i == columns->clue || i == columns->picture ||
                (has_songs && (i == columns->start || i == columns->seconds)))
                continue;
            if (columns->symbol_count > 0 && i != columns->symbol[0])
                return false;
            columns->symbol[0] = i;
            columns->symbol_count = 1;
        }
    }
    return columns->symbol_count == 1 || columns->picture != SIZE_MAX || has_songs;
}

bool list_columns_find(struct list_columns *columns, const char *name, const struct table *table,
                       size_t *top, struct list_options options, struct error *err)
{
    g_auto(GStrv) choices = list_options_split(options.column);
    *columns = (struct list_columns){
        .picture = SIZE_MAX, .clue = SIZE_MAX, .by_name = list_columns_are_named(options)};
    if (!columns->by_name)
        find_all(columns, NULL, options, choices);
    else if (!find_header(columns, name, table, top, options, err))
        return false;
    find_cuts(columns, *top > 0 ? table_row(table, *top - 1) : NULL);
    for (size_t i = 0; i < columns->symbol_count; i++)
        if (columns->symbol[i] == columns->clue)
            return error_set(err, CODE_CONFLICT,
                             _("{--column} and {--clue} both name column %zu of %s; change one"),
                             columns->clue + 1, name);
    if (options.column || choose_other(columns, table, *top))
        return true;
    if (!options.clue)
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s has several columns beside that of the pictures; choose their names "
                           "with {--column}"),
                         name);
    return error_set(
        err, CODE_MISSING,
        _("%s needs a column of answers beside that of the clues; name it with {--column}"), name);
}

/* The column that has a word in the row at an index, and a song below that; SIZE_MAX without one. A
 * row that has a song of its own is no header. */
static size_t find_songs_below(const struct table *table, size_t index)
{
    const struct table_row *header = table_row(table, index);
    size_t found = SIZE_MAX;

    for (size_t column = header->first; column < header->end; column++) {
        if (has_song(table, index, column))
            return SIZE_MAX;
        if (found == SIZE_MAX && *table_cell(header, column) && has_song(table, index + 1, column))
            found = column;
    }
    return found;
}

/* Names the songs by the first of some columns that is there, after the artist if that is. */
static void name_songs(struct list_columns *columns, const struct table_row *header)
{
    const size_t artist = find_named(header, "artist,artista");
    const size_t title = find_named(header, "name,nombre,title,titulo,song,cancion,track");

    columns->symbol_count = 0;
    if (title == SIZE_MAX || title == columns->clue)
        return;
    if (artist != SIZE_MAX)
        columns->symbol[columns->symbol_count++] = artist;
    columns->symbol[columns->symbol_count++] = title;
}

bool list_columns_are_declared(struct list_columns *columns, const struct table *table,
                               size_t index)
{
    const struct table_row *header = table_row(table, index);

    *columns = (struct list_columns){.symbol = {find_named(header, "name,nombre")},
                                     .picture = find_named(header, "picture,imagen"),
                                     .clue = find_named(header, "clue,pista"),
                                     .by_name = true};
    columns->symbol_count = columns->symbol[0] != SIZE_MAX;
    find_cuts(columns, header);
    const size_t found =
        columns->symbol_count + (columns->picture != SIZE_MAX) + (columns->clue != SIZE_MAX);
    const size_t cuts = (size_t)(columns->start != SIZE_MAX) + (columns->seconds != SIZE_MAX);
    if (found >= 2 && found + cuts == header->filled)
        return true;
    columns->clue = find_songs_below(table, index);
    name_songs(columns, header);
    return columns->clue != SIZE_MAX;
}

bool list_columns_is_used(const struct table *table, size_t top, size_t column)
{
    for (; top < table->rows->len; top++)
        if (*table_cell(table_row(table, top), column))
            return true;
    return false;
}
