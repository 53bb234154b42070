#include "bingoctl/cli/output.h"

#include <glib.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    LINE_WIDTH = 79
};

static struct {
    enum output_form form;
    json_t *result;       /* not printed yet */
    struct notes pending; /* for the next object */
    bool runs_on;         /* after its result, so no object will come to take its notes */
} json;

static void print_aside(const char *prefix, const char *line)
{
    fflush(stdout);
    fprintf(stderr, "%s%s\n", prefix, line);
}

json_t *output_note_json(const struct note *note)
{
    return json_pack("{ss ss* ss}", "code", note->code, "field", *note->field ? note->field : NULL,
                     "text", note->text);
}

static void print_object(json_t *object)
{
    json_t *notes = json.pending.count > 0 ? json_array() : NULL;
    /* The caller may still hold the object, and must not find the notes in it. */
    json_t *whole = notes ? json_copy(object) : json_incref(object);

    for (size_t i = 0; i < json.pending.count; i++)
        json_array_append_new(notes, output_note_json(&json.pending.of[i]));
    if (notes)
        json_object_set_new(whole, "notes", notes);
    notes_free(&json.pending);
    json_dumpf(whole, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    putchar('\n');
    fflush(stdout);
    json_decref(whole);
    json_decref(object);
}

static void print_result(void)
{
    if (json.result)
        print_object(g_steal_pointer(&json.result));
}

void output_flush(void)
{
    print_result();
    json.runs_on = true;
}

void output_json(json_t *value)
{
    print_result();
    json.result = value;
    if (json.form != OUTPUT_OBJECT)
        print_result();
}

static void add_failure(const struct error *err)
{
    if (!json.result)
        json.result = json_pack("{ss*}", "event", json.form == OUTPUT_EVENTS ? "error" : NULL);
    json_object_set_new(json.result, "error", output_note_json(NOTE_OF(err)));
}

void output_begin(enum output_form form)
{
    json.form = form;
}

void output_end(const struct error *failure)
{
    if (failure && json.form != OUTPUT_TEXT)
        add_failure(failure);
    print_result();
    notes_free(&json.pending);
}

void output_refusal(const struct error *err)
{
    output_error("%s", err->text);
    if (json.form == OUTPUT_EVENTS)
        output_end(err);
}

static void keep_for_json(const struct note *note)
{
    if (json.form != OUTPUT_TEXT && !json.runs_on)
        notes_copy(&json.pending, note);
}

static const char *note_prefix(void)
{
    return isatty(STDERR_FILENO) ? _("Note: ") : "bingoctl: ";
}

void output_pass_on(const struct note *note)
{
    print_aside(note_prefix(), note->text);
    keep_for_json(note);
}

void output_mistake(const struct note *note)
{
    output_error("%s", note->text);
    keep_for_json(note);
}

void output_notes(struct notes *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        output_pass_on(&notes->of[i]);
    notes_free(notes);
}

void output_note(enum code code, const char *format, ...)
{
    struct notes one = {0};
    va_list values;
    va_start(values, format);
    notes_add_list(&one, code, format, values);
    va_end(values);
    output_notes(&one);
}

__attribute__((format(printf, 2, 0))) static void print_worded(const char *prefix,
                                                               const char *format, va_list values)
{
    g_autofree char *line = wording_format(format, values).text;
    print_aside(prefix, line);
}

void output_error(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_worded("bingoctl: ", format, values);
    va_end(values);
}

void output_waiting(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_worded(note_prefix(), format, values);
    va_end(values);
}

void output_remark(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_worded("", format, values);
    va_end(values);
}

void output_wrapped(const char *text, int column)
{
    while (*text) {
        const size_t fits = text_fit(text, LINE_WIDTH - column);
        size_t length = strcspn(text, "\n");
        if (length > fits) {
            const char *space = memrchr(text, ' ', fits + 1);
            length = space ? (size_t)(space - text) : strcspn(text, " \n");
        }
        printf("%.*s", (int)length, text);
        text += length + (text[length] != '\0');
        if (*text)
            printf("\n%*s", column, "");
    }
    putchar('\n');
}

void output_padded(const char *text, int columns)
{
    const int spare = columns - text_width(text);
    printf("%s%*s", text, spare > 0 ? spare : 0, "");
}

bool output_has_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

const char *output_style(enum style style)
{
    static const char *const sequences[] = {
        [STYLE_PLAIN] = "\033[0m",     [STYLE_BOLD] = "\033[0;1m",
        [STYLE_FAINT] = "\033[0;2m",   [STYLE_MARKED] = "\033[0;1;36m",
        [STYLE_GOOD] = "\033[0;1;32m", [STYLE_BAD] = "\033[0;1;31m",
        [STYLE_NEW] = "\033[0;1;33m",
    };
    return output_has_color() ? sequences[style] : "";
}

void output_line(enum style style, const char *format, ...)
{
    va_list values;
    fputs(output_style(style), stdout);
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    puts(output_style(STYLE_PLAIN));
}

int output_columns(void)
{
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : INT_MAX;
}
