#include "bingoctl/cards/pdf/file.h"

#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <stdarg.h>

#define PACK_BYTES 32768 /* a reader inflates up to this much to get at one object */

/* A row of the cross-reference table has one byte for its kind, five for a file offset or a pack's
 * number, and two for the index within that pack. */
#define LAST_OFFSET ((UINT64_C(1) << 40) - 1)

enum row_kind {
    ROW_FREE,
    ROW_IN_FILE,
    ROW_IN_PACK,
};

static uint64_t row_of(enum row_kind kind, uint64_t place, unsigned within)
{
    return (uint64_t)kind << 56 | place << 16 | within;
}

__attribute__((format(printf, 2, 3))) static void print(struct pdf_file *file, const char *format,
                                                        ...)
{
    if (file->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    int size = vfprintf(file->stream, format, arguments);
    va_end(arguments);
    if (size < 0)
        file->failure = errno;
    else
        file->size += (uint64_t)size;
}

void pdf_file_begin(struct pdf_file *file, FILE *stream)
{
    *file = (struct pdf_file){.stream = stream,
                              .places = g_array_new(FALSE, TRUE, sizeof(uint64_t)),
                              .pack_list = g_string_new(NULL),
                              .pack_texts = g_string_new(NULL)};
    file->deflater = G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1));
    print(file, "%%PDF-1.5\n%%\xE2\xE3\xCF\xD3\n");
}

unsigned pdf_file_reserve(struct pdf_file *file)
{
    return g_array_set_size(file->places, file->places->len + 1)->len;
}

void pdf_file_write(struct pdf_file *file, unsigned number, const char *text, const void *data,
                    size_t size)
{
    if (!file->failure && file->size > LAST_OFFSET)
        file->failure = EFBIG;
    g_array_index(file->places, uint64_t, number - 1) = row_of(ROW_IN_FILE, file->size, 0);
    print(file, "%u 0 obj\n%s\n", number, text);
    if (data) {
        print(file, "stream\n");
        if (!file->failure && fwrite(data, 1, size, file->stream) != size)
            file->failure = errno;
        file->size += size;
        print(file, "\nendstream\n");
    }
    print(file, "endobj\n");
}

void pdf_file_deflate(struct pdf_file *file, unsigned number, const char *entries,
                      const GString *data)
{
    const size_t room = data->len + data->len / 8 + 64;
    g_autofree char *packed = g_malloc0(room);
    gsize read = 0;
    gsize size = 0;
    g_converter_reset(file->deflater);
    if (g_converter_convert(file->deflater, data->str, data->len, packed, room,
                            G_CONVERTER_INPUT_AT_END, &read, &size, NULL) != G_CONVERTER_FINISHED)
        file->failure = ENOMEM;
    g_autofree char *text = g_strdup_printf("<<%s/Filter/FlateDecode/Length %zu>>", entries, size);
    pdf_file_write(file, number, text, packed, size);
}

static void end_pack(struct pdf_file *file)
{
    if (!file->pack)
        return;
    g_autofree char *entries =
        g_strdup_printf("/Type/ObjStm/N %u/First %zu", file->pack_count, file->pack_list->len);
    g_string_append_len(file->pack_list, file->pack_texts->str, (gssize)file->pack_texts->len);
    pdf_file_deflate(file, file->pack, entries, file->pack_list);
    file->pack = file->pack_count = 0;
    g_string_truncate(file->pack_list, 0);
    g_string_truncate(file->pack_texts, 0);
}

void pdf_file_pack(struct pdf_file *file, unsigned number, const char *text)
{
    if (!file->pack)
        file->pack = pdf_file_reserve(file);
    g_array_index(file->places, uint64_t, number - 1) =
        row_of(ROW_IN_PACK, file->pack, file->pack_count++);
    g_string_append_printf(file->pack_list, "%u %zu ", number, file->pack_texts->len);
    g_string_append_printf(file->pack_texts, "%s\n", text);
    if (file->pack_texts->len >= PACK_BYTES)
        end_pack(file);
}

static void add_row(GString *table, uint64_t row)
{
    const uint64_t bytes = GUINT64_TO_BE(row);
    g_string_append_len(table, (const char *)&bytes, sizeof bytes);
}

void pdf_file_end(struct pdf_file *file, unsigned pages)
{
    char text[96];
    snprintf(text, sizeof text, "<</Type/Catalog/Pages %u 0 R>>", pages);
    const unsigned catalog = pdf_file_reserve(file);
    const unsigned info = pdf_file_reserve(file);
    end_pack(file);
    pdf_file_write(file, catalog, text, NULL, 0);
    pdf_file_write(file, info, "<</Creator(bingo " BINGO_VERSION ")>>", NULL, 0);

    const unsigned number = pdf_file_reserve(file);
    const uint64_t start = file->size;
    g_autoptr(GString) table = g_string_new(NULL);
    g_array_index(file->places, uint64_t, number - 1) = row_of(ROW_IN_FILE, start, 0);
    add_row(table, row_of(ROW_FREE, 0, UINT16_MAX));
    for (unsigned i = 0; i < file->places->len; i++)
        add_row(table, g_array_index(file->places, uint64_t, i));
    snprintf(text, sizeof text, "/Type/XRef/W[1 5 2]/Size %u/Root %u 0 R/Info %u 0 R",
             file->places->len + 1, catalog, info);
    pdf_file_deflate(file, number, text, table);
    print(file, "startxref\n%" PRIu64 "\n%%%%EOF\n", start);
}

void pdf_file_close(struct pdf_file *file)
{
    if (!file->stream)
        return;
    if (fclose(file->stream) != 0 && !file->failure)
        file->failure = errno;
    g_array_unref(file->places);
    g_clear_object(&file->deflater);
    g_string_free(file->pack_list, TRUE);
    g_string_free(file->pack_texts, TRUE);
    *file = (struct pdf_file){.failure = file->failure};
}
