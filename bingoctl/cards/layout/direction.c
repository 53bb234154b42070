#include "bingoctl/cards/layout/direction.h"

#include <pango/pango.h>
#include <string.h>

/* Pango has deprecated the two functions used here, in favour of linking FriBidi directly. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
bool direction_is_leftward(const char *text)
{
    return !g_str_is_ascii(text) && pango_find_base_dir(text, -1) == PANGO_DIRECTION_RTL;
}

/* Whether all of it but spaces and accents is letters that run one way. */
static bool is_all(const char *text, PangoDirection way)
{
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar code = g_utf8_get_char(text);
        if (code != ' ' && !g_unichar_ismark(code) && pango_unichar_direction(code) != way)
            return false;
    }
    return true;
}
G_GNUC_END_IGNORE_DEPRECATIONS

bool direction_is_set(const struct document *document)
{
    const char *bytes = document->bytes->str;
    for (const char *at = bytes; (at = strstr(at, "direction"));) {
        at += strlen("direction");
        if (g_str_has_prefix(at + strspn(at, " :=\"'"), "rtl"))
            return true;
    }
    return false;
}

enum direction direction_of(const char *text, bool is_set)
{
    if (direction_is_leftward(text))
        return is_all(text, PANGO_DIRECTION_RTL) ? DIRECTION_ANY : DIRECTION_LEFTWARD;
    if (!is_set || text[strspn(text, "0123456789")] == '\0' || g_utf8_strlen(text, -1) == 1)
        return DIRECTION_ANY;
    return is_all(text, PANGO_DIRECTION_LTR) ? DIRECTION_ANY : DIRECTION_RIGHTWARD;
}

const char *direction_style(enum direction direction)
{
    static const char *const styles[] = {
        [DIRECTION_ANY] = "",
        [DIRECTION_RIGHTWARD] = "direction:ltr;unicode-bidi:embed;",
        [DIRECTION_LEFTWARD] = "direction:rtl;unicode-bidi:embed;",
    };
    return styles[direction];
}

void direction_embed(const struct document *document, enum direction direction, const char *text,
                     GString *out)
{
    if (direction != DIRECTION_ANY)
        g_string_append(out, direction == DIRECTION_LEFTWARD ? "&#x202B;" : "&#x202A;");
    markup_text(document, text, out);
    if (direction != DIRECTION_ANY)
        g_string_append(out, "&#x202C;");
}
