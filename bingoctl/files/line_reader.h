/* The lines of a text stream of any length, in constant memory and without copying. */
#pragma once

#include <glib.h>
#include <stdio.h>

#include "common/util/error.h"

struct line_reader {
    FILE *stream;
    const char *name;
    GString *bytes;
    size_t at;
    bool drained; /* nothing more comes from the stream */

    /* The current line, without white space at its ends; NULL past the last. */
    char *line;
    size_t length;
    size_t number;
    bool unfinished; /* no line end followed it */
};

/* Starts at the first line that is not empty. A stream with a byte order mark, or with \r alone for
 * its line ends, is read whole and decoded. Any other is passed on as it is. */
bool line_reader_open(struct line_reader *reader, FILE *stream, const char *name,
                      struct error *err);

/* Moves to the next line that is not empty. Fails on a read error or an endless line. */
bool line_reader_next(struct line_reader *reader, struct error *err);

/* Leaves the stream open. */
void line_reader_free(struct line_reader *reader);
