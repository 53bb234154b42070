#include "common/util/notes.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/util/text.h"

void notes_add(struct notes *notes, const char *format, ...)
{
    if (!notes)
        return;
    va_list values;
    va_start(values, format);
    char *line = g_strdup_vprintf(format, values);
    va_end(values);
    text_scrub(line);
    notes->lines = g_realloc_n(notes->lines, notes->count + 1, sizeof *notes->lines);
    notes->lines[notes->count++] = line;
}

void notes_free(struct notes *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        g_free(notes->lines[i]);
    g_free(notes->lines);
    *notes = (struct notes){0};
}
