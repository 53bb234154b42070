/* bingo symbols: shows what is read from a list. */
#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/files/listed_file.h"
#include "bingoctl/files/sample_file.h"
#include "bingoctl/lists/symbol_file.h"
#include "bingoctl/lists/symbol_json.h"
#include "bingoctl/media/clip.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/prepare.h"
#include "bingoctl/present/game_json.h"
#include "common/util/text.h"

enum {
    SHOWN_ROWS = 4,
    SHOWN_COLUMNS = 64,
    SHOWN_CELL_SIZE = 81,
    WIDEST_COLUMN = 32, /* on a terminal; a longer text pushes the rest of its line along */
};

static json_t *columns_json(const struct table *table)
{
    json_t *columns = json_array();
    size_t width = 0;

    for (size_t y = 0; y < table->rows->len; y++)
        width = MAX(width, table_row(table, y)->end);
    for (size_t x = 0; x < MIN(width, SHOWN_COLUMNS); x++) {
        json_t *cells = json_array();
        for (size_t y = 0; y < MIN(table->rows->len, SHOWN_ROWS); y++) {
            char start[SHOWN_CELL_SIZE];
            text_copy(start, sizeof start, table_cell(table_row(table, y), x));
            text_scrub(start);
            json_array_append_new(cells, json_string(start));
        }
        json_array_append_new(columns, cells);
    }
    return columns;
}

static void add_sheets(json_t *report, const struct xlsx_sheets *sheets)
{
    json_t *names = json_array();

    for (char **name = sheets->names; *name; name++)
        json_array_append_new(names, json_string(*name));
    json_object_update_new(report, json_pack("{so ss*}", "sheets", names, "sheet", sheets->read));
}

static const char *kind_name(enum table_kind kind)
{
    switch (kind) {
    case TABLE_WORKBOOK:
        return "workbook";
    case TABLE_JSON:
        return "json";
    case TABLE_MARKDOWN:
        return "markdown";
    case TABLE_PLAYLIST:
        return "playlist";
    case TABLE_ANKI:
        return "anki";
    case TABLE_TEXT:
        break;
    }
    return "text";
}

/* Adds what there is to choose from, which matters most when list is NULL, as it was not read. */
static void add_file(json_t *report, const char *path, struct list_options given,
                     const struct symbol_list *list)
{
    struct table_options options = list_options_for_table(given);
    SCOPED(table_file) file = {.name = path};
    options.use = TABLE_COLUMNS;
    g_autoptr(GString) bytes = g_string_new(NULL);
    const bool ok = sample_file_read(file.name, LIMIT_TEXT_FILE, bytes, ERROR_IGNORED) &&
                    table_file_read(&file, bytes->str, bytes->len, options, NULL, ERROR_IGNORED);
    size_t first_line = SIZE_MAX;

    if (file.sheets.names)
        add_sheets(report, &file.sheets);
    if (!ok)
        return;
    json_object_update_new(report, json_pack("{ss so}", "kind", kind_name(file.kind), "columns",
                                             columns_json(&file.table)));
    for (int i = 0; list && i < list->symbols.count; i++)
        first_line = MIN(first_line, list->line[i]);
    if (list && file.table.rows->len > 0)
        json_object_set_new(report, "header",
                            json_boolean(table_row(&file.table, 0)->line < first_line));
}

static json_t *clip_json(const struct media_file *file, const char *path)
{
    struct song song;

    song_read(&song, path, ERROR_IGNORED);
    g_autofree char *start = cut_time(clip_place(&song, file->cut).start_ms);
    g_autofree char *end = cut_time(song.duration_ms);
    return json_pack("{so ss ss}", "url", game_json_clip(file->media), "start", start, "song_ends",
                     end);
}

/* A file's address, or what is wrong with it, which is also a note. */
static json_t *medium_json(const struct media_file *file, const char *folder)
{
    g_autofree char *path = listed_file_find(folder, file->path);
    struct error err;

    if (*file->media)
        return song_is_file(path) ? clip_json(file, path)
                                  : json_pack("{so}", "url", game_json_picture(file->media));
    if (media_check(path, file->cut, &err))
        return json_object();
    error_in(&err, song_is_file(path) ? "clip" : "picture");
    output_pass_on(NOTE_OF(&err));
    return json_pack("{so}", "error", output_note_json(NOTE_OF(&err)));
}

/* The pictures and the clips, each by its path. */
static json_t *prepare_media(struct symbols *symbols, const char *list_path)
{
    g_autofree char *folder = listed_file_folder(list_path);
    g_autoptr(GPtrArray) files = symbols_files(symbols);
    json_t *media = json_pack("{s{} s{}}", "pictures", "clips");

    media_prepare(symbols, folder);
    for (guint i = 0; i < files->len; i++) {
        const struct media_file *file = files->pdata[i];
        json_t *kind = json_object_get(media, song_is_file(file->path) ? "clips" : "pictures");
        if (!json_object_get(kind, file->path))
            json_object_set_new(kind, file->path, medium_json(file, folder));
    }
    return media;
}

static json_t *list_json(const struct symbol_list *list, json_t *media)
{
    json_t *symbols = symbol_json_list(&list->symbols);
    json_t *heads = json_array();

    for (int i = 0; i < list->symbols.count; i++)
        json_object_update_new(json_array_get(symbols, (size_t)i),
                               json_pack("{sI so*}", "line", (json_int_t)list->line[i],
                                         "named_by_file",
                                         list->is_file_name[i] ? json_true() : NULL));
    for (int i = 0; i < list->symbols.head_count; i++)
        json_array_append_new(heads, json_string(list->symbols.heads[i].text));
    json_t *report = json_pack("{so so}", "symbols", symbols, "heads", heads);
    json_object_update(report, media);
    return report;
}

static void add_padded(GString *line, const char *text, int width)
{
    if (width > 0)
        g_string_append_printf(line, "  %s%*s", text, MAX(0, width - text_width(text)), "");
}

/* A column whose width is 0 is left out. */
static void print_line(const char *number, const char *name, const char *picture, const char *clues,
                       const int widths[2])
{
    g_autoptr(GString) line = g_string_new(NULL);

    g_string_printf(line, "%4s", number);
    add_padded(line, name, widths[0]);
    add_padded(line, picture, widths[1]);
    add_padded(line, clues, 1);
    output_line(*number == '#' ? STYLE_BOLD : STYLE_PLAIN, "%s", g_strchomp(line->str));
}

static void print_symbol(const struct symbols *symbols, int ball, const int widths[2])
{
    const struct symbol *symbol = &symbols->of[ball - 1];
    g_autofree char *number = g_strdup_printf("%d", ball);
    g_autoptr(GString) clues = g_string_new(NULL);

    for (int i = 0; i < symbol->clue_count; i++) {
        const struct clue *clue = symbols_clue(symbols, ball, i);
        g_string_append_printf(clues, "%s%s%s", i ? " | " : "", clue->text, clue->file.path);
    }
    print_line(number, symbol->text, symbol->picture.path, clues->str, widths);
}

static void print_list(const struct symbols *symbols)
{
    int widths[2] = {text_width(_("Name")), 0};
    int head = 0;

    for (const struct symbol *each = symbols->of; each < symbols->of + symbols->count; each++) {
        widths[0] = MAX(widths[0], MIN(text_width(each->text), WIDEST_COLUMN));
        if (*each->picture.path)
            widths[1] = MAX(widths[1], CLAMP(text_width(each->picture.path),
                                             text_width(_("Picture")), WIDEST_COLUMN));
    }
    print_line("#", _("Name"), _("Picture"), symbols_have_clues(symbols) ? _("Clues") : "", widths);
    for (int ball = 1; ball <= symbols->count; ball++) {
        if (head < symbols->head_count && ball > symbols_before_head(symbols, head)) {
            output_line(STYLE_FAINT, _("Column %d %s"), head + 1, symbols->heads[head].text);
            head++;
        }
        print_symbol(symbols, ball, widths);
    }
}

static enum status run(const struct args *given, struct error *err)
{
    struct args args = *given;
    struct list_options options;
    SCOPED(symbol_list) list = {0};

    if (given->operand_count + args_has(given, "symbols") != 1) {
        error_format(err, CODE_MISSING,
                     _("{terminal}symbols takes one list, as in {bingo symbols words.txt}"));
        return STATUS_USAGE;
    }
    for (size_t i = 0; given->operand_count > 0 && args.options.of[i].name; i++)
        if (strcmp(args.options.of[i].name, "symbols") == 0)
            args.values[i] = given->operands[0];
    if (!symbol_file_options(&args, &options, err))
        return STATUS_USAGE;

    const char *path = args_value(&args, "symbols");
    const bool ok = symbol_file_load_list(&args, NULL, &list, err);
    json_auto_t *media = ok ? prepare_media(&list.symbols, path) : NULL;
    if (args_has(&args, "json")) {
        json_t *report = ok ? list_json(&list, media) : json_object();
        add_file(report, path, options, ok ? &list : NULL);
        output_json(report);
    } else if (ok) {
        print_list(&list.symbols);
    }
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const struct command symbols_command = {
    .name = "symbols",
    .operands = "LIST|FOLDER",
    .max_operands = 1,
    .summary = N_("show what is read from a list"),
    .details = N_("Reads a list, or a folder of pictures or songs, as 'bingo generate' would with "
                  "the same options, and shows each symbol with its picture and its clues. It says "
                  "which files are missing or damaged, and makes no cards."),
    .example = "bingo symbols animales.txt",
    .options = (const struct option_spec[]){OPTION_JSON, {0}},
    .run = run,
};
