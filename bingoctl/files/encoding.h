/* Bytes in a character encoding become UTF-8, and nothing is guessed. ICU reads the byte order
 * mark. GLib converts, through iconv, because stored programmes name encodings that ICU lacks. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The encoding that the byte order mark at the start of these bytes names; NULL without a mark. */
const char *encoding_of_mark(const char *bytes, size_t size);

bool encoding_is_known(const char *encoding);

/* Appends the bytes to out as UTF-8, with any byte order mark. Returns false if the encoding is
 * unknown or a byte is not valid in it; out then has the text that came before that byte. */
bool encoding_convert(const char *bytes, size_t size, const char *encoding, GString *out);

/* Helps a person to choose an encoding: the first few words that are not plain ASCII, as they read
 * in this one. NULL if the bytes are not text in it. The caller frees the result.
 * text is replaced by the whole of that reading. */
char *encoding_preview(const char *bytes, size_t size, const char *encoding, GString *text);
