#include "bingoctl/cards/layout/stated.h"

#include <glib.h>

#include "bingoctl/cards/layout/placement.h"
#include "common/util/i18n.h"

#define NAME "bingo-cell"

/* Editors keep an object's name in different attributes. That of a layer or group counts too. */
static bool is_named(const struct document *document, const struct element *element)
{
    static const char *const attributes[] = {"id", "class", "inkscape:label", "data-name"};
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        const char *name = element_attribute(element, attributes[i]);
        if (name && g_ascii_strncasecmp(name, NAME, sizeof NAME - 1) == 0)
            return true;
    }
    return element->parent > 0 && is_named(document, &document->elements[element->parent]);
}

/* Returns whether any field stands in it. */
static bool apply(struct layout *layout, const struct element *rect)
{
    const struct point corner = {element_number(rect, "x"), element_number(rect, "y")};
    const struct box box = {corner.x, corner.y, corner.x + element_number(rect, "width"),
                            corner.y + element_number(rect, "height")};
    cairo_matrix_t to_page;
    bool used = false;
    if (!excerpt_find_matrix(&layout->template->document, rect, layout->page, &to_page))
        return false;
    for (struct slot *slot = layout->slots; slot < layout->slots + layout->slot_count; slot++) {
        if (!(slot->pitch.x > 0))
            continue;
        cairo_matrix_t to_slot;
        cairo_matrix_multiply(&to_slot, &to_page, &slot->measure.from_page);
        const struct box cell = box_through(&to_slot, box);
        const struct point at = point_through(&slot->measure.from_page, placement_of(layout, slot));
        if (box_is_empty(cell) || !box_contains(cell, box_around(at, 0, 0)))
            continue;
        used = true;
        if (slot->source != CELL_STATED || box_area(cell) < box_area(slot->cell))
            slot->cell = cell;
        slot->source = CELL_STATED;
    }
    return used;
}

void stated_cells_apply(struct layout *layout)
{
    const struct document *document = &layout->template->document;
    unsigned unused = 0;
    for (int i = 0, count = 0; i < document->element_count && count < LIMIT_TEMPLATE_FIELDS; i++) {
        const struct element *element = &document->elements[i];
        if (!element_is(element, "rect") || !is_named(document, element))
            continue;
        count++;
        if (!apply(layout, element) && !unused)
            unused = element->line;
    }
    if (unused)
        notes_add(layout->notes, CODE_NO_EFFECT,
                  _("warning: %s:%u: no field stands in this bingo-cell rectangle; move it over "
                    "the middle of one"),
                  layout->template->name, unused);
}
