#include "bingoctl/cards/layout/barcode.h"

#include <string.h>
#include <zint.h>

struct barcode barcode_make(const char *digits)
{
    struct zint_symbol *symbol = ZBarcode_Create();
    struct barcode code = {0};

    symbol->symbology = BARCODE_CODE128;
    if (ZBarcode_Encode(symbol, (const unsigned char *)digits, (int)strlen(digits)) < ZINT_ERROR)
        code.count = MIN(symbol->width, BARCODE_MODULES);
    for (int i = 0; i < code.count; i++)
        code.is_dark[i] = symbol->encoded_data[0][i / 8] >> i % 8 & 1;
    ZBarcode_Delete(symbol);
    return code;
}

cairo_matrix_t barcode_matrix(const struct barcode *code, struct box box)
{
    const double module = fmax(box_width(box), box_height(box)) / (code->count + 2 * BARCODE_QUIET);

    if (box_width(box) >= box_height(box))
        return (cairo_matrix_t){module, 0, 0, box_height(box), box.left + BARCODE_QUIET * module,
                                box.top};
    return (cairo_matrix_t){0, module,   box_width(box),
                            0, box.left, box.top + BARCODE_QUIET * module};
}

const struct element *barcode_next_rect(const struct document *document,
                                        const struct element *after)
{
    for (const struct element *element = after ? after + 1 : document->elements;
         element < document->elements + document->element_count; element++) {
        const char *id = element_attribute(element, "id");
        if (!element->ignored && id && g_str_has_prefix(id, "barcode") &&
            element_is(element, "rect"))
            return element;
    }
    return NULL;
}

size_t barcode_find_places(const struct document *document, RsvgHandle *drawing, struct box page,
                           struct barcode_place places[BARCODE_PLACES])
{
    size_t count = 0;

    for (const struct element *rect = barcode_next_rect(document, NULL);
         rect && count < BARCODE_PLACES; rect = barcode_next_rect(document, rect)) {
        places[count] = (struct barcode_place){
            rect, render_bounds(drawing, element_attribute(rect, "id"), page)};
        count += !box_is_empty(places[count].on_page);
    }
    return count;
}

void barcode_add_svg(const struct barcode *code, const struct document *document,
                     const struct element *rect, GString *out)
{
    const struct point at = {element_number(rect, "x"), element_number(rect, "y")};
    const cairo_matrix_t m =
        barcode_matrix(code, (struct box){at.x, at.y, at.x + element_number(rect, "width"),
                                          at.y + element_number(rect, "height")});
    const int prefix = element_prefix(rect);

    g_string_append_printf(out, "<%.*sg", prefix, rect->name);
    markup_attribute(document, "transform", element_attribute(rect, "transform"), out);
    g_string_append_printf(
        out,
        "><%.*sg transform=\"matrix(%g %g %g %g %g %g)\" style=\"stroke:none\">"
        "<%.*spath style=\"fill:#fff\" d=\"M%d 0H%dV1H%dz\"/><%.*spath style=\"fill:#000\" d=\"",
        prefix, rect->name, m.xx, m.yx, m.xy, m.yy, m.x0, m.y0, prefix, rect->name, -BARCODE_QUIET,
        code->count + BARCODE_QUIET, -BARCODE_QUIET, prefix, rect->name);
    for (int first = 0, end = 0; first < code->count; first = ++end) {
        while (end < code->count && code->is_dark[end])
            end++;
        if (end > first)
            g_string_append_printf(out, "M%d 0H%dV1H%dz", first, end, first);
    }
    g_string_append_printf(out, "\"/></%.*sg></%.*sg>", prefix, rect->name, prefix, rect->name);
}
