/* Writes the outer structure of a PDF file: numbered objects, and the cross-reference table that
 * says where they are. libqpdf's writer is not used, because it holds every page in memory. */
#pragma once

#include <gio/gio.h>
#include <glib.h>
#include <stdint.h>
#include <stdio.h>

struct pdf_file {
    FILE *stream;
    int failure; /* the errno of the first write that failed, after which nothing is written */
    uint64_t size;
    GArray *places; /* of object n at n - 1, as its row in the table */
    GConverter *deflater;

    unsigned pack; /* the stream that small objects are being gathered for, or 0 */
    unsigned pack_count;
    GString *pack_list; /* their numbers and offsets */
    GString *pack_texts;
};

void pdf_file_begin(struct pdf_file *file, FILE *stream);

/* Reserves an object's number, so that others can refer to it at once. The object must be written
 * later. */
unsigned pdf_file_reserve(struct pdf_file *file);

/* Writes an object. With data, text is the dictionary of a stream of so many bytes. */
void pdf_file_write(struct pdf_file *file, unsigned number, const char *text, const void *data,
                    size_t size);

/* Writes a stream, compressed. entries are those of its dictionary, if it needs any. */
void pdf_file_deflate(struct pdf_file *file, unsigned number, const char *entries,
                      const GString *data);

/* Writes an object that is not a stream into a pack (an object stream), where it is compressed
 * together with others. */
void pdf_file_pack(struct pdf_file *file, unsigned number, const char *text);

/* Writes the catalog of that page tree, and the table. */
void pdf_file_end(struct pdf_file *file, unsigned pages);

/* Closes the stream, if it is still open. */
void pdf_file_close(struct pdf_file *file);
