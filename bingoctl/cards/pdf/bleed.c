#include "bingoctl/cards/pdf/bleed.h"

#include <glib.h>

#include "bingoctl/cards/svg/render.h"

#define DOTS_PER_POINT (200 / 72.0)
#define OVERLAP 2 /* dots under the card, so that no seam shows */

struct canvas {
    cairo_t *cr;
    uint32_t *pixels;
    int width;
    int height;
    int border; /* dots around the page */
};

static bool paint_artwork(const struct layout *layout, cairo_t *cr, struct error *err)
{
    const struct template *template = layout->template;
    struct edits edits = {0};
    g_autoptr(GString) svg = g_string_new(NULL);
    for (size_t i = 0; i < template->field_count; i++)
        span_blank(&template->document, template->fields[i].letters, &edits);
    edits_finish(&edits, &template->document, svg);
    RsvgHandle *drawing = render_load(template->name, svg, err);
    const bool ok = drawing && render_paint(drawing, template->name, cr, layout->page, err);
    g_clear_object(&drawing);
    return ok;
}

/* One pixel on top of another. Their colours are premultiplied. */
static uint32_t over(uint32_t top, uint32_t under)
{
    uint32_t blend = top;
    for (int shift = 0; shift < 32; shift += 8)
        blend += (under >> shift & 0xFF) * (255 - (top >> 24)) / 255 << shift;
    return blend;
}

/* The page's outermost dots may be half covered, so the colours come from the next ones. */
static void spread_edges(const struct canvas *canvas)
{
    const int first = canvas->border + 1;
    const int last_x = MAX(first, canvas->width - first - 1);
    const int last_y = MAX(first, canvas->height - first - 1);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint32_t *pixel = &canvas->pixels[y * canvas->width + x];
            const uint32_t *edge =
                &canvas->pixels[CLAMP(y, first, last_y) * canvas->width + CLAMP(x, first, last_x)];
            if (pixel != edge)
                *pixel = over(*pixel, over(*edge, UINT32_MAX));
        }
    }
}

/* Copies some dots of the canvas, so that the PDF stores no others. */
static void show_strip(const struct canvas *canvas, cairo_t *cr, cairo_rectangle_int_t strip)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, strip.width, strip.height);
    cairo_t *copy = cairo_create(image);
    cairo_set_source_rgb(copy, 1, 1, 1);
    cairo_paint(copy);
    cairo_set_source_surface(copy, cairo_get_target(canvas->cr), -strip.x, -strip.y);
    cairo_paint(copy);
    cairo_destroy(copy);
    cairo_set_source_surface(cr, image, strip.x - canvas->border, strip.y - canvas->border);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

static unsigned make_part(const struct canvas *canvas, struct pages *pages, struct box area,
                          double dots, const cairo_rectangle_int_t *strips, int count)
{
    cairo_t *cr = pages_begin_part(pages, area, dots);
    cairo_rectangle(cr, area.left, area.top, box_width(area), box_height(area));
    cairo_clip(cr);
    cairo_scale(cr, 1 / dots, 1 / dots);
    for (int i = 0; i < count; i++)
        show_strip(canvas, cr, strips[i]);
    return pages_end_part(pages);
}

bool bleed_make(struct bleed *bleed, const struct layout *layout, struct pages *pages,
                double points, double scale, struct error *err)
{
    const double dots = scale * DOTS_PER_POINT;
    const int border = (int)ceil(points * DOTS_PER_POINT) + 1;
    cairo_t *cr = render_canvas(box_grown(layout->page, border / dots), dots, false);
    cairo_surface_t *image = cairo_get_target(cr);
    cairo_translate(cr, border / dots, border / dots);
    const bool ok = paint_artwork(layout, cr, err);
    if (ok) {
        cairo_surface_flush(image);
        const int width = cairo_image_surface_get_width(image);
        const int height = cairo_image_surface_get_height(image);
        const struct canvas canvas = {cr, (uint32_t *)cairo_image_surface_get_data(image), width,
                                      height, border};
        spread_edges(&canvas);
        cairo_surface_mark_dirty(image);

        const int deep = border + OVERLAP;
        const struct box all = box_grown(layout->page, points / scale);
        const struct box beside = {all.left, 0, all.right, layout->page.bottom};
        const cairo_rectangle_int_t strips[] = {{0, 0, width, deep},
                                                {0, height - deep, width, deep},
                                                {0, 0, deep, height},
                                                {width - deep, 0, deep, height}};
        bleed->top = make_part(&canvas, pages, all, dots, &strips[0], 1);
        bleed->bottom = make_part(&canvas, pages, all, dots, &strips[1], 1);
        bleed->sides = make_part(&canvas, pages, beside, dots, &strips[2], 2);
    }
    cairo_destroy(cr);
    return ok;
}
