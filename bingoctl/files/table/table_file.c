#include "bingoctl/files/table/table_file.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/table/foreign.h"
#include "bingoctl/files/table/json_list.h"
#include "bingoctl/files/table/markdown.h"
#include "bingoctl/files/table/playlist.h"
#include "bingoctl/files/table/xlsx.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"

#define SPACE " \t\n"
#define FENCE "```"

static void take_table(struct table_file *file, struct tabbed *table)
{
    g_string_free(file->text, TRUE);
    file->text = table->text;
    file->separator = '\t';
    table->text = g_string_new(NULL);
}

/* The last character that is not a space, of a text that has one. */
static char *last_of(const GString *text)
{
    char *last = text->str + text->len - 1;
    while (strchr(SPACE, *last))
        last--;
    return last;
}

/* What is copied from a chat or a README comes between two fences. Their lines become blank. */
static void drop_fences(GString *text)
{
    if (!g_str_has_prefix(text->str + strspn(text->str, SPACE), FENCE))
        return;
    char *first = text->str + strspn(text->str, SPACE);
    char *last = last_of(text) + 1 - strlen(FENCE);
    const size_t length = strcspn(first, "\n");
    if (last > first + length && g_str_has_prefix(last, FENCE)) {
        memset(first, ' ', length);
        memset(last, ' ', strlen(FENCE));
    }
}

/* Whether a text that does not parse was meant as JSON. A list may begin with "[intro]". */
static bool is_meant_as_json(const struct table_file *file, const char *start)
{
    const char *dot = strrchr(file->name, '.');
    const size_t length = strspn(start, "[{" SPACE);
    const bool wraps = start[1] == '\n' || start[length] == '"' ||
                       (start[1] == '[' && g_ascii_isdigit(start[length]));
    return (dot && g_ascii_strcasecmp(dot, ".json") == 0) ||
           (wraps && strchr("]}", *last_of(file->text)));
}

static const char *skip_comments(const char *text)
{
    for (text += strspn(text, SPACE); g_str_has_prefix(text, "//"); text += strspn(text, SPACE))
        text += strcspn(text, "\n");
    return text;
}

/* A list that was typed by hand often has a comma after its last item. */
static void drop_last_commas(char *text)
{
    bool quoted = false;
    for (char *c = text; *c; c++) {
        if (quoted && *c == '\\' && c[1])
            c++;
        else if (*c == '"')
            quoted = !quoted;
        if (quoted || *c != ',')
            continue;
        const char next = c[1 + strspn(c + 1, SPACE)];
        if (next == ']' || next == '}')
            *c = ' ';
    }
}

static bool read_json(struct table_file *file, struct error *err)
{
    const char *text = file->text->str;
    const char *start = skip_comments(text);
    size_t values = 0;
    int lines_above = 0;
    json_error_t fault;
    if (*start != '[' && *start != '{')
        return true;
    for (const char *c = text; *c; c++) {
        values += *c == ',' || *c == '[' || *c == '{';
        lines_above += c < start && *c == '\n';
    }
    if (values > LIMIT_JSON_VALUES)
        return error_set(err, CODE_TOO_LARGE,
                         _("%s has more than %d values, the limit for JSON; save it as CSV"),
                         file->name, LIMIT_JSON_VALUES);
    g_autofree char *strict = g_strdup(start);
    drop_last_commas(strict);
    file->json = json_loads(strict, JSON_REJECT_DUPLICATES, &fault);
    return file->json || !is_meant_as_json(file, start) ||
           error_set(err, CODE_BAD_FILE, _("%s:%d: this is not valid JSON (%s); correct it"),
                     file->name, lines_above + fault.line, fault.text);
}

bool table_file_read(struct table_file *file, const char *bytes, size_t size,
                     struct table_file_options options, struct notes *notes, struct error *err)
{
    file->is_workbook = xlsx_is_archive(bytes, size);
    if (file->is_workbook) {
        SCOPED(tabbed) table = {.text = g_string_new(NULL)};
        const bool ok =
            xlsx_convert(file->name, bytes, size, options.limit, &table, &file->sheet, notes, err);
        take_table(file, &table);
        return ok;
    }
    if (!foreign_check_bytes(file->name, bytes, size, err) ||
        !text_file_decode(file->name, bytes, size, options.encoding, file->text, err))
        return false;
    if (options.as_it_is)
        return true;
    drop_fences(file->text);
    return foreign_check_text(file->name, file->text->str, err) && read_json(file, err);
}

bool table_file_convert_list(struct table_file *file, bool columns, struct notes *notes,
                             struct error *err)
{
    SCOPED(tabbed) table = {.text = g_string_new(NULL)};
    const char *text = file->text->str;
    if (file->is_workbook)
        return true;
    if (file->json) {
        if (!json_list_convert(file->name, file->json, columns, &table, &file->has_header, err))
            return false;
    } else if (playlist_is_one(file->name, text)) {
        playlist_convert(text, &table);
    } else {
        const enum markdown_content content = markdown_convert(file->name, text, &table, notes);
        if (content == MARKDOWN_NONE)
            return true;
        file->has_header = content == MARKDOWN_TABLE;
    }
    file->untitled = true;
    take_table(file, &table);
    return true;
}

bool table_file_finish(const struct table_file *file, bool ok, struct notes *notes,
                       struct error *err)
{
    if (file->sheet && ok)
        notes_add(notes, CODE_ASSUMED, _("%s: using its first sheet, \"%.40s\""), file->name,
                  file->sheet);
    else if (file->sheet)
        error_reword(err, _("%s; only the first sheet, \"%.40s\", is read"), err->text,
                     file->sheet);
    return ok;
}

void table_file_free(struct table_file *file)
{
    g_string_free(file->text, TRUE);
    json_decref(file->json);
    g_free(file->sheet);
}
