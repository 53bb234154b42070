#include "bingoctl/lists/entries.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/table/picture_cell.h"
#include "bingoctl/lists/cells.h"
#include "bingoctl/lists/header.h"
#include "bingoctl/lists/rows.h"
#include "bingoctl/lists/songs.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

struct source {
    struct table_file *file;
    const struct table *table;
    size_t top; /* the first row that may have entries */
    struct notes *notes;
    size_t needed; /* entries */
    bool any_more; /* than those are used too, as in a grid */
    /* A sheet has a column, or a row, for each column of this format's cards. */
    struct format sheet;
    size_t sheet_columns;
    size_t sheet_rows;
};

/* What the rows look like, from the top one on. */
struct shape {
    size_t rows;
    size_t split_rows;    /* with a separator */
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

static struct shape measure(const struct source *source)
{
    struct shape shape = {0};
    for (; source->top + shape.rows < source->table->rows->len; shape.rows++) {
        const struct table_row *row = table_row(source->table, source->top + shape.rows);
        shape.split_rows += row->separators > 0;
        shape.wide_rows += row->filled > 1;
        if (row->filled > shape.widest) {
            shape.widest = row->filled;
            shape.titles = shape.rows;
        }
        shape.numbered_rows += is_numbering(table_cell(row, 0));
    }
    return shape;
}

/* In a table nearly every row has the separator: all but a title or a footnote. A list that is too
 * short to be lines may have a few more titles. */
static bool is_table(const struct source *source, const struct shape *shape)
{
    const struct table_file *file = source->file;
    const size_t unsplit = shape->rows - shape->split_rows;
    /* Word processors put a tab after each number of a list. */
    if (shape->widest == 2 && shape->numbered_rows > 1 &&
        (file->kind != TABLE_TEXT || file->start.separator == '\t'))
        return false;
    if (file->kind != TABLE_TEXT)
        return true;
    return shape->split_rows > 0 && (unsplit <= MAX(1, shape->rows / 16) ||
                                     (shape->rows < source->needed && unsplit <= LIST_MOST_TITLES &&
                                      shape->widest >= source->sheet_columns));
}

static void read_cells(const struct source *source, struct list_entries *entries)
{
    for (size_t i = source->top; i < source->table->rows->len; i++) {
        const struct table_row *row = table_row(source->table, i);
        for (size_t column = row->first; column < row->end; column++)
            list_entries_put(entries, entries->count, table_file_take(source->file, row, column),
                             "", row->line);
    }
}

static void read_lines(const struct source *source, struct list_entries *entries)
{
    const size_t header_line = source->top ? table_row(source->table, source->top - 1)->line : 0;
    g_autoptr(GString) text = g_string_new("");
    table_file_keep_lines(source->file);
    for (size_t i = 0; i < source->table->rows->len; i++) {
        const struct table_row *row = table_row(source->table, i);
        if (row->line <= header_line)
            continue;
        g_string_truncate(text, 0);
        for (size_t column = row->first; column < row->end; column++)
            g_string_append(g_string_append_c(text, ' '),
                            table_file_take(source->file, row, column));
        list_entries_put(entries, entries->count, text->str, "", row->line);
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
           (color &&
            (!g_ascii_strcasecmp(cell, color) || text_same(cell, _(color), TEXT_CASELESS)));
}

static bool is_heading(const struct source *source, const struct table_row *row)
{
    size_t labels = 0;
    for (size_t i = row->first; i < row->end; i++)
        labels += is_label(source, table_cell(row, i), labels);
    return labels == source->sheet_columns && row->filled == labels;
}

/* Takes an upright sheet down its columns, and one that lies on its side along its rows. */
static bool read_sheet(const struct source *source, const struct shape *shape,
                       struct list_entries *entries, struct error *err)
{
    const size_t length = source->sheet_rows;
    const bool upright = shape->widest == source->sheet_columns;
    const size_t width = upright ? source->sheet_columns : length;
    const size_t height = upright ? length : source->sheet_columns;
    size_t top = source->top;
    entries->is_sheet = true;
    while (top < source->table->rows->len && is_heading(source, table_row(source->table, top)))
        top++;
    for (size_t y = 0; top + y < source->table->rows->len; y++) {
        const struct table_row *row = table_row(source->table, top + y);
        const bool labelled =
            shape->widest > length && is_label(source, table_cell(row, row->first), y);
        if (y == height)
            return error_set(err, CODE_BAD_LIST,
                             _("%s:%zu: the sheet has more than %zu rows; if the first is a "
                               "heading, add {--skip 1}"),
                             source->file->name, row->line, height);
        if (row->filled != width + labelled)
            return error_set(err, CODE_BAD_LIST,
                             _("%s:%zu: this row of the sheet has %zu symbols and needs %zu"),
                             source->file->name, row->line, row->filled - labelled, width);
        for (size_t i = row->first + labelled, x = 0; i < row->end; i++) {
            if (*table_cell(row, i)) {
                list_entries_put(entries, upright ? x * length + y : y * length + x,
                                 table_file_take(source->file, row, i), "", row->line);
                x++;
            }
        }
    }
    return true;
}

static bool is_sheet(const struct source *source, const struct shape *shape)
{
    const size_t rows = shape->rows - shape->titles;
    if (shape->widest == source->sheet_columns)
        return rows < 2 * source->sheet_rows;
    return rows <= source->sheet_columns + 1 &&
           (shape->widest == source->sheet_rows || shape->widest == source->sheet_rows + 1);
}

static bool has_picture_column(const struct source *source)
{
    const struct table_row *row = table_row(source->table, source->table->rows->len - 1);

    for (size_t i = row->first; i < row->end; i++)
        if (picture_cell_is_file(table_cell(row, i)))
            return row->filled > 1;
    return false;
}

static bool refuse_columns(const struct source *source, const struct shape *shape,
                           struct error *err)
{
    size_t first = 0;
    while (first < LIST_MOST_TITLES && table_row(source->table, first)->filled < shape->widest)
        first++;
    g_autofree char *names = list_columns_quote(table_row(source->table, first));
    if (has_picture_column(source))
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s has several columns, and begins with %s; choose that of the "
                           "pictures with {--picture}, and that of their names with {--column}"),
                         source->file->name, names);
    return error_set(
        err, CODE_AMBIGUOUS,
        _("[[{terminal}%1$s has several columns; choose one with {--column 1}, {--column 2} and so "
          "on, take every cell with {--column all}, or keep whole lines with {--column 0}; "
          "{--column} also takes a header's name, and "
          "the table begins with %2$s|%1$s has several columns, and begins with %2$s; type the "
          "number or the heading of one in {--column}, or 0 to keep whole lines]]"),
        source->file->name, names);
}

static bool read_table(const struct source *source, const struct shape *shape, uint32_t skipped,
                       struct list_entries *entries, struct error *err)
{
    const char *name = source->file->name;
    const bool one_line = shape->wide_rows == 1 && shape->rows < MAX(3, source->needed / 5);
    const bool sheet = is_sheet(source, shape) && !(one_line && source->any_more);
    if ((one_line || sheet) && shape->titles > 0 && shape->titles <= LIST_MOST_TITLES &&
        shape->rows * shape->widest > source->needed)
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s seems to begin with a title; to leave it out, add {--skip %zu}"),
                         name, skipped + shape->titles);
    if (sheet && !source->any_more)
        return read_sheet(source, shape, entries, err);
    /* Where a list can have any length, only a full sheet can be told from a table. */
    if (sheet && read_sheet(source, shape, entries, ERROR_IGNORED) &&
        entries->count == (size_t)source->sheet.balls)
        return true;
    if (one_line || shape->widest <= 1) {
        entries->one_line = one_line;
        read_cells(source, entries);
        return true;
    }
    if (shape->rows < source->needed / 2 && !source->any_more)
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s has %zu rows of up to %zu symbols; put one symbol on each line, or "
                           "make a sheet of %zu columns and %zu rows; for a short table, add "
                           "{--column} and a grid such as {--format 4x4}"),
                         name, shape->rows, shape->widest, source->sheet_columns,
                         source->sheet_rows);
    return refuse_columns(source, shape, err);
}

/* Returns how many rows there are up to that one, and with it. */
static size_t leave_out_header(const struct source *source, size_t index)
{
    const struct table_row *row = table_row(source->table, index);
    g_autofree char *names = list_columns_quote(row);

    notes_add(source->notes, CODE_ASSUMED,
              _("%s:%zu: leaving out the header %s; to keep it, add {--skip 0}"),
              source->file->name, row->line, names);
    return index + 1;
}

/* Returns how many rows there are up to one that plainly is a header, and with it; 0 without one.
 */
static size_t find_plain_header(const struct source *source, size_t widest)
{
    const size_t last = widest > 1 ? LIST_MOST_TITLES : 0;
    for (size_t i = 0; i <= last && i < source->table->rows->len; i++) {
        const struct table_row *row = table_row(source->table, i);
        if (row->filled >= MIN(2, widest) && list_header_is_plain(source->table, i))
            return leave_out_header(source, i);
    }
    return 0;
}

/* Above a column of pictures or songs, a word can only be its header. */
static bool heads_files(const struct table *table, const char *choice,
                        bool (*is_file)(const char *))
{
    const size_t column =
        choice && list_options_is_number(choice) ? strtoul(choice, NULL, 10) - 1 : SIZE_MAX;
    const char *first = table->rows->len > 1 ? table_cell(table_row(table, 0), column) : "";

    return *first && !is_file(first) && is_file(table_cell(table_row(table, 1), column));
}

/* How many rows are left out as a header and its titles. None is guessed in a single column of a
 * text file, because that would change the decks that a seed has given. */
static size_t count_header_rows(const struct source *source, struct list_options options)
{
    if (list_columns_are_named(options))
        return 0;
    /* Whoever gives --header may have meant the comment. */
    if (options.header && !source->file->has_header && source->file->skipped > options.skip &&
        source->table->rows->len > 0) {
        g_autofree char *names = list_columns_quote(table_row(source->table, 0));
        notes_add(source->notes, CODE_ASSUMED,
                  _("%s: {--header} leaves out %s, below the comments"), source->file->name, names);
    }
    if (options.header || source->file->has_header)
        return MIN(1, source->table->rows->len);
    if (options.skip_given || options.skip > 0 || list_options_want_lines(options) ||
        list_options_want_cells(options))
        return 0;
    if (heads_files(source->table, options.picture, picture_cell_is_picture) ||
        heads_files(source->table, options.clue, song_is_file))
        return leave_out_header(source, 0);
    const size_t widest = measure(source).widest;
    const bool joined = options.clue || (options.column && strchr(options.column, ','));
    const bool of_workbook =
        source->file->kind == TABLE_WORKBOOK && (options.column || widest == 1);
    return joined || of_workbook ? find_plain_header(source, widest) : 0;
}

static bool read_columns(struct source *source, struct list_options options,
                         struct list_entries *entries, struct error *err)
{
    struct list_columns columns;

    if (!list_columns_find(&columns, source->file->name, source->table, &source->top, options, err))
        return false;
    entries->maybe_header = !columns.by_name && !options.picture;
    const struct table_row *header =
        columns.by_name ? table_row(source->table, source->top - 1) : NULL;
    if (header && header->end == 1 && header->separators == 0 && !options.clue &&
        !options.picture && columns.symbol_count == 1) {
        /* Under the only header, a comma is part of a phrase. */
        read_lines(source, entries);
        return true;
    }
    return list_rows_read(source->file, source->top, &columns, entries, source->notes, err);
}

/* The row of B I N G O, or of the format's colours, below any titles; SIZE_MAX without one. */
static size_t find_heading(const struct source *source)
{
    for (size_t i = 0; i <= LIST_MOST_TITLES && i + 1 < source->table->rows->len; i++) {
        if (is_heading(source, table_row(source->table, i)))
            return i;
        if (table_row(source->table, i)->filled > 1)
            break;
    }
    return SIZE_MAX;
}

/* The same for a header of name, picture and clue. */
static size_t find_declared(const struct source *source, struct list_columns *columns)
{
    for (size_t i = 0; i <= LIST_MOST_TITLES && i < source->table->rows->len; i++)
        if (table_row(source->table, i)->filled > 1)
            return list_columns_are_declared(columns, source->table, i) ? i : SIZE_MAX;
    return SIZE_MAX;
}

static void note_titles(const struct source *source, size_t header)
{
    if (header > source->top)
        notes_add(source->notes, CODE_ASSUMED, _("%s: leaving out what stands above line %zu"),
                  source->file->name, table_row(source->table, header)->line);
}

/* Columns that are kept stand under heads, unless --skip 0 says that the first row is none. */
static bool read_every_cell(struct source *source, struct list_options options,
                            const struct format *format, struct list_entries *entries,
                            struct error *err)
{
    const size_t heading = find_heading(source);

    if (heading != SIZE_MAX) {
        note_titles(source, heading);
        source->top = heading + 1;
    } else if (options.keep_columns && source->top == 0 && source->table->rows->len > 0 &&
               !(options.skip_given && options.skip == 0)) {
        g_autofree char *names = list_columns_quote(table_row(source->table, 0));
        notes_add(
            source->notes, CODE_ASSUMED,
            _("%s: taking %s for the heads of the columns; if they are entries, add {--skip 0}"),
            source->file->name, names);
        source->top = 1;
    }
    const bool keep =
        options.keep_columns || list_cells_fill_columns(source->table, source->top, format);
    entries->is_sheet = !list_options_want_cells(options) && !keep;
    return list_cells_read(source->file, source->top,
                           source->top ? table_row(source->table, source->top - 1) : NULL, keep,
                           format, entries, source->notes, err);
}

/* A sheet of just the rows that a format has is held to them, so that a gap in it is named. */
static bool is_under_heading(const struct source *source)
{
    const size_t heading = find_heading(source);
    return heading != SIZE_MAX &&
           (source->any_more || source->table->rows->len - heading - 1 != source->sheet_rows);
}

static bool refuse_objects(const struct table_file *file, struct error *err)
{
    return error_set(err, CODE_AMBIGUOUS,
                     _("%1$s [[{terminal}is JSON, but not a list: its items are objects; "
                       "choose one of their keys, as in {--column \"%2$.40s\"}|has several "
                       "values for each entry; name one, such as %2$.40s, in {--column}]]"),
                     file->name, table_cell(table_row(&file->table, 0), 0));
}

bool list_entries_read(struct table_file *file, struct list_options options,
                       const struct format *format, struct list_entries *entries,
                       struct notes *notes, struct error *err)
{
    struct source source = {file, &file->table, .notes = notes,
                            .needed = list_entries_needed(format),
                            .any_more = format->kind == FORMAT_GRID};
    const bool is_chosen =
        options.column || options.clue || options.picture || options.keep_columns;
    struct list_columns declared;

    entries->comments = file->skipped - options.skip;
    if (!is_chosen && list_songs_are_listed(file)) {
        list_songs_read_listed(file, entries);
        return true;
    }
    const size_t header = is_chosen ? SIZE_MAX : find_declared(&source, &declared);
    if (header != SIZE_MAX) {
        entries->is_verbatim = entries->untitled = true;
        note_titles(&source, header);
        return list_rows_read(file, header + 1, &declared, entries, notes, err);
    }
    if (!is_chosen && file->kind == TABLE_JSON && file->has_header && file->table.rows->len > 0)
        return refuse_objects(file, err);
    source.sheet = source.any_more ? format_of(FORMAT_75) : *format;
    source.sheet_columns = (size_t)format_printed_columns(&source.sheet);
    source.sheet_rows = (size_t)source.sheet.balls / source.sheet_columns;
    source.top = count_header_rows(&source, options);
    entries->untitled =
        source.top > 0 || (file->kind != TABLE_TEXT && file->kind != TABLE_WORKBOOK);
    if (list_options_want_columns(options))
        return read_columns(&source, options, entries, err);
    if (list_options_want_cells(options) || (!is_chosen && is_under_heading(&source)))
        return read_every_cell(&source, options, format, entries, err);

    const struct shape shape = measure(&source);
    if (!is_chosen && is_table(&source, &shape)) {
        entries->maybe_columns =
            file->like_prose && shape.rows >= source.needed / 2 && !has_picture_column(&source);
        if (!entries->maybe_columns)
            return read_table(&source, &shape, file->skipped, entries, err);
    }
    read_lines(&source, entries);
    return true;
}
