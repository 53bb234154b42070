#include "bingoctl/lists/symbol_list.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/sample_file.h"
#include "bingoctl/lists/cells.h"
#include "bingoctl/lists/entries.h"
#include "bingoctl/lists/folder.h"
#include "bingoctl/lists/header.h"
#include "bingoctl/lists/numbering.h"
#include "bingoctl/lists/repeats.h"
#include "bingoctl/lists/songs.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* The square grid with as many rows as a format's cards, or a smaller one if count symbols are too
 * few to fill it. */
static struct format grid_for(const struct format *format, size_t count)
{
    int side = format->rows == format->columns ? format->rows : format_classic().rows;
    while (side > LIMIT_SIDE_MIN && (size_t)side * (size_t)side > count + (side > 3 && side % 2))
        side--;
    return format_grid(side, side);
}

static bool refuse_short_list(const char *path, size_t count, const struct format *format,
                              struct error *err)
{
    const size_t needed = list_entries_needed(format);
    const struct format alike = grid_for(format, LIMIT_BALLS);
    const struct format smaller = grid_for(format, count);
    const bool fills_one = count >= (size_t)LIMIT_SIDE_MIN * LIMIT_SIDE_MIN;
    if (count + 1 == needed)
        error_format(err, CODE_TOO_FEW,
                     _("%s has %zu symbols and needs %zu; add one more[[{terminal} line]]"), path,
                     count, needed);
    else
        error_format(err, CODE_TOO_FEW,
                     ngettext("%s has %zu symbol and needs %zu; add %zu more[[{terminal} lines]]",
                              "%s has %zu symbols and needs %zu; add %zu more[[{terminal} lines]]",
                              count),
                     path, count, needed, needed - count);
    error_in(err, "symbols");
    if (format->kind != FORMAT_GRID && (smaller.rows < alike.rows || !fills_one))
        return error_wrap(
            err,
            _("%1$s[[{terminal}, or choose a grid that takes fewer, from {--format %2$s} to "
              "{--format %3$s}|, or choose from %2$s to %3$s in {--format}]]"),
            err->text, FORMAT_NAME(&smaller), FORMAT_NAME(&alike));
    if (fills_one && (format->kind != FORMAT_GRID || format_cells(&smaller) < format_cells(format)))
        return error_wrap(err, _("%s[[, or use the list as it is with {--format %s}]]"), err->text,
                          FORMAT_NAME(&smaller));
    return false;
}

/* Checks that there are enough entries, of which count are kept, and makes room in list for those
 * that will be used. */
static bool take_count(const char *path, const struct list_entries *entries, size_t count,
                       struct format *format, struct symbol_list *list, struct error *err)
{
    const bool whole = !format || format->kind == FORMAT_GRID;

    if (count == 0 && !format)
        return error_set(err, CODE_BAD_LIST, _("%s is empty; put one symbol on each line"), path);
    if (whole && entries->count > count && count <= LIMIT_BALLS)
        return error_set(err, CODE_TOO_LARGE,
                         _("%s has more than %d rows, the limit for a list; shorten it"), path,
                         LIMIT_CLUES);
    if (whole && entries->count > LIMIT_BALLS)
        return error_set(err, CODE_TOO_LARGE,
                         _("%s has %zu symbols, and a deck holds at most %d; shorten it"), path,
                         entries->count, LIMIT_BALLS);
    if (format && count < list_entries_needed(format))
        return refuse_short_list(path, count, format, err);
    symbols_reset(&list->symbols, whole ? (int)count : format->balls);
    if (format)
        format->balls = list->symbols.count;
    return true;
}

/* A grid takes a list of any length, so the count cannot betray a title. Only the first entry's
 * words can, or a gap or pictures below it. */
static bool may_have_title(const struct list_entries *entries)
{
    const struct list_entry *of = entries->of;
    return entries->maybe_header || list_header_is_name(of[0].text) ||
           (!of[0].picture && of[1].picture && of[2].picture) ||
           of[1].line - of[0].line > of[2].line - of[1].line;
}

static void note_what_is_used(const char *path, const struct list_entries *entries,
                              uint32_t skipped, const struct format *format,
                              const struct symbols *symbols, struct notes *notes)
{
    const char *first = symbols_text(symbols, 1);
    const char *last = symbols_text(symbols, symbols->count);
    const bool whole = format->kind == FORMAT_GRID;
    const bool cut = entries->count > (size_t)symbols->count;
    const struct format grid = grid_for(format, entries->count);
    if (cut)
        notes_add(notes, CODE_ASSUMED,
                  _("%s has %zu symbols; using the first %d, from \"%s\" to \"%s\"; to use them "
                    "all, add {--format %s}"),
                  path, entries->count, symbols->count, first, last, FORMAT_NAME(&grid));
    else if (skipped > 0)
        notes_add(notes, CODE_ASSUMED, _("%s: using the symbols from \"%s\" to \"%s\""), path,
                  first, last);
    if (!entries->untitled && (whole ? !skipped && !entries->is_sheet && may_have_title(entries)
                                     : (cut || list_header_is_name(first)) && !entries->one_line))
        notes_add(notes, CODE_HINT, _("if \"%s\" is a title or a header, add {--skip %u}"), first,
                  skipped + entries->comments + 1);
    if (whole && entries->is_sheet)
        notes_add(notes, CODE_ASSUMED,
                  _("%s: using all %d cells of the sheet; for one column, add {--column 1}"), path,
                  symbols->count);
    if (entries->maybe_columns)
        notes_add(
            notes, CODE_ASSUMED,
            _("%s: using whole lines, such as \"%s\"; if these are columns, add {--column 1}"),
            path, first);
}

void symbol_list_name(struct symbols *symbols, const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = text_normalize(basename(whole), TEXT_TIDY);
    text_scrub(name);
    text_copy(symbols->list, sizeof symbols->list, *name ? name : "?");
}

static bool check_clues(const char *path, const struct symbol_list *list, struct error *err)
{
    const struct symbols *symbols = &list->symbols;

    for (int i = 0; i < symbols->count; i++)
        if (symbols->of[i].clue_count == 0)
            return error_set(
                err, CODE_BAD_LIST,
                _("%s:%zu: \"%s\" has no clue; add one[[, or leave out a title with {--skip}]]"),
                path, list->line[i], symbols->of[i].text);
    return true;
}

static bool check_heads(const char *path, const struct symbols *symbols,
                        const struct format *format, struct error *err)
{
    if (symbols->head_count > 0 && symbols->head_count != format->columns)
        return list_cells_refuse_width(path, symbols->head_count, format, err);
    for (int i = 0; i < symbols->head_count; i++) {
        const int filled = symbols_under_head(symbols, i);
        if (filled < format_column_cells(format, i))
            return list_cells_refuse_short(path, i, filled, format_column_cells(format, i), err);
    }
    return true;
}

/* Rows with one answer are always one symbol. Other repeats are only where any count will do. */
static bool join_and_fill(const char *path, struct list_entries *entries,
                          struct list_options options, struct format *format,
                          struct symbol_list *list, struct notes *notes, struct error *err)
{
    const bool joins = !format || format->kind == FORMAT_GRID || entries->has_clues;
    const size_t most = joins ? LIMIT_CLUES : (size_t)format->balls;
    size_t count = 0;

    /* Only a sheet that is short has gaps. */
    for (size_t i = 0; i < most; i++)
        count += entries->of[i].text || entries->of[i].picture;
    if (format && count < list_entries_needed(format) && !entries->all_songs)
        return refuse_short_list(path, count, format, err);
    if (!entries->is_verbatim && !list_numbering_drop(path, options.skip + entries->comments,
                                                      entries->of, (int)count, notes, err))
        return false;
    for (size_t i = 0; i < count; i++)
        list_fill_name(&entries->of[i], !entries->has_pictures && !entries->is_verbatim);
    const size_t repeats = joins ? list_repeats_join(path, entries, count, options.show, notes) : 0;
    entries->count -= repeats;
    if (!take_count(path, entries, count - repeats, format, list, err))
        return repeats > 0 && error_wrap(err, _("%s; what is listed twice counts once"), err->text);
    symbol_list_name(&list->symbols, path);
    if (!list_fill_symbols(path, entries, options.show, list, err) ||
        !list_repeats_rename(path, list, joins, notes, err) ||
        (format && !check_heads(path, &list->symbols, format, err)))
        return false;
    if (entries->has_clues && !check_clues(path, list, err)) {
        if (format)
            return false;
        notes_copy(notes, NOTE_OF(err));
    }
    list_repeats_note_clues(path, list, notes);
    if (format)
        note_what_is_used(path, entries, options.skip, format, &list->symbols, notes);
    return true;
}

static bool make_symbols(const char *path, struct list_entries *entries,
                         struct list_options options, struct format *format,
                         struct symbol_list *list, struct notes *notes, struct error *err)
{
    const size_t wanted = format && format->kind != FORMAT_GRID ? (size_t)format->balls : SIZE_MAX;

    return list_songs_prepare(path, entries, options, wanted, err) &&
           list_songs_finish(entries,
                             join_and_fill(path, entries, options, format, list, notes, err), notes,
                             err);
}

bool symbol_list_parse(const char *path, const char *bytes, size_t size,
                       struct list_options options, struct format *format, struct symbol_list *list,
                       struct notes *notes, struct error *err)
{
    const struct format any = format_of(FORMAT_GRID);
    SCOPED(table_file) file = {.name = path};
    SCOPED(list_entries) entries = {0};

    memset(list, 0, sizeof *list);
    if (!table_file_read(&file, bytes, size, list_options_for_table(options), notes, err))
        return false;
    const bool ok =
        list_entries_read(&file, options, format ? format : &any, &entries, notes, err) &&
        make_symbols(path, &entries, options, format, list, notes, err);
    return table_file_finish(&file, ok, notes, err);
}

static bool read_folder(const char *path, struct list_options options, struct format *format,
                        struct symbol_list *list, struct notes *notes, struct error *err)
{
    SCOPED(list_entries) entries = {0};

    if (options.column || options.picture || options.clue || options.keep_columns ||
        options.header || options.skip)
        return error_set_in(err, "symbols", CODE_CONFLICT,
                            _("%s is a folder, which has no rows or columns to choose; to name its "
                              "files, list them in a table"),
                            path);
    return list_folder_read(path, &entries, notes, err) &&
           make_symbols(path, &entries, options, format, list, notes, err);
}

bool symbol_list_read(const char *path, struct list_options options, struct format *format,
                      struct symbol_list *list, struct notes *notes, struct error *err)
{
    g_autoptr(GString) bytes = g_string_new(NULL);

    memset(list, 0, sizeof *list);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_folder(path, options, format, list, notes, err);
    return sample_file_read(path, LIMIT_TEXT_FILE, bytes, err) &&
           symbol_list_parse(path, bytes->str, bytes->len, options, format, list, notes, err);
}
