#include "bingoctl/lists/entries.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "bingoctl/files/table/csv.h"
#include "bingoctl/lists/columns.h"
#include "bingoctl/lists/header.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define NO_SEPARATOR '\n'

struct source {
    const char *name;
    const char *whole;
    const char *text; /* what is left of that */
    size_t first_line;
    char separator; /* if it is known; else 0 */
    struct notes *notes;
    size_t needed; /* entries */
    bool any_more; /* are used too */
    /* A sheet has a column, or a row, for each column of this format's cards. */
    struct format sheet;
    size_t sheet_columns;
    size_t sheet_rows;
};

/* What the text looks like when it is cut at one separator. */
struct shape {
    char separator;
    size_t rows;
    size_t split_rows;    /* with a separator */
    size_t quoted_rows;   /* with a quoted cell */
    size_t wide_rows;     /* with more than one cell filled */
    size_t widest;        /* the most cells filled in a row */
    size_t titles;        /* rows before the first of that width */
    size_t numbered_rows; /* with a first cell such as "12." or "12)" */
};

static bool is_numbering(const char *cell)
{
    const char *mark = cell + strspn(cell, "0123456789");
    return mark > cell && (*mark == '.' || *mark == ')') && !mark[1];
}

static struct shape measure(const struct source *source, char separator)
{
    struct shape shape = {.separator = separator};
    struct csv csv;
    csv_open(&csv, source->text, separator, source->first_line);
    for (; csv_next(&csv); shape.rows++) {
        shape.split_rows += csv.count > 1;
        shape.quoted_rows += csv.quoted > 0;
        shape.wide_rows += csv.filled > 1;
        if (csv.filled > shape.widest) {
            shape.widest = csv.filled;
            shape.titles = shape.rows;
        }
        shape.numbered_rows += is_numbering(csv_cell(&csv, 0));
    }
    csv_free(&csv);
    return shape;
}

/* In a table nearly every row has the separator: all but a title or a footnote. */
static bool is_table(const struct source *source, const struct shape *shape)
{
    const size_t unsplit = shape->rows - shape->split_rows;
    return shape->split_rows > 0 && (unsplit <= MAX(1, shape->rows / 16) ||
                                     (shape->rows < source->needed && unsplit <= LIST_MOST_TITLES &&
                                      shape->widest >= source->sheet_columns));
}

static struct shape find_shape(const struct source *source)
{
    if (source->separator)
        return measure(source, source->separator);
    struct shape best = measure(source, NO_SEPARATOR);
    for (const char *separator = CSV_SEPARATORS; *separator; separator++) {
        const struct shape shape = measure(source, *separator);
        /* Only a list too short to be lines is worth cutting into as many cells as possible. */
        const bool better =
            best.separator == NO_SEPARATOR ||
            (best.rows * best.widest < source->needed && shape.widest > best.widest);
        if (is_table(source, &shape) && better)
            best = shape;
    }
    return best;
}

/* Writers put a space after a comma, and spreadsheets do not. */
static bool reads_like_phrases(const struct source *source, const struct shape *shape)
{
    if (shape->separator == '\t' || shape->quoted_rows > 0 || shape->rows < source->needed / 2)
        return false;
    size_t tight = 0;
    for (const char *c = source->text; (c = strchr(c, shape->separator)); c++)
        tight += c[1] != ' ';
    return tight < shape->rows / 2;
}

/* Returns the entry, or NULL if it is empty or is not kept. */
static struct list_entry *put(struct list_entries *entries, size_t at, const char *cell,
                              size_t line)
{
    g_autofree char *text = text_normalize(cell, TEXT_TIDY);
    entries->count += *text != '\0';
    if (!*text || at >= LIMIT_BALLS)
        return NULL;
    entries->of[at] = (struct list_entry){g_steal_pointer(&text), NULL, line};
    return &entries->of[at];
}

static void read_cells(const struct source *source, char separator, struct list_entries *entries)
{
    struct csv csv;
    csv_open(&csv, source->text, separator, source->first_line);
    while (csv_next(&csv))
        for (size_t i = 0; i < csv.count; i++)
            put(entries, entries->count, csv_cell(&csv, i), csv.line);
    csv_free(&csv);
}

/* Spreadsheets quote every cell, or those that need it. Other quotation marks are the writer's. */
static bool is_quoted_column(const struct source *source)
{
    const char *extension = strrchr(source->name, '.');
    bool all_quoted = true;
    bool as_needed = true;
    struct csv csv;
    csv_open(&csv, source->text, NO_SEPARATOR, source->first_line);
    while (csv_next(&csv)) {
        all_quoted &= csv.quoted > 0;
        as_needed &= csv.quoted ? strpbrk(csv_cell(&csv, 0), CSV_SEPARATORS "\"\n") != NULL
                                : strchr(csv_cell(&csv, 0), '"') == NULL;
    }
    csv_free(&csv);
    return all_quoted || as_needed || (extension && strcasecmp(extension, ".csv") == 0);
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static void read_lines(const struct source *source, struct list_entries *entries)
{
    if (is_quoted_column(source)) {
        read_cells(source, NO_SEPARATOR, entries);
        return;
    }
    size_t line = source->first_line;
    for (const char *at = source->text; *at; at = next_line(at)) {
        g_autofree char *text = g_strdup_printf("%.*s", (int)strcspn(at, "\n"), at);
        put(entries, entries->count, text, line++);
    }
}

/* Whether a cell has the letter or the colour that a column of the cards goes by. */
static bool is_label(const struct source *source, const char *cell, size_t column)
{
    if (column >= source->sheet_columns)
        return false;
    const char letter = format_column_letter(&source->sheet, (int)column);
    const char *color = format_column_color(&source->sheet, (int)column);
    return (letter && g_ascii_toupper(cell[0]) == letter && !cell[1]) ||
           (color && (strcasecmp(cell, color) == 0 || text_same(cell, _(color), TEXT_CASELESS)));
}

static bool is_heading(const struct source *source, const struct csv *csv)
{
    size_t labels = 0;
    for (size_t i = 0; i < csv->count; i++)
        labels += is_label(source, csv_cell(csv, i), labels);
    return labels == source->sheet_columns && csv->filled == labels;
}

/* Takes an upright sheet down its columns, and one that lies on its side along its rows. */
static bool read_sheet(const struct source *source, const struct shape *shape,
                       struct list_entries *entries, struct error *err)
{
    const size_t length = source->sheet_rows;
    const bool upright = shape->widest == source->sheet_columns;
    const size_t width = upright ? source->sheet_columns : length;
    const size_t height = upright ? length : source->sheet_columns;
    bool ok = true;
    struct csv csv;
    entries->is_sheet = true;
    csv_open(&csv, source->text, shape->separator, source->first_line);
    for (size_t row = 0; ok && csv_next(&csv);) {
        if (row == 0 && is_heading(source, &csv))
            continue;
        const size_t first = csv_first_filled(&csv);
        const bool labelled =
            shape->widest > length && is_label(source, csv_cell(&csv, first), row);
        if (row == height)
            ok = error_set(err, CODE_BAD_LIST,
                           _("%s:%zu: the sheet has more than %zu rows; if the first is a heading, "
                             "add {--skip 1}"),
                           source->name, csv.line, height);
        else if (csv.filled != width + labelled)
            ok = error_set(err, CODE_BAD_LIST,
                           _("%s:%zu: this row of the sheet has %zu symbols and needs %zu"),
                           source->name, csv.line, csv.filled - labelled, width);
        for (size_t i = first + labelled, n = 0; ok && i < csv.count; i++) {
            if (*csv_cell(&csv, i)) {
                put(entries, upright ? n * length + row : row * length + n, csv_cell(&csv, i),
                    csv.line);
                n++;
            }
        }
        row++;
    }
    csv_free(&csv);
    return ok;
}

static bool is_sheet(const struct source *source, const struct shape *shape)
{
    const size_t rows = shape->rows - shape->titles;
    if (shape->widest == source->sheet_columns)
        return rows < 2 * source->sheet_rows;
    return rows <= source->sheet_columns + 1 &&
           (shape->widest == source->sheet_rows || shape->widest == source->sheet_rows + 1);
}

static bool refuse_columns(const struct source *source, const struct shape *shape,
                           struct error *err)
{
    SCOPED(csv) csv = {0};
    g_autoptr(GString) names = g_string_new(NULL);
    csv_open(&csv, source->whole, shape->separator, 1);
    for (size_t row = 0; row <= LIST_MOST_TITLES && csv_next(&csv) && csv.filled < shape->widest;)
        row++;
    list_columns_quote(&csv, names);
    return error_set(err, CODE_AMBIGUOUS,
                     _("%s has several columns; choose one with {--column 1}, {--column 2} and so "
                       "on, or keep whole lines with {--column 0}; {--column} also takes a "
                       "header's name, and the table begins with %s"),
                     source->name, names->str);
}

static bool read_table(const struct source *source, const struct shape *shape, uint32_t skipped,
                       struct list_entries *entries, struct error *err)
{
    const bool one_line = shape->wide_rows == 1 && shape->rows < MAX(3, source->needed / 5);
    const bool sheet = is_sheet(source, shape) && !(one_line && source->any_more);
    if ((one_line || sheet) && shape->titles > 0 && shape->titles <= LIST_MOST_TITLES &&
        shape->rows * shape->widest > source->needed)
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s seems to begin with a title; to leave it out, add {--skip %zu}"),
                         source->name, skipped + shape->titles);
    if (sheet && !source->any_more)
        return read_sheet(source, shape, entries, err);
    /* Where a list can have any length, only a full sheet can be told from a table. */
    if (sheet && read_sheet(source, shape, entries, ERROR_IGNORED) &&
        entries->count == (size_t)source->sheet.balls)
        return true;
    if (one_line || shape->widest <= 1) {
        entries->one_line = one_line;
        read_cells(source, shape->separator, entries);
        return true;
    }
    if (shape->rows < source->needed / 2 && !source->any_more)
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s has %zu rows of up to %zu symbols; put one symbol on each line, or "
                           "make a sheet of %zu columns and %zu rows; for a short table, add "
                           "{--column} and a grid such as {--format 4x4}"),
                         source->name, shape->rows, shape->widest, source->sheet_columns,
                         source->sheet_rows);
    return refuse_columns(source, shape, err);
}

static void skip_lines(struct source *source, uint32_t count)
{
    for (; count > 0 && *source->text; source->first_line++) {
        g_autofree char *line =
            g_strdup_printf("%.*s", (int)strcspn(source->text, "\n"), source->text);
        g_autofree char *tidy = text_normalize(line, TEXT_TIDY);
        count -= tidy[strspn(tidy, CSV_SEPARATORS " ")] != '\0';
        source->text = next_line(source->text);
    }
}

/* For a column that the user chose, rows may end early: the most used separator is the one. */
static char commonest_separator(const struct source *source)
{
    struct shape best = {.separator = ','};
    if (source->separator)
        return source->separator;
    for (const char *separator = CSV_SEPARATORS; *separator; separator++) {
        const struct shape shape = measure(source, *separator);
        if (shape.split_rows > best.split_rows)
            best = shape;
    }
    return best.separator;
}

static bool read_row(const struct source *source, const struct csv *row,
                     const struct list_columns *columns, struct list_entries *entries,
                     struct error *err)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < columns->symbol_count; i++)
        if (*csv_cell(row, columns->symbol[i]))
            g_string_append_printf(text, "%s%s", text->len ? LIST_JOINT : "",
                                   csv_cell(row, columns->symbol[i]));
    struct list_entry *entry = put(entries, entries->count, text->str, row->line);
    const char *clue = csv_cell(row, columns->clue);
    if (entry && *clue)
        entry->clue = text_normalize(clue, TEXT_TIDY);
    return text->len > 0 || !*clue ||
           error_set(err, CODE_BAD_LIST,
                     _("%s:%zu: the clue \"%s\" has no answer; add one, or remove the line"),
                     source->name, row->line, clue);
}

/* Moves past a row that plainly is a header, and any titles above it. */
static bool skip_plain_header(struct source *source, char separator)
{
    const struct shape shape = measure(source, separator);
    SCOPED(csv) csv = {0};
    csv_open(&csv, source->text, separator, source->first_line);
    for (size_t row = 0; row <= (shape.widest > 1 ? LIST_MOST_TITLES : 0) && csv_next(&csv);
         row++) {
        if (csv.filled < MIN(2, shape.widest) || !list_header_is_plain(&csv))
            continue;
        g_autoptr(GString) names = g_string_new(NULL);
        list_columns_quote(&csv, names);
        notes_add(source->notes, CODE_ASSUMED,
                  _("%s:%zu: leaving out the header %s; to keep it, add {--skip 0}"), source->name,
                  csv.line, names->str);
        source->text = csv.at;
        source->first_line = csv.next_line;
        return true;
    }
    return false;
}

static bool read_columns(struct source *source, struct list_options options,
                         struct list_entries *entries, struct error *err)
{
    struct list_columns columns;
    bool is_used[LIST_MOST_JOINED] = {0};
    SCOPED(csv) csv = {0};
    csv_open(&csv, source->text, commonest_separator(source), source->first_line);
    if (!list_columns_find(&columns, source->name, &csv, options.column, options.clue, err))
        return false;
    entries->maybe_header = !columns.by_name;
    if (columns.by_name && csv.count == 1 && !options.clue && columns.symbol_count == 1) {
        /* Under the only header, a comma is part of a phrase. */
        source->text = csv.at;
        source->first_line = csv.next_line;
        read_lines(source, entries);
        return true;
    }
    for (size_t above = 0; csv_next(&csv); above = csv.filled) {
        if (csv.filled < above && list_header_is_total(&csv))
            notes_add(source->notes, CODE_ASSUMED, _("%s:%zu: leaving out the row of totals"),
                      source->name, csv.line);
        else if (!read_row(source, &csv, &columns, entries, err))
            return false;
        for (size_t i = 0; i < columns.symbol_count; i++)
            is_used[i] |= *csv_cell(&csv, columns.symbol[i]) != '\0';
    }
    for (size_t i = 0; i < columns.symbol_count; i++)
        if (!is_used[i])
            return error_set(err, CODE_NOT_FOUND,
                             _("%s has nothing in column %zu; choose another with {--column}"),
                             source->name, columns.symbol[i] + 1);
    return true;
}

static struct source open_source(const struct table_file *file, const struct format *format,
                                 struct notes *notes)
{
    const char *text = file->text->str;
    struct source source = {file->name,
                            .text = csv_skip_hint(text),
                            .separator = file->separator,
                            .notes = notes,
                            .needed = list_entries_needed(format),
                            .any_more = format->kind == FORMAT_GRID};
    source.whole = source.text;
    source.first_line = source.text == text ? 1 : 2;
    source.sheet = source.any_more ? format_of(FORMAT_75) : *format;
    source.sheet_columns = (size_t)format_printed_columns(&source.sheet);
    source.sheet_rows = (size_t)source.sheet.balls / source.sheet_columns;
    return source;
}

/* Returns whether there was one. A single column of a text file is taken as it stands, since a
 * seeded deck must stay what it has always been. */
static bool skip_header(struct source *source, const struct table_file *file,
                        struct list_options options)
{
    const bool joined = options.clue || (options.column && strchr(options.column, ','));
    if (list_columns_are_named(options.column, options.clue))
        return false;
    if (options.header || (file->has_header && options.skip == 0)) {
        skip_lines(source, 1);
        return true;
    }
    const char separator = commonest_separator(source);
    const bool chosen = options.column || measure(source, separator).widest == 1;
    return !options.skip_given && options.skip == 0 && !list_columns_are_lines(options.column) &&
           (joined || (file->is_workbook && chosen)) && skip_plain_header(source, separator);
}

bool list_entries_read(const struct table_file *file, struct list_options options,
                       const struct format *format, struct list_entries *entries,
                       struct notes *notes, struct error *err)
{
    struct source source = open_source(file, format, notes);
    *entries = (struct list_entries){0};
    skip_lines(&source, options.skip);
    entries->untitled = skip_header(&source, file, options) || file->untitled;

    if (options.clue || (options.column && !list_columns_are_lines(options.column)))
        return read_columns(&source, options, entries, err);
    const struct shape shape = find_shape(&source);
    /* Word processors put a tab after each number of a list. */
    const bool numbered = shape.separator == '\t' && shape.widest == 2 && shape.numbered_rows > 1;
    if (!options.column && shape.separator != NO_SEPARATOR && !numbered) {
        entries->maybe_columns = reads_like_phrases(&source, &shape);
        if (!entries->maybe_columns)
            return read_table(&source, &shape, options.skip, entries, err);
    }
    read_lines(&source, entries);
    return true;
}

void list_entries_free(struct list_entries *entries)
{
    for (int i = 0; i < LIMIT_BALLS; i++) {
        g_free(entries->of[i].text);
        g_free(entries->of[i].clue);
    }
}
