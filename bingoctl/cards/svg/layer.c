#include "bingoctl/cards/svg/layer.h"

#include <glib.h>

/* What is in defs is not drawn, but its gradients, styles and shapes still serve the rest. */
static void hide(const struct element *parent, size_t start, size_t end, struct edits *edits)
{
    g_autofree char *open = g_strdup_printf("<%.*sdefs>", element_prefix(parent), parent->name);
    g_autofree char *close = g_strdup_printf("</%.*sdefs>", element_prefix(parent), parent->name);
    edits_add(edits, start, start, open);
    edits_add(edits, end, end, close);
}

void layer_isolate(const struct document *document, int element, enum layer layer,
                   struct edits *edits)
{
    for (int i = element; i > 0; i = document->elements[i].parent) {
        const struct element *child = &document->elements[i];
        const struct element *parent = &document->elements[child->parent];
        if (layer == LAYER_UNDER)
            hide(parent, child->end, parent->content_end, edits);
        else
            hide(parent, parent->content, i == element ? child->end : child->start, edits);
    }
}
