#include "bingoctl/cards/layout/wrap.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/lists/entries.h"
#include "common/util/text.h"

static bool is_ideograph(const char *text)
{
    return g_unichar_break_type(g_utf8_get_char(text)) == G_UNICODE_BREAK_IDEOGRAPHIC &&
           g_unichar_isalpha(g_utf8_get_char(text));
}

/* The first place after text's first character where a line may end. */
static const char *next_break(const char *text)
{
    for (;;) {
        const char *next = g_utf8_next_char(text);
        if (*next == '\0' || *next == ' ' || (is_ideograph(text) && is_ideograph(next)))
            return next;
        text = next;
    }
}

/* Playlists put a hyphen between artist and title. */
static const char *find_joint(const char *text)
{
    const char *joint = strstr(text, LIST_JOINT);
    return joint ? joint : strstr(text, " - ");
}

/* Fills lines up to a width in columns. Returns whether so many were enough. */
static bool fill(struct wrap *wrap, const char *text, int lines, int width)
{
    const char *joint = lines > 1 ? find_joint(text) : NULL;
    for (wrap->count = 0; *text && wrap->count < lines; wrap->count++) {
        const char *limit = text + text_fit(text, width);
        const char *end = next_break(text);
        while (*end && next_break(end) <= limit)
            end = next_break(end);
        if (joint && text < joint && end >= joint)
            end = strchr(joint + 1, ' ');
        g_strlcpy(wrap->lines[wrap->count].text, text, (size_t)(end - text) + 1);
        wrap->lines[wrap->count].ends_at_space = *end == ' ';
        text = end + (*end == ' ');
    }
    return *text == '\0';
}

void wrap_text(struct wrap *wrap, const char *text, int lines)
{
    int width = text_width(text) / lines;
    while (!fill(wrap, text, lines, width))
        width++;
}
