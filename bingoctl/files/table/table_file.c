#include "bingoctl/files/table/table_file.h"

#include <string.h>

#include "bingoctl/files/table/anki.h"
#include "bingoctl/files/table/comments.h"
#include "bingoctl/files/table/foreign.h"
#include "bingoctl/files/table/json_rows.h"
#include "bingoctl/files/table/markdown.h"
#include "bingoctl/files/table/odd_cells.h"
#include "bingoctl/files/table/playlist.h"
#include "bingoctl/files/table/separator.h"
#include "bingoctl/files/table/xlsx.h"
#include "bingoctl/files/table/yaml.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"

#define FENCE "```"

static bool is_named(const struct table_file *file, const char *extension)
{
    const char *dot = strrchr(file->name, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

/* What is copied from a chat or a README comes between two fences. Their lines become blank. */
static void drop_fences(GString *text)
{
    char *first = text->str + strspn(text->str, " \t\n");
    if (!g_str_has_prefix(first, FENCE))
        return;
    char *last = g_strrstr(first, FENCE);
    const size_t length = strcspn(first, "\n");
    if (last > first + length && !last[strspn(last, "` \t\n")]) {
        memset(first, ' ', length);
        memset(last, ' ', strlen(FENCE));
    }
}

/* Whether an item can be a row with a whole card: it is long enough, and nothing in it is nested.
 */
static bool is_flat_card(json_t *item)
{
    char room[JSON_NUMBER_SIZE];
    bool flat = json_array_size(item) + json_object_size(item) >=
                (size_t)LIMIT_SIDE_MIN * LIMIT_SIDE_MIN - 1;
    for (size_t i = 0; i < json_array_size(item); i++)
        flat &= json_is_boolean(json_array_get(item, i)) ||
                json_cell_text(json_array_get(item, i), room);
    for (void *at = json_object_iter(item); at; at = json_object_iter_next(item, at))
        flat &= json_is_boolean(json_object_iter_value(at)) ||
                json_cell_text(json_object_iter_value(at), room);
    return flat;
}

/* The array of cards in a file, if they are all flat; else NULL. */
static json_t *find_flat_cards(json_t *json)
{
    json_t *cards = json_is_object(json) ? json_object_get(json, "cards") : json;
    for (size_t i = 0; i < json_array_size(cards); i++)
        if (!is_flat_card(json_array_get(cards, i)))
            return NULL;
    return json_array_size(cards) > 0 ? cards : NULL;
}

static bool convert_json(struct table_file *file, enum table_use use, struct error *err)
{
    json_t *rows = use == TABLE_CARDS ? find_flat_cards(file->json) : NULL;
    file->kind = TABLE_JSON;
    if (use != TABLE_CARDS &&
        !json_rows_unwrap(file->name, file->json, &rows, &file->left_out, err))
        return false;
    if (!rows)
        return true;
    file->has_header = json_is_object(json_array_get(rows, 0));
    const bool ok = json_rows_convert(file->name, rows, use != TABLE_LIST, &file->table, err);
    g_clear_pointer(&file->json, json_decref);
    return ok;
}

static bool convert_markdown(struct table_file *file, struct notes *notes, struct error *err)
{
    const char *text = file->text->str;
    const bool is_named_so = is_named(file, "md") || is_named(file, "markdown");
    const bool is_named_yaml = is_named(file, "yaml") || is_named(file, "yml");
    if (yaml_is_so(text, is_named_yaml ? YAML_NAMED_SO
                         : is_named_so ? YAML_NAMED_MARKDOWN
                                       : YAML_NAMED_OTHERWISE))
        return foreign_refuse(file->name, N_("YAML"), err);
    const enum markdown_content content =
        markdown_convert(file->name, is_named_so, text, &file->table, notes);
    file->kind = content == MARKDOWN_NONE ? TABLE_TEXT : TABLE_MARKDOWN;
    file->has_header = content == MARKDOWN_TABLE;
    return true;
}

/* Fills the table and sets the kind, unless the text is plain. */
static bool convert_text(struct table_file *file, struct table_options options, struct notes *notes,
                         struct error *err)
{
    const char *text = file->text->str;
    drop_fences(file->text);
    if (!foreign_check_text(file->name, text, err) ||
        !json_rows_parse(file->name, is_named(file, "json"), text, &file->json, err))
        return false;
    if (file->json)
        return convert_json(file, options.use, err);
    if (options.use == TABLE_CARDS)
        return true;
    if (is_named(file, "m3u") || is_named(file, "m3u8") || playlist_begins(text)) {
        file->kind = TABLE_PLAYLIST;
        file->has_songs = options.use == TABLE_LIST && !options.separator &&
                          playlist_convert_songs(file->name, text, &file->table);
        if (!file->has_songs)
            playlist_convert(text, &file->table);
    } else if (anki_begins(text)) {
        const struct anki_header header =
            anki_convert(file->name, text, options.separator, &file->table, &file->left_out);
        file->kind = TABLE_ANKI;
        file->has_header = header.has_names;
        file->skipped = (uint32_t)header.lines;
    } else {
        return convert_markdown(file, notes, err);
    }
    return true;
}

static void cut_text(struct table_file *file, struct table_options options)
{
    const char declared = separator_declared(file->text->str);
    file->start = options.separator ? csv_begin(file->text->str, 1, options.separator)
                                    : (struct csv){file->text->str, 1, .separator = declared};
    csv_skip_lines(&file->start, options.skip + (declared ? 1U : 0U));
    if (!file->start.separator) {
        const struct separator found = separator_find(file->start.at);
        file->start.separator = found.mark;
        file->like_prose = found.like_prose;
    }
    file->rest = file->start;
    csv_cut(&file->rest, options.use == TABLE_CARDS ? LIMIT_SAMPLE_ROWS : SIZE_MAX, &file->table);
}

static bool convert(struct table_file *file, const char *bytes, size_t size,
                    struct table_options options, struct notes *notes, struct error *err)
{
    if (xlsx_is_archive(bytes, size)) {
        /* Hiding a card's row does not take the card out of the hall. */
        const bool of_cards = options.use == TABLE_CARDS;
        const struct xlsx_options how = {of_cards ? LIMIT_XLSX_TEXT : LIMIT_TEXT_FILE, of_cards};
        file->kind = TABLE_WORKBOOK;
        file->sheets.wanted = options.sheet;
        return xlsx_convert(file->name, bytes, size, how, &file->table, &file->sheets,
                            &file->left_out, err);
    }
    if (options.sheet)
        notes_add(notes, CODE_ASSUMED, _("%s is no workbook, so {--sheet} makes no difference"),
                  file->name);
    file->text = g_string_sized_new(size);
    return foreign_check_bytes(file->name, bytes, size, err) &&
           text_file_decode_as(file->name, bytes, size, options.encoding, file->text, err) &&
           (options.use == TABLE_LINES || convert_text(file, options, notes, err));
}

/* Cuts the items of a list that has no columns, such as a playlist's "Artist - Title". */
static void cut_items(struct table_file *file, const char *separator, struct notes *notes)
{
    bool has_cells = file->kind == TABLE_WORKBOOK || file->json;
    for (size_t i = 0; i < file->table.rows->len; i++)
        has_cells |= table_row(&file->table, i)->end > 1;
    if (has_cells) {
        notes_add(notes, CODE_ASSUMED,
                  _("%s has cells of its own, so {--separator} makes no difference"), file->name);
        return;
    }
    struct table cut = table_new();
    for (size_t i = 0; i < file->table.rows->len; i++) {
        const struct table_row *row = table_row(&file->table, i);
        g_autofree char *item = g_strdelimit(g_strdup(table_cell(row, 0)), "\n", ' ');
        struct csv csv = csv_begin(item, row->line, separator);
        csv_cut(&csv, SIZE_MAX, &cut);
    }
    table_free(&file->table);
    file->table = cut;
}

static void drop_comments(struct table_file *file)
{
    const struct comments comments = comments_drop(&file->table);
    file->has_comments = true;
    file->skipped += (uint32_t)comments.above;
    if (comments.count > 0)
        notes_add(
            &file->left_out, CODE_ASSUMED,
            ngettext("%s: leaving out %zu comment, which begins with \"# \": line %zu",
                     "%s: leaving out %zu comments, which begin with \"# \", the first at line %zu",
                     comments.count),
            file->name, comments.count, comments.first_line);
}

static bool check_separator(const struct table_file *file, const char *separator, const char *given,
                            struct error *err)
{
    return !separator || file->kind != TABLE_TEXT || strstr(file->text->str, separator) ||
           error_set(
               err, CODE_NOT_FOUND,
               _("%s has no \"%.40s\" between its cells; correct {--separator}, or leave it out"),
               file->name, given);
}

bool table_file_read(struct table_file *file, const char *bytes, size_t size,
                     struct table_options options, struct notes *notes, struct error *err)
{
    const char *given = options.separator;
    file->table = table_new();
    if (given && (!*given || strchr(given, '\n') || !g_utf8_validate(given, -1, NULL)))
        return error_set(err, CODE_BAD_VALUE,
                         _("{--separator} takes the text that stands between the cells of a line, "
                           "or the word tab"));
    options.separator = given ? separator_named(given) : NULL;
    if (!convert(file, bytes, size, options, notes, err) ||
        !check_separator(file, options.separator, given, err))
        return false;
    if (file->kind == TABLE_TEXT) {
        cut_text(file, options);
    } else if (options.skip > file->skipped) {
        g_ptr_array_remove_range(file->table.rows, 0,
                                 MIN(options.skip - file->skipped, file->table.rows->len));
        file->has_header = false;
    }
    file->skipped = MAX(file->skipped, options.skip);
    if (given && file->kind != TABLE_TEXT && file->kind != TABLE_ANKI)
        cut_items(file, options.separator, notes);
    if (options.use != TABLE_CARDS && options.use != TABLE_LINES &&
        (file->kind == TABLE_TEXT || file->kind == TABLE_ANKI || file->kind == TABLE_WORKBOOK))
        drop_comments(file);
    return true;
}

bool table_file_read_more(struct table_file *file)
{
    g_ptr_array_set_size(file->table.rows, 0);
    if (file->kind == TABLE_TEXT)
        csv_cut(&file->rest, LIMIT_SAMPLE_ROWS, &file->table);
    return file->table.rows->len > 0;
}

void table_file_keep_lines(struct table_file *file)
{
    if (file->kind != TABLE_TEXT)
        return;
    g_ptr_array_set_size(file->table.rows, 0);
    csv_cut_lines(file->start, is_named(file, "csv"), &file->table);
    if (file->has_comments)
        comments_drop(&file->table);
}

const char *table_file_take(struct table_file *file, const struct table_row *row, size_t column)
{
    const enum oddity oddity = odd_cells_find(&file->table, row->line, column);
    if (oddity != ODDITY_NONE &&
        (!file->oddity || (oddity > ODDITY_GUESSED && error_is(file->oddity, CODE_ASSUMED)))) {
        file->oddity = file->oddity ? file->oddity : g_new0(struct error, 1);
        odd_cells_explain(file->name, file->kind == TABLE_WORKBOOK, &file->table, row, column,
                          file->oddity);
    }
    return table_cell(row, column);
}

bool table_file_finish(const struct table_file *file, bool ok, struct notes *notes,
                       struct error *err)
{
    if (file->oddity && !error_is(file->oddity, CODE_ASSUMED)) {
        *err = *file->oddity;
        return false;
    }
    for (size_t i = 0; i < file->left_out.count; i++) {
        if (ok)
            notes_copy(notes, &file->left_out.of[i]);
        else if (error_is(err, CODE_TOO_FEW) || error_is(err, CODE_NOT_FOUND) ||
                 error_is(err, CODE_BAD_LIST) || error_is(err, CODE_MISSING))
            error_reword(err, "%s; %s", err->text, file->left_out.of[i].text);
    }
    if (file->oddity && ok)
        notes_copy(notes, NOTE_OF(file->oddity));
    const struct xlsx_sheets *sheets = &file->sheets;
    if (!sheets->read || sheets->wanted || !sheets->names[1])
        return ok;
    if (ok)
        notes_add(notes, CODE_ASSUMED,
                  _("%s: using its first sheet, \"%.40s\"; {--sheet} chooses another"), file->name,
                  sheets->read);
    else
        error_reword(err,
                     _("%s; only the first sheet, \"%.40s\", is read; {--sheet} chooses another"),
                     err->text, sheets->read);
    return ok;
}

void table_file_free(struct table_file *file)
{
    table_free(&file->table);
    if (file->text)
        g_string_free(file->text, true);
    json_decref(file->json);
    notes_free(&file->left_out);
    g_free(file->oddity);
    g_strfreev(file->sheets.names);
}
