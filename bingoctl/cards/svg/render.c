#include "bingoctl/cards/svg/render.h"

#include "bingoctl/cards/svg/fonts.h"
#include "bingoctl/cards/svg/markup.h"
#include "bingoctl/cards/svg/shadow.h"
#include "common/limits.h"
#include "common/util/i18n.h"

static bool fail(const char *name, GError *cause, struct error *err)
{
    error_format(err, CODE_BAD_FILE, _("%s cannot be drawn (%s); export it again as plain SVG"),
                 name, cause ? g_strchomp(cause->message) : "librsvg");
    g_clear_error(&cause);
    return false;
}

RsvgHandle *render_load(const char *name, const GString *svg, struct error *err)
{
    fonts_init();
    g_autoptr(GString) amended = g_string_new(NULL);
    if (shadow_spell_out(svg, amended))
        svg = amended;
    /* Embedded photographs pass libxml2's own limits. They may also stay JPEG in a PDF, though
     * librsvg 2.54 stores their pixels regardless. */
    RsvgHandleFlags flags = RSVG_HANDLE_FLAG_UNLIMITED | RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA;
    GInputStream *stream = g_memory_input_stream_new_from_data(svg->str, (gssize)svg->len, NULL);
    GError *cause = NULL;
    RsvgHandle *drawing = rsvg_handle_new_from_stream_sync(stream, NULL, flags, NULL, &cause);
    g_object_unref(stream);
    if (drawing)
        rsvg_handle_set_dpi(drawing, PIXELS_PER_INCH);
    else
        fail(name, cause, err);
    return drawing;
}

static RsvgRectangle viewport_of(struct box page)
{
    return (RsvgRectangle){page.left, page.top, box_width(page), box_height(page)};
}

static struct box find_page(RsvgHandle *drawing)
{
    struct box page = {0};
    if (rsvg_handle_get_intrinsic_size_in_pixels(drawing, &page.right, &page.bottom))
        return page;
    gboolean has_view = FALSE;
    RsvgRectangle view;
    rsvg_handle_get_intrinsic_dimensions(drawing, NULL, NULL, NULL, NULL, &has_view, &view);
    if (has_view)
        return (struct box){0, 0, view.width, view.height};
    struct box ink = render_ink(drawing, (struct box){0, 0, 800, 800});
    return (struct box){0, 0, ink.right + fmax(ink.left, 0), ink.bottom + fmax(ink.top, 0)};
}

/* render_load, which also lays out the text to see how large it is. */
static RsvgHandle *load_checked(const char *name, const GString *svg, struct box *page,
                                struct error *err)
{
    RsvgHandle *drawing = render_load(name, svg, err);
    if (!drawing)
        return NULL;
    unsigned long before = fonts_outsize_count();
    *page = find_page(drawing);
    render_ink(drawing, *page);
    if (fonts_outsize_count() > before) {
        error_format(err, CODE_TOO_LARGE,
                     _("%s has text more than %d pixels tall; reduce its font size or scale"), name,
                     LIMIT_SVG_FONT_SIZE);
        g_clear_object(&drawing);
    }
    return drawing;
}

/* Checks the size of the text with its letters replaced by spaces. Cairo stalls on outlines whose
 * coordinates overflow, while spaces have no outline and still reveal the size. */
static bool check_blank(const char *name, const struct document *document, struct error *err)
{
    struct edits edits = {0};
    g_autoptr(GString) svg = g_string_new(NULL);
    struct box page;
    span_blank(document, (struct span){0, document->letter_count}, &edits);
    edits_finish(&edits, document, svg);
    RsvgHandle *blank = load_checked(name, svg, &page, err);
    bool ok = blank != NULL;
    g_clear_object(&blank);
    return ok;
}

RsvgHandle *render_open(const char *name, const struct document *document, struct box *page,
                        struct error *err)
{
    if (document->letter_count > 0 && !check_blank(name, document, err))
        return NULL;
    RsvgHandle *drawing = load_checked(name, document->bytes, page, err);
    if (drawing && box_is_empty(*page)) {
        error_format(err, CODE_BAD_TEMPLATE, _("%s has no size; give it a width and a height"),
                     name);
        g_clear_object(&drawing);
    }
    return drawing;
}

/* layer is NULL for the whole drawing. */
static struct box measure(RsvgHandle *drawing, const char *layer, struct box page, bool inked)
{
    RsvgRectangle viewport = viewport_of(page);
    RsvgRectangle area;
    if (!rsvg_handle_get_geometry_for_layer(drawing, layer, &viewport, inked ? &area : NULL,
                                            inked ? NULL : &area, NULL))
        return (struct box){0};
    return (struct box){area.x, area.y, area.x + area.width, area.y + area.height};
}

struct box render_ink(RsvgHandle *drawing, struct box page)
{
    return measure(drawing, NULL, page, true);
}

struct box render_bounds(RsvgHandle *drawing, const char *id, struct box page)
{
    g_autofree char *layer = g_strconcat("#", id, NULL);
    return measure(drawing, layer, page, false);
}

struct box render_ink_of(const GString *svg, struct box page)
{
    RsvgHandle *drawing = render_load("", svg, ERROR_IGNORED);
    struct box ink = drawing ? render_ink(drawing, page) : (struct box){0};
    g_clear_object(&drawing);
    return ink;
}

bool render_paint(RsvgHandle *drawing, const char *name, cairo_t *cr, struct box page,
                  struct error *err)
{
    RsvgRectangle viewport = viewport_of(page);
    GError *cause = NULL;
    return rsvg_handle_render_document(drawing, cr, &viewport, &cause) || fail(name, cause, err);
}

cairo_t *render_canvas(struct box page, double scale, bool white)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)fmax(1, round(box_width(page) * scale)),
        (int)fmax(1, round(box_height(page) * scale)));
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_set_source_rgba(cr, 1, 1, 1, white);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    return cr;
}

int render_count_differences(cairo_t *a, cairo_t *b, struct box area, int contrast)
{
    cairo_surface_t *first = cairo_get_target(a);
    cairo_surface_t *second = cairo_get_target(b);
    cairo_surface_flush(first);
    cairo_surface_flush(second);
    const uint32_t *left = (const uint32_t *)cairo_image_surface_get_data(first);
    const uint32_t *right = (const uint32_t *)cairo_image_surface_get_data(second);
    int width = cairo_image_surface_get_width(first);
    int height = cairo_image_surface_get_height(first);
    cairo_user_to_device(a, &area.left, &area.top);
    cairo_user_to_device(a, &area.right, &area.bottom);
    int differing = 0;
    for (int y = (int)fmin(fmax(area.top, 0), height); y < height && y < area.bottom; y++)
        for (int x = (int)fmin(fmax(area.left, 0), width); x < width && x < area.right; x++)
            differing += render_difference(left[y * width + x], right[y * width + x]) > contrast;
    return differing;
}

bool render_canvases_agree(cairo_t *a, cairo_t *b, struct box area)
{
    return render_count_differences(a, b, area, 40) < 4;
}
