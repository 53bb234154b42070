/* What every command shares in talking to its user. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

#include "common/util/notes.h"

/* What a command prints on stdout. */
enum output_form {
    OUTPUT_TEXT,
    OUTPUT_OBJECT, /* one JSON object */
    OUTPUT_EVENTS, /* a JSON object for each event */
};

/* main calls these around a command. failure is NULL unless it failed. */
void output_begin(enum output_form form);
void output_end(const struct error *failure);

/* Prints a note, warning or hint on stderr, without control characters. It begins with "Note: " on
 * a terminal, and otherwise with "bingoctl: ". */
void output_note(enum code code, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* A note of what is being waited for. It is left out of the JSON, where it would come too late. */
void output_waiting(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* output_note for one that is worded already, or a NOTE_OF(err). */
void output_pass_on(const struct note *note);

/* Passes on each note of a list, and empties the list. */
void output_notes(struct notes *notes);

/* Passes on one of several causes of the failure that follows, always after "bingoctl: ". */
void output_mistake(const struct note *note);

/* Says why something was not done, in a command that goes on. Among events it is an "error". */
void output_refusal(const struct error *err);

/* Prints a line on stderr after "bingoctl: ". */
void output_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A running commentary on stderr, which is no warning and is not in the JSON. */
void output_remark(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints a value on one line of stdout, and frees it. An event is printed at once. A result waits
 * for the command's end, so that any later notes and a failure can be part of it. */
void output_json(json_t *value);

/* Prints the result now, for a command that runs on after it. */
void output_flush(void);

/* {"code":…,"field":…,"text":…}, without a field if it has none. */
json_t *output_note_json(const struct note *note);

/* Prints text on stdout from the given column on, wrapped at spaces, and ends the line. Further
 * lines are indented to that column. */
void output_wrapped(const char *text, int column);

/* Prints text on stdout, and spaces up to so many columns. */
void output_padded(const char *text, int columns);

enum style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_FAINT,
    STYLE_MARKED,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_NEW,
};

/* Whether stdout is a terminal that wants colour. */
bool output_has_color(void);

/* The escape sequence that switches stdout to a style; "" without colour. */
const char *output_style(enum style style);

/* Prints a line on stdout in a style. */
void output_line(enum style style, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The width of the terminal that stdout is; INT_MAX if it is none. */
int output_columns(void);
