#include "bingoctl/files/line_reader.h"

#include <errno.h>
#include <string.h>

#include "bingoctl/files/encoding.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"

enum {
    READ_SIZE = 128 * KIB
};

static bool read_more(struct line_reader *reader, struct error *err)
{
    g_string_erase(reader->bytes, 0, (gssize)reader->at);
    reader->at = 0;
    if (reader->bytes->len > READ_SIZE)
        return error_set(err, CODE_TOO_LARGE, _("%s:%zu: this line is too long"), reader->name,
                         reader->number + 1);
    const size_t kept = reader->bytes->len;
    char *room = g_string_set_size(reader->bytes, kept + READ_SIZE)->str + kept;
    g_string_truncate(reader->bytes, kept + fread(room, 1, READ_SIZE, reader->stream));
    reader->drained = feof(reader->stream);
    return !ferror(reader->stream) ||
           error_set(err, CODE_UNREADABLE, _("cannot read %s: %s"), reader->name, strerror(errno));
}

static bool decode_all(struct line_reader *reader, struct error *err)
{
    g_autoptr(GString) raw = reader->bytes;
    reader->bytes = g_string_new(NULL);
    reader->drained = true;
    return file_read_stream(reader->stream, reader->name, LIMIT_CSV_FILE, raw, err) &&
           text_file_decode(reader->name, raw->str, raw->len, reader->bytes, err);
}

bool line_reader_open(struct line_reader *reader, FILE *stream, const char *name, struct error *err)
{
    *reader = (struct line_reader){.stream = stream, .name = name, .bytes = g_string_new(NULL)};
    if (!read_more(reader, err))
        return false;
    const char *start = reader->bytes->str;
    const bool plain = !encoding_of_mark(start, reader->bytes->len) && strchr(start, '\n');
    return (plain || decode_all(reader, err)) && line_reader_next(reader, err);
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static void take_line(struct line_reader *reader, char *start, char *end)
{
    while (start < end && is_blank(*start))
        start++;
    while (start < end && is_blank(end[-1]))
        end--;
    *end = '\0';
    reader->line = start;
    reader->length = (size_t)(end - start);
    reader->number++;
}

bool line_reader_next(struct line_reader *reader, struct error *err)
{
    reader->length = 0;
    while (reader->length == 0) {
        char *start = reader->bytes->str + reader->at;
        const size_t left = reader->bytes->len - reader->at;
        char *end = memchr(start, '\n', left);
        if (!end && !reader->drained) {
            if (!read_more(reader, err))
                return false;
        } else if (left == 0) {
            reader->line = NULL;
            break;
        } else {
            reader->unfinished = !end;
            reader->at += end ? (size_t)(end - start) + 1 : left;
            take_line(reader, start, end ? end : start + left);
        }
    }
    return true;
}

void line_reader_free(struct line_reader *reader)
{
    if (reader->bytes)
        g_string_free(reader->bytes, TRUE);
}
