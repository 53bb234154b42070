#include "bingoctl/cards/svg/shadow.h"

#include <string.h>

#include "bingoctl/cards/svg/markup.h"

static void add_attribute(const struct document *document, const struct element *element,
                          const char *name, const char *usual, GString *out)
{
    const char *value = element_attribute(element, name);
    markup_attribute(document, name, value ? value : usual, out);
}

static void spell_out(const struct document *document, const struct element *shadow, GString *out)
{
    static const char *const not_for_flood[] = {"in", "result", NULL};
    g_string_append(out, "<feOffset dx='0' result='bingo-source'");
    add_attribute(document, shadow, "in", NULL, out);
    g_string_append(out, "/><feGaussianBlur");
    add_attribute(document, shadow, "stdDeviation", "2", out);
    g_string_append(out, "/><feOffset result='bingo-shadow'");
    add_attribute(document, shadow, "dx", "2", out);
    add_attribute(document, shadow, "dy", "2", out);
    g_string_append(out, "/><feFlood");
    markup_attributes(document, shadow, not_for_flood, out);
    g_string_append(out, "/><feComposite in2='bingo-shadow' operator='in'/><feMerge");
    add_attribute(document, shadow, "result", NULL, out);
    g_string_append(out, "><feMergeNode/><feMergeNode in='bingo-source'/></feMerge>");
}

bool shadow_spell_out(const GString *svg, GString *out)
{
    if (!strstr(svg->str, "<feDropShadow"))
        return false;
    struct document document;
    struct edits edits = {0};
    bool ok = document_parse(&document, "", svg->str, svg->len, ERROR_IGNORED);
    for (int i = 0; ok && i < document.element_count; i++) {
        const struct element *element = &document.elements[i];
        if (!element_is(element, "feDropShadow"))
            continue;
        g_autoptr(GString) steps = g_string_new(NULL);
        spell_out(&document, element, steps);
        edits_add(&edits, element->start, element->end, steps->str);
    }
    if (ok)
        edits_finish(&edits, &document, out);
    document_free(&document);
    return ok;
}
