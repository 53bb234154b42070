#include "bingoctl/cards/template/flowed.h"

#include <glib.h>

struct frame {
    double x; /* where lines are anchored */
    double y;
    const char *anchor;
};

/* The rectangle that an element of a flowRegion is or clones; or NULL. */
static const struct element *rectangle_of(const struct document *document,
                                          const struct element *element)
{
    const char *link = element_attribute(element, "xlink:href");
    link = link ? link : element_attribute(element, "href");
    if (element_is(element, "use") && link && *link == '#')
        element = document_find_id(document, link + 1);
    return element && element_is(element, "rect") ? element : NULL;
}

/* Flowed text is aligned by text-align, which some editors leave out. */
static const char *anchor_of(const struct element *element)
{
    if (element_has_style(element, "text-align", "center") ||
        element_has_style(element, "text-anchor", "middle"))
        return "middle";
    if (element_has_style(element, "text-align", "end") ||
        element_has_style(element, "text-align", "right") ||
        element_has_style(element, "text-anchor", "end"))
        return "end";
    return element_style(element, "text-align") || element_style(element, "text-anchor") ? "start"
                                                                                         : NULL;
}

static struct frame frame_of(const struct document *document, const struct field *field)
{
    struct frame frame = {0};
    for (int i = field->holder; i != NO_ELEMENT && !frame.anchor; i = document->elements[i].parent)
        frame.anchor = anchor_of(&document->elements[i]);
    frame.anchor = frame.anchor ? frame.anchor : "start";
    const double share = *frame.anchor == 'm' ? 0.5 : *frame.anchor == 'e';
    for (int i = field->text, end = document_end_of(document, i); i < end; i++) {
        const struct element *rect = rectangle_of(document, &document->elements[i]);
        if (!rect)
            continue;
        frame.x = element_number(rect, "x") + share * element_number(rect, "width");
        frame.y = element_number(rect, "y");
        break;
    }
    return frame;
}

static void rename_element(const struct document *document, const struct element *element,
                           const char *name, const char *attributes, struct edits *edits)
{
    static const char *const replaced[] = {"x", "y", "dy", "text-anchor", NULL};
    g_autoptr(GString) tag = g_string_new(NULL);
    g_string_append_printf(tag, "<%.*s%s%s", element_prefix(element), element->name, name,
                           attributes);
    markup_attributes(document, element, replaced, tag);
    g_string_append(tag, ">");
    edits_add(edits, element->start, element->content, tag->str);
    g_string_truncate(tag, 0);
    g_string_append_printf(tag, "</%.*s%s>", element_prefix(element), element->name, name);
    edits_add(edits, element->content_end, element->end, tag->str);
}

static void convert(const struct document *document, const struct field *field, struct edits *edits)
{
    const int root = field->text;
    struct frame frame = frame_of(document, field);
    char place[128];
    g_snprintf(place, sizeof place, " x=\"%g\" y=\"%g\" text-anchor=\"%s\"", frame.x, frame.y,
               frame.anchor);
    rename_element(document, &document->elements[root], "text", place, edits);

    double line_height = 1;
    for (int i = root + 1, end = document_end_of(document, root); i < end; i++) {
        const struct element *element = &document->elements[i];
        if (element_is(element, "flowPara")) {
            g_snprintf(place, sizeof place, " x=\"%g\" dy=\"%gem\"", frame.x, line_height);
            rename_element(document, element, "tspan", place, edits);
            line_height = 1.25;
        } else if (element_is(element, "flowSpan") || element_is(element, "flowDiv")) {
            rename_element(document, element, "tspan", "", edits);
        } else if (element_is(element, "flowRegion")) {
            edits_add(edits, element->start, element->end, "");
        }
    }
}

void flowed_convert(const struct document *document, const struct field *fields, size_t count,
                    struct edits *edits)
{
    for (size_t i = 0; i < count; i++)
        if (element_is(&document->elements[fields[i].text], "flowRoot") &&
            (i == 0 || fields[i].text != fields[i - 1].text))
            convert(document, &fields[i], edits);
}
