#include "bingoctl/desk/deck/table.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/desk/deck/member.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/table/picture_cell.h"

static void add_cell(GString *out, const char *text, char end)
{
    g_autoptr(GString) quoted = g_string_new(text);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(out, "\"%s\"%c", quoted->str, end);
}

const char *deck_table_file(const json_t *holder)
{
    return member_text(holder, *member_text(holder, "clip") ? "clip" : "picture");
}

/* A file's name has a dot, which no emoji has. The caller frees the path. */
static char *file_of(const json_t *holder)
{
    const char *file = deck_table_file(holder);
    return g_strconcat(strchr(file, '.') ? "../" : "", file, NULL);
}

/* A picture without a name is called after its file, less the mark that the upload was given. The
 * caller frees it. */
static char *name_of(const json_t *row)
{
    const char *name = member_text(row, "name");
    const char *mark = strchr(member_text(row, "picture"), '~');

    return mark && !name[strspn(name, " ")] ? file_name_stem(mark + 1) : g_strdup(name);
}

static bool is_filled(const json_t *holder, const char *text_key)
{
    const char *text = member_text(holder, text_key);
    return text[strspn(text, " ")] || *deck_table_file(holder);
}

static bool has_clue(const json_t *row)
{
    const json_t *clues = json_object_get(row, "clues");
    for (size_t i = 0; i < json_array_size(clues); i++)
        if (is_filled(json_array_get(clues, i), "text"))
            return true;
    return false;
}

static void add_row(GString *out, const json_t *row)
{
    const json_t *clues = json_object_get(row, "clues");
    const bool needs_own_line = !has_clue(row) && is_filled(row, "name");
    g_autofree char *name = name_of(row);
    g_autofree char *picture = file_of(row);

    for (size_t i = 0; i < MAX(1, json_array_size(clues)); i++) {
        const json_t *clue = json_array_get(clues, i);
        if (!is_filled(clue, "text") && !(i == 0 && needs_own_line)) {
            g_string_append_c(out, '\n');
            continue;
        }
        g_autofree char *shown = file_of(clue);
        add_cell(out, name, ',');
        add_cell(out, picture, ',');
        add_cell(out, *shown ? shown : member_text(clue, "text"), ',');
        add_cell(out, member_text(clue, "start"), ',');
        add_cell(out, member_text(clue, "seconds"), '\n');
    }
}

static void add_sheet_cell(GString *out, const json_t *row, char end)
{
    g_autofree char *name = name_of(row);
    g_autofree char *picture = file_of(row);
    g_autoptr(GString) cell = g_string_new(*picture ? "" : name);

    if (*picture)
        picture_cell_write(cell, name, "", picture);
    add_cell(out, cell->str, end);
}

static void add_sheet(GString *out, const json_t *rows, const json_t *heads)
{
    const size_t width = json_array_size(heads);
    json_auto_t *columns = json_array();
    size_t height = 0;

    for (size_t x = 0; x < width; x++) {
        const char *head = json_string_value(json_array_get(heads, x));
        add_cell(out, head ? head : "", x + 1 < width ? ',' : '\n');
        json_array_append_new(columns, json_array());
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const size_t x = (size_t)json_integer_value(json_object_get(row, "head"));
        json_t *column = json_array_get(columns, MIN(x, width - 1));
        if (is_filled(row, "name"))
            json_array_append(column, row);
        height = MAX(height, json_array_size(column));
    }
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            add_sheet_cell(out, json_array_get(json_array_get(columns, x), y),
                           x + 1 < width ? ',' : '\n');
}

char *deck_table_text(const json_t *rows, const json_t *heads)
{
    GString *out = g_string_new(NULL);

    if (json_array_size(heads) > 0) {
        add_sheet(out, rows, heads);
    } else {
        g_string_append(out, "name,picture,clue,start,seconds\n");
        for (size_t i = 0; i < json_array_size(rows); i++)
            add_row(out, json_array_get(rows, i));
    }
    return g_string_free(out, FALSE);
}

json_t *deck_table_lines_without_row(const json_t *rows, const json_t *heads)
{
    json_int_t line = 1;
    json_t *lines = json_pack("[I]", line);

    for (size_t i = 0; json_array_size(heads) == 0 && i < json_array_size(rows); i++) {
        const size_t clues = json_array_size(json_object_get(json_array_get(rows, i), "clues"));
        line++;
        for (size_t clue = 1; clue < clues; clue++)
            json_array_append_new(lines, json_integer(++line));
    }
    return lines;
}

static json_t *without_cuts(const json_t *row)
{
    json_t *copy = json_deep_copy(row);
    json_t *clue;
    size_t i;

    json_array_foreach(json_object_get(copy, "clues"), i, clue) {
        json_object_del(clue, "start");
        json_object_del(clue, "seconds");
    }
    return copy;
}

json_t *deck_table_printed(const json_t *rows, size_t most)
{
    json_t *filled = json_array();

    for (size_t i = 0; i < json_array_size(rows) && json_array_size(filled) < most; i++) {
        json_t *row = json_array_get(rows, i);
        if (is_filled(row, "name") || has_clue(row))
            json_array_append_new(filled, without_cuts(row));
    }
    return filled;
}
