#include "bingoctl/cards/template/logo.h"

#include <glib.h>

static const struct element *find_holder(const struct document *document)
{
    for (int i = 1; i < document->element_count; i++)
        if (!document->elements[i].ignored &&
            g_strcmp0(element_attribute(&document->elements[i], "id"), "logo") == 0)
            return &document->elements[i];
    return NULL;
}

void logo_place(const struct document *document, const char *uri, struct edits *edits)
{
    static const char *const kept[] = {"x", "y", "width", "height", "transform"};
    const struct element *const end = document->elements + document->element_count;
    const struct element *holder = find_holder(document);
    const struct element *box = holder;
    while (box && box < end && box->start < holder->end && !element_is(box, "rect"))
        box++;
    if (!box || box == end || box->start >= holder->end)
        return;

    const int prefix = element_prefix(box);
    g_autoptr(GString) image = g_string_new(NULL);
    g_string_append_printf(image, "<%.*sg id=\"logo\"", prefix, box->name);
    if (holder != box)
        markup_attribute(document, "transform", element_attribute(holder, "transform"), image);
    g_string_append_printf(image, "><%.*simage", prefix, box->name);
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        markup_attribute(document, kept[i], element_attribute(box, kept[i]), image);
    g_string_append_printf(
        image, " xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"%s\"/></%.*sg>", uri,
        prefix, box->name);
    edits_add(edits, holder->start, holder->end, image->str);
}
