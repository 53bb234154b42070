#include "bingoctl/lists/rows.h"

#include <math.h>

#include "bingoctl/files/table/picture_cell.h"
#include "bingoctl/lists/header.h"
#include "bingoctl/media/cut.h"
#include "common/util/i18n.h"

/* Among joined columns, one that holds a picture gives the picture and no text. */
static const char *join_cells(struct table_file *file, const struct table_row *row,
                              const struct list_columns *columns, GString *text)
{
    const char *picture = table_file_take(file, row, columns->picture);

    for (size_t i = 0; i < columns->symbol_count; i++) {
        const char *cell = table_file_take(file, row, columns->symbol[i]);
        if (columns->symbol_count > 1 && columns->picture == SIZE_MAX && picture_cell_is_file(cell))
            picture = cell;
        else if (*cell && columns->symbol[i] != columns->picture)
            g_string_append_printf(text, "%s%s", text->len ? LIST_JOINT : "", cell);
    }
    return picture;
}

static bool read_cut(struct table_file *file, const struct table_row *row,
                     const struct list_columns *columns, struct cut *cut, struct error *err)
{
    return cut_read(cut, table_file_take(file, row, columns->start),
                    table_file_take(file, row, columns->seconds), err) ||
           error_wrap(err, "%s:%zu: %s", file->name, row->line, err->text);
}

static bool read_row(struct table_file *file, const struct table_row *row,
                     const struct list_columns *columns, struct list_entries *entries,
                     struct error *err)
{
    g_autoptr(GString) text = g_string_new("");
    const char *picture = join_cells(file, row, columns, text);
    const char *clue = table_file_take(file, row, columns->clue);

    if (*picture && !picture_cell_is_picture(picture))
        return error_set_in(err, "picture", CODE_BAD_LIST,
                            _("%s:%zu: \"%s\" is neither a picture's file nor an emoji; correct "
                              "it[[, or choose another column with {--picture}]]"),
                            file->name, row->line, picture);
    if (song_is_file(clue)) {
        struct list_entry *song =
            list_entries_put_song(entries, text->str, picture, clue, row->line);
        return !song || read_cut(file, row, columns, &song->cut, err);
    }
    struct list_entry *entry =
        list_entries_put(entries, entries->count, text->str, picture, row->line);
    if (entry)
        entry->clue = list_entry_tidy(clue);
    return text->len > 0 || *picture || !*clue ||
           error_set(err, CODE_BAD_LIST,
                     _("%s:%zu: the clue \"%s\" has no answer; add one, or remove the line"),
                     file->name, row->line, clue);
}

/* Whether the last row has the sum of the rows from top on in one of its columns. */
static bool ends_in_sum(const struct table *table, size_t top)
{
    const struct table_row *last = table_row(table, table->rows->len - 1);
    for (size_t column = last->first; column < MIN(last->end, LIMIT_SAMPLE_COLUMNS); column++) {
        const double total = g_ascii_strtod(table_cell(last, column), NULL);
        double rest = total;
        for (size_t i = top; i + 1 < table->rows->len; i++)
            rest -= g_ascii_strtod(table_cell(table_row(table, i), column), NULL);
        if (total > 0 && fabs(rest) < 1e-6)
            return true;
    }
    return false;
}

/* "Total" may also be an answer or a clue, in a row like any other. */
static bool ends_in_total(const struct table *table, size_t top)
{
    const size_t count = table->rows->len;
    return count > top + 1 && list_header_is_total(table_row(table, count - 1)) &&
           (table_row(table, count - 1)->filled < table_row(table, count - 2)->filled ||
            ends_in_sum(table, top));
}

static bool check_used(const struct table_file *file, size_t top, size_t column, const char *option,
                       struct error *err)
{
    return column == SIZE_MAX || list_columns_is_used(&file->table, top, column) ||
           error_set(err, CODE_NOT_FOUND,
                     _("%s has nothing in column %zu; choose another with {--%s}"), file->name,
                     column + 1, option);
}

/* A row that is longer than most may have a separator within its last text, which then ends early.
 */
static void note_longer_row(const struct table_file *file, size_t top, struct notes *notes)
{
    const struct table *table = &file->table;
    const struct table_row *longer = NULL;
    size_t count = 0;

    if (file->kind != TABLE_TEXT || table->rows->len < 2)
        return;
    const size_t usual =
        top > 0 ? table_row(table, top - 1)->separators
                : MIN(table_row(table, 0)->separators, table_row(table, 1)->separators);
    for (size_t i = top; i < table->rows->len; i++) {
        const struct table_row *row = table_row(table, i);
        if (row->end > usual + 1 && count++ == 0)
            longer = row;
    }
    if (longer && 2 * count < table->rows->len - top)
        notes_add(notes, CODE_RISK,
                  _("%s:%zu has more columns than the others; if \"%.40s\" belongs to the text "
                    "before it, put that whole text in quotes"),
                  file->name, longer->line, table_cell(longer, longer->end - 1));
}

static void note_captioned_clue(const char *name, const struct list_entries *entries,
                                struct notes *notes)
{
    for (size_t i = 0; i < MIN(entries->count, LIMIT_CLUES); i++) {
        g_autofree char *words =
            entries->of[i].clue ? picture_cell_name(entries->of[i].clue) : NULL;
        if (words) {
            notes_add(notes, CODE_ASSUMED,
                      _("%s:%zu: a clue is a picture or a text, so words beside a picture are left "
                        "out, such as \"%.40s\""),
                      name, entries->of[i].line, words);
            return;
        }
    }
}

bool list_rows_read(struct table_file *file, size_t top, const struct list_columns *columns,
                    struct list_entries *entries, struct notes *notes, struct error *err)
{
    const struct table *table = &file->table;
    const size_t end = table->rows->len - (!entries->is_verbatim && ends_in_total(table, top));

    entries->has_pictures = columns->picture != SIZE_MAX;
    entries->has_clues = columns->clue != SIZE_MAX &&
                         (!entries->is_verbatim || list_columns_is_used(table, top, columns->clue));
    for (size_t i = top; i < end; i++)
        if (!read_row(file, table_row(table, i), columns, entries, err))
            return false;
    note_longer_row(file, top, notes);
    note_captioned_clue(file->name, entries, notes);
    if (end < table->rows->len)
        notes_add(notes, CODE_ASSUMED, _("%s:%zu: leaving out the row of totals"), file->name,
                  table_row(table, end)->line);
    for (size_t i = 0; !entries->is_verbatim && i < columns->symbol_count; i++)
        if (!check_used(file, top, columns->symbol[i], "column", err))
            return false;
    return entries->is_verbatim || check_used(file, top, columns->picture, "picture", err);
}
