#include "tests/support/workbook.h"

#include <glib.h>
#include <zip.h>

#include "tests/support/test.h"

#define TYPES "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

static void add_part(zip_t *zip, const char *path, const char *start, const char *content,
                     const char *end)
{
    char *text = g_strconcat(start, content ? content : "", end, NULL);
    assert_true(zip_file_add(zip, path, zip_source_buffer(zip, text, strlen(text), true), 0) >= 0);
}

void workbook_pack(struct workbook parts, GString *out)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(source, ZIP_TRUNCATE, NULL);
    zip_source_keep(source);
    add_part(zip, "xl/worksheets/sheet7.xml", "<worksheet><sheetData>", parts.rows,
             "</sheetData></worksheet>");
    add_part(zip, "_rels/.rels", "<Relationships>",
             "<Relationship Id='a' Type='" TYPES "/officeDocument' Target='xl/workbook.xml'/>",
             "</Relationships>");
    add_part(zip, "xl/workbook.xml", "<workbook xmlns:r='" TYPES "'>",
             parts.sheets ? parts.sheets : "<sheets><sheet name='Data' r:id='data'/></sheets>",
             "</workbook>");
    add_part(zip, "xl/_rels/workbook.xml.rels", "<Relationships>",
             "<Relationship Id='data' Type='" TYPES "/worksheet' Target='worksheets/sheet7.xml'/>"
             "<Relationship Id='b' Type='" TYPES "/sharedStrings' Target='/xl/strings.xml'/>"
             "<Relationship Id='c' Type='" TYPES "/styles' Target='../xl/styles.xml'/>",
             "</Relationships>");
    add_part(zip, "xl/strings.xml", "<sst>", parts.strings, "</sst>");
    add_part(zip, "xl/styles.xml", "<styleSheet>", parts.styles, "</styleSheet>");
    assert_int_equal(zip_close(zip), 0);

    assert_int_equal(zip_source_open(source), 0);
    g_string_truncate(out, 0);
    char piece[BUFSIZ];
    for (zip_int64_t size; (size = zip_source_read(source, piece, sizeof piece)) > 0;)
        g_string_append_len(out, piece, size);
    zip_source_close(source);
    zip_source_free(source);
}

void workbook_of_csv(const char *csv, GString *out)
{
    g_auto(GStrv) lines = g_strsplit(csv, "\n", -1);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) strings = g_string_new(NULL);
    size_t count = 0;
    for (size_t line = 0; lines[line]; line++) {
        g_auto(GStrv) cells = g_strsplit(lines[line], ",", -1);
        g_string_append_printf(rows, "<row r='%zu'>", line + 1);
        for (char **cell = cells; *cell; cell++) {
            if (!(*cell)[strspn(*cell, "0123456789")]) {
                g_string_append_printf(rows, "<c><v>%s</v></c>", *cell);
            } else {
                g_string_append_printf(rows, "<c t='s'><v>%zu</v></c>", count++);
                g_string_append_printf(strings, "<si><t>%s</t></si>", *cell);
            }
        }
        g_string_append(rows, "</row>");
    }
    workbook_pack((struct workbook){rows->str, .strings = strings->str}, out);
}
