#include "common/util/notes.h"

#include <string.h>

void notes_add_list(struct notes *notes, enum code code, const char *format, va_list values)
{
    if (!notes)
        return;
    const struct worded worded = wording_format(format, values);
    struct note note = {.text = worded.text};

    g_strlcpy(note.code, code_name(code), sizeof note.code);
    memcpy(note.field, worded.field, sizeof note.field);
    if (worded.is_for_reader)
        notes_copy(notes, &note);
    g_free(worded.text);
}

void notes_add(struct notes *notes, enum code code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    notes_add_list(notes, code, format, values);
    va_end(values);
}

void notes_copy(struct notes *notes, const struct note *note)
{
    if (!notes)
        return;
    struct note copy = *note;
    copy.text = g_strdup(note->text);
    notes->of = g_renew(struct note, notes->of, notes->count + 1);
    notes->of[notes->count++] = copy;
}

const struct note *note_of_error(struct note *note, const struct error *err)
{
    memcpy(note->code, err->code, sizeof note->code);
    memcpy(note->field, err->field, sizeof note->field);
    note->text = (char *)err->text;
    return note;
}

void notes_free(struct notes *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        g_free(notes->of[i].text);
    g_free(notes->of);
    *notes = (struct notes){0};
}
