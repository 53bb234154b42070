/* Reads the files that people bring, however they were saved. */
#pragma once

#include <glib.h>
#include <stdio.h>

#include "common/util/error.h"
#include "common/util/notes.h"

/* Opens a file that a user has named, for reading. */
FILE *file_open(const char *path, struct error *err);

/* Reads a file into an empty buffer. A file of more than limit bytes is refused at once. */
bool file_read(const char *path, size_t limit, GString *out, struct error *err);

/* The same for the rest of an open stream, whose start is in out and counts towards the limit.
 * name is for the error. */
bool file_read_stream(FILE *stream, const char *name, size_t limit, GString *out,
                      struct error *err);

#define TEXT_FILE_MARK "\xEF\xBB\xBF"
#define TEXT_FILE_GUESS "WINDOWS-1252"

/* The encoding of these bytes: that of their byte order mark, or else the named one, which may be
 * NULL, or else UTF-16, UTF-8 or the guess. */
const char *text_file_encoding(const char *bytes, size_t size, const char *named);

/* Appends bytes in that encoding to out, as UTF-8 with \n line ends and no byte order mark. Refuses
 * binary data. name is for the error. */
bool text_file_decode(const char *name, const char *bytes, size_t size, const char *encoding,
                      GString *out, struct error *err);

/* Adds a note if the encoding is only the guess, which the user can correct with --encoding. */
void text_file_note_guess(const char *name, const char *bytes, size_t size, const char *encoding,
                          struct notes *notes);

/* file_read and then text_file_decode. */
bool text_file_read(const char *path, size_t limit, GString *out, struct error *err);
