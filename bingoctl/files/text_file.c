#include "bingoctl/files/text_file.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#include "bingoctl/files/confinement.h"
#include "common/util/i18n.h"

enum {
    READ_SIZE = 64 * KIB,
    DOS_END_OF_FILE = 0x1A,
};

static bool too_large(const char *name, size_t limit, struct error *err)
{
    return error_set(err, CODE_TOO_LARGE,
                     _("%s is too large: the limit for such a file is %zu MiB"), name, limit / MIB);
}

bool file_read_stream(FILE *stream, const char *name, size_t limit, GString *out, struct error *err)
{
    while (!feof(stream)) {
        char piece[READ_SIZE];
        g_string_append_len(out, piece, (gssize)fread(piece, 1, sizeof piece, stream));
        if (ferror(stream))
            return error_set(err, CODE_UNREADABLE, _("cannot read %s: %s"), name, strerror(errno));
        if (out->len > limit)
            return too_large(name, limit, err);
    }
    return true;
}

FILE *file_open(const char *path, struct error *err)
{
    if (!confinement_check(path, err))
        return NULL;
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        error_format(err, CODE_UNREADABLE, _("cannot read %s: %s"), path, strerror(errno));
    return stream;
}

bool file_read(const char *path, size_t limit, GString *out, struct error *err)
{
    struct stat status;
    FILE *stream = file_open(path, err);

    if (!stream)
        return false;
    const bool ok = fstat(fileno(stream), &status) == 0 && (size_t)status.st_size > limit
                        ? too_large(path, limit, err)
                        : file_read_stream(stream, path, limit, out, err);
    fclose(stream);
    return ok;
}

const char *text_file_encoding(const char *bytes, size_t size, const char *named)
{
    const char *zero = memrchr(bytes, '\0', size);
    const char *end;

    if (size >= 3 && memcmp(bytes, TEXT_FILE_MARK, 3) == 0)
        return "UTF-8";
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return *bytes == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    if (named)
        return named;
    if (zero)
        return (zero - bytes) % 2 ? "UTF-16LE" : "UTF-16BE";
    /* A file that has begun as UTF-8 is damaged further on, and must not be misread in silence. */
    const bool valid = g_utf8_validate_len(bytes, size, &end);
    return valid || g_utf8_strlen(bytes, end - bytes) < end - bytes ? "UTF-8" : TEXT_FILE_GUESS;
}

/* Tabs, line ends, page breaks and escapes occur in text; the other control codes do not. */
static bool is_binary(char c)
{
    return (unsigned char)c < ' ' && !(c >= '\t' && c <= '\r') && c != '\033';
}

/* Returns the number of the last line, or 0 if this is no text. */
static size_t add_lines(GString *out, const char *text, size_t size)
{
    const size_t before = out->len;
    char *to = g_string_set_size(out, before + size)->str + before;
    size_t line = 1;

    size -= size > 0 && text[size - 1] == DOS_END_OF_FILE;
    for (size_t at = g_str_has_prefix(text, TEXT_FILE_MARK) ? 3 : 0; at < size; at++) {
        if (is_binary(text[at])) {
            g_string_truncate(out, before);
            return 0;
        }
        at += text[at] == '\r' && text[at + 1] == '\n';
        *to = text[at] == '\r' ? '\n' : text[at];
        line += *to++ == '\n';
    }
    g_string_truncate(out, (size_t)(to - out->str));
    return line;
}

bool text_file_decode(const char *name, const char *bytes, size_t size, const char *encoding,
                      GString *out, struct error *err)
{
    g_autoptr(GError) fault = NULL;
    gsize good = 0;
    gsize length = 0;

    encoding = text_file_encoding(bytes, size, encoding);
    g_autofree char *text =
        g_convert(bytes, (gssize)size, "UTF-8", encoding, &good, &length, &fault);
    if (fault && fault->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE)
        return error_set(err, CODE_NOT_FOUND,
                         _("there is no encoding called \"%.40s\"; 'iconv -l' lists them"),
                         encoding);
    /* What comes before a fault tells on which line it is. */
    if (!text)
        text = g_convert(bytes, (gssize)good, "UTF-8", encoding, NULL, &length, NULL);
    const size_t line = text ? add_lines(out, text, length) : 0;
    if (line == 0)
        return error_set(err, CODE_BAD_FILE,
                         _("%s is not a text file; save it as plain text or CSV"), name);
    return good == size ||
           error_set(err, CODE_BAD_ENCODING,
                     _("%s:%zu: a character is damaged; retype it and save the file as UTF-8"),
                     name, line);
}

void text_file_note_guess(const char *name, const char *bytes, size_t size, const char *encoding,
                          struct notes *notes)
{
    if (!encoding && strcmp(text_file_encoding(bytes, size, NULL), TEXT_FILE_GUESS) == 0)
        notes_add(
            notes, CODE_ASSUMED,
            _("%s was read as Windows-1252; if its letters come out wrong, add {--encoding NAME}"),
            name);
}

bool text_file_read(const char *path, size_t limit, GString *out, struct error *err)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    return file_read(path, limit, bytes, err) &&
           text_file_decode(path, bytes->str, bytes->len, NULL, out, err);
}
