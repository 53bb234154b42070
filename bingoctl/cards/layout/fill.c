#include "bingoctl/cards/layout/fill.h"

#include <glib.h>

#include "common/deck/card_code.h"

/* Returns the order of the edit that holds the markup. */
static size_t replace_field(const struct layout *layout, const struct slot *slot,
                            const char *markup, struct edits *edits)
{
    const struct document *document = &layout->template->document;
    if (slot->is_placed)
        return field_replace_line(document, slot->field, markup, edits);
    if (layout->fit)
        field_unspace(document, slot->field, edits);
    return span_replace(document, slot->field->letters, markup, edits);
}

static void add_text(const struct layout *layout, const struct slot *slot, const struct card *card,
                     GString *out)
{
    const int ball = slot_ball(layout, slot, card);
    if (slot->field->kind == FIELD_NUMBER)
        g_string_append_printf(out, "%0*u", layout->info.pad_width,
                               slot_number(layout, slot, card));
    else if (slot->field->kind == FIELD_PAGE)
        g_string_append_printf(out, "%u/%d", card->number, layout->sheet_count);
    else if (slot->field->kind == FIELD_RUN)
        markup_text(&layout->template->document, layout->info.run, out);
    else if (ball != SLOT_BLANK)
        g_string_append(out, slot->markup[ball]);
}

void fill_slot(const struct layout *layout, const struct slot *slot, const struct card *card,
               const char *markup, struct edits *edits)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!markup)
        add_text(layout, slot, card, text);
    replace_field(layout, slot, markup ? markup : text->str, edits);
}

static int by_place(const void *left, const void *right)
{
    const struct hole *a = left;
    const struct hole *b = right;
    if (a->at != b->at)
        return a->at < b->at ? -1 : 1;
    return (a->slot > b->slot) - (a->slot < b->slot);
}

void fill_cut_holes(struct layout *layout)
{
    const struct document *document = &layout->template->document;
    SCOPED(edits) edits = {0};
    layout->holes = g_malloc0_n(2 * layout->slot_count + BARCODE_PLACES, sizeof *layout->holes);
    for (size_t i = 0; i < layout->slot_count; i++) {
        const struct slot *slot = &layout->slots[i];
        size_t after = document->elements[slot->field->text].end;
        layout->holes[layout->hole_count++] =
            (struct hole){replace_field(layout, slot, "", &edits), .slot = slot};
        if (field_shows_symbol(slot->field) && layout_has_pictures(layout))
            layout->holes[layout->hole_count++] =
                (struct hole){edits_add(&edits, after, after, ""), slot, .is_picture = true};
    }
    /* A PDF draws its bar codes from parts. */
    for (size_t i = 0; !layout->is_pdf && i < layout->barcode_count; i++) {
        const size_t after = layout->barcodes[i].rect->end;
        layout->holes[layout->hole_count++] =
            (struct hole){edits_add(&edits, after, after, ""), .barcode = &layout->barcodes[i]};
    }
    edits_apply(&edits, document, 0, document->bytes->len, layout->fixed);
    /* So far, `at` held the index of each hole's edit. Replace it with the offset where that edit
     * landed. */
    for (size_t i = 0; i < layout->hole_count; i++)
        layout->holes[i].at = edits.items[layout->holes[i].at].at;
    qsort(layout->holes, layout->hole_count, sizeof *layout->holes, by_place);
}

/* stand_in is as for fill_card_with. */
static void add_pictures(const struct layout *layout, const struct slot *slot, int ball,
                         const char *stand_in, GString *out)
{
    for (int nth = 0; nth < slot_picture_count(slot, ball) && (!stand_in || *stand_in); nth++) {
        const struct placed_picture *placed = &slot->pictures[ball][nth];
        const struct content_picture *picture = contents_picture(&layout->contents, placed->index);
        const char *uri = stand_in ? stand_in : picture->uri;
        g_autofree char *encoded = uri ? NULL : picture_uri(&picture->picture);
        g_string_append(out, placed->element);
        g_string_append(out, uri ? uri : encoded);
        g_string_append(out, "\"/>");
    }
}

void fill_add_box(const struct layout *layout, const struct slot *slot, struct box box,
                  const char *attributes, struct edits *edits)
{
    const struct document *document = &layout->template->document;
    const struct element *text = &document->elements[slot->field->text];
    g_autoptr(GString) rect = g_string_new(NULL);
    g_string_append_printf(rect,
                           "<%.*srect x=\"%.6g\" y=\"%.6g\" width=\"%.6g\" height=\"%.6g\" %s",
                           element_prefix(text), text->name, box.left, box.top, box_width(box),
                           box_height(box), attributes);
    markup_attribute(document, "transform", element_attribute(text, "transform"), rect);
    g_string_append(rect, "/>");
    edits_add(edits, text->end, text->end, rect->str);
}

void fill_slot_with_ball(const struct layout *layout, const struct slot *slot, int ball,
                         struct edits *edits)
{
    const size_t after = layout->template->document.elements[slot->field->text].end;
    g_autoptr(GString) images = g_string_new(NULL);
    replace_field(layout, slot, ball == SLOT_BLANK ? "" : slot->markup[ball], edits);
    add_pictures(layout, slot, ball, NULL, images);
    edits_add(edits, after, after, images->str);
}

static void add_barcode(const struct layout *layout, const struct barcode_place *place,
                        const struct card *card, GString *out)
{
    const struct barcode code = barcode_make(CARD_CODE(card, &layout->info.format, false));
    barcode_add_svg(&code, &layout->template->document, place->rect, out);
}

void fill_card_with(const struct layout *layout, const struct card *card, const char *stand_in,
                    GString *out)
{
    size_t at = 0;
    for (size_t i = 0; i < layout->hole_count; i++) {
        const struct hole *hole = &layout->holes[i];
        g_string_append_len(out, layout->fixed->str + at, (gssize)(hole->at - at));
        at = hole->at;
        if (hole->barcode)
            add_barcode(layout, hole->barcode, card, out);
        else if (hole->is_picture)
            add_pictures(layout, hole->slot, slot_ball(layout, hole->slot, card), stand_in, out);
        else
            add_text(layout, hole->slot, card, out);
    }
    g_string_append_len(out, layout->fixed->str + at, (gssize)(layout->fixed->len - at));
}

void fill_card(const struct layout *layout, const struct card *card, GString *out)
{
    fill_card_with(layout, card, NULL, out);
}
