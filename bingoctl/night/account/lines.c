#include "bingoctl/night/account/lines.h"

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/output.h"
#include "common/util/text.h"

enum {
    WIDTH = 72
};

static void clear_line(void *data)
{
    struct line *line = data;
    g_free(line->text);
    g_free(line->amount);
}

struct lines lines_new(void)
{
    const struct lines lines = {g_array_new(false, false, sizeof(struct line)), ""};

    g_array_set_clear_func(lines.of, clear_line);
    return lines;
}

void lines_free(struct lines *lines)
{
    g_array_unref(lines->of);
}

void lines_add(struct lines *lines, enum line_kind kind, int64_t amount, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const struct line line = {kind, g_strdup_vprintf(format, values),
                              amount == NO_AMOUNT ? NULL
                                                  : g_strdup(MONEY(amount, lines->currency))};
    va_end(values);
    g_array_append_val(lines->of, line);
}

static void print_line(const struct line *line)
{
    const int indent = line->kind == LINE_DETAIL                              ? 4
                       : line->kind == LINE_PLAIN || line->kind == LINE_TOTAL ? 2
                                                                              : 0;

    printf("%s%s%*s", line->kind == LINE_HEADING ? "\n" : "",
           output_style(indent && line->kind != LINE_TOTAL ? STYLE_PLAIN : STYLE_BOLD), indent, "");
    if (line->amount) {
        output_padded(line->text, WIDTH - indent - text_width(line->amount) - 2);
        printf("  %s\n", line->amount);
    } else {
        output_wrapped(line->text, indent);
    }
    fputs(output_style(STYLE_PLAIN), stdout);
}

void lines_print(const struct lines *lines)
{
    for (guint i = 0; i < lines->of->len; i++)
        if (g_array_index(lines->of, struct line, i).kind != LINE_SIGNATURES)
            print_line(&g_array_index(lines->of, struct line, i));
}
