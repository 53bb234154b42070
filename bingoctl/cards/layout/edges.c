#include "bingoctl/cards/layout/edges.h"

#include <glib.h>

#include "bingoctl/cards/svg/render.h"
#include "bingoctl/cards/template/field_edit.h"

#define LONG_SIDE 1200 /* pixels */
#define MOST_STEPS (2 * LONG_SIDE)

/* The artwork as seen from a seed, in steps of one pixel along the text's own axes. */
struct view {
    const uint32_t *pixels;
    int width;
    int height;
    cairo_matrix_t to_pixels;
    int contrast;
};

/* How many steps are clear to each side of the seed's column. */
struct reach {
    int left;
    int right;
};

bool edges_init(struct edges *edges, const struct template *template, struct box page,
                struct error *err)
{
    const struct document *document = &template->document;
    struct edits edits = {0};
    g_autoptr(GString) svg = g_string_new(NULL);
    for (size_t i = 0; i < template->field_count; i++)
        if (field_needs_room(&template->fields[i]))
            span_blank(document, template->fields[i].line, &edits);
        else
            span_replace(document, template->fields[i].letters, "0000", &edits);
    edits_finish(&edits, document, svg);

    edges->scale = LONG_SIDE / fmax(box_width(page), box_height(page));
    edges->canvas = render_canvas(page, edges->scale, true);
    RsvgHandle *drawing = render_load(template->name, svg, err);
    bool ok = drawing && render_paint(drawing, template->name, edges->canvas, page, err);
    cairo_surface_flush(cairo_get_target(edges->canvas));
    g_clear_object(&drawing);
    return ok;
}

void edges_free(struct edges *edges)
{
    cairo_destroy(edges->canvas);
}

static inline bool is_edge(const struct view *view, int across, int down)
{
    const cairo_matrix_t *m = &view->to_pixels;
    double x = m->xx * across + m->xy * down + m->x0;
    double y = m->yx * across + m->yy * down + m->y0;
    if (!(x >= 1 && y >= 1 && x < view->width - 1 && y < view->height - 1))
        return true;
    const uint32_t *at = view->pixels + (ptrdiff_t)y * view->width + (ptrdiff_t)x;
    if (((*at ^ at[-1]) | (*at ^ at[1]) | (*at ^ at[-view->width]) | (*at ^ at[view->width])) == 0)
        return false;
    return render_difference(*at, at[-1]) > view->contrast ||
           render_difference(*at, at[1]) > view->contrast ||
           render_difference(*at, at[-view->width]) > view->contrast ||
           render_difference(*at, at[view->width]) > view->contrast;
}

/* Scans up or down from the seed. rows[n] gets how far to the left and right every row from the
 * seed's to the nth is clear. Returns the number of rows before an edge. */
static int scan(const struct view *view, int direction, int most, struct reach bounds,
                struct reach *rows)
{
    int count = 0;
    for (; count <= most && !is_edge(view, 0, count * direction); count++) {
        struct reach row = {0};
        while (row.left < bounds.left && !is_edge(view, -row.left - 1, count * direction))
            row.left++;
        while (row.right < bounds.right && !is_edge(view, row.right + 1, count * direction))
            row.right++;
        rows[count] = bounds = row;
    }
    return count;
}

static int steps(double length, double step)
{
    return (int)fmax(0, fmin(length / step, MOST_STEPS - 1));
}

/* The best box within those rows, in steps. Width counts for more than height, because words are
 * wide. */
static struct box roomiest(const struct reach *above, int above_count, const struct reach *below,
                           int below_count)
{
    struct box best = {0};
    double best_room = 0;
    for (int up = 0; up < above_count; up++) {
        for (int down = 0; down < below_count; down++) {
            int left = MIN(above[up].left, below[down].left);
            int right = MIN(above[up].right, below[down].right);
            double room = (left + right) * sqrt(left + right) * (up + down);
            if (room > best_room) {
                best_room = room;
                best = (struct box){-left, -up, right, down};
            }
        }
    }
    return best;
}

struct box edges_clearing(const struct edges *edges, const cairo_matrix_t *to_page,
                          struct point seed, struct box bounds, int contrast)
{
    cairo_surface_t *image = cairo_get_target(edges->canvas);
    struct view view = {(const uint32_t *)cairo_image_surface_get_data(image),
                        cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
                        .contrast = contrast};
    cairo_matrix_init_scale(&view.to_pixels, edges->scale, edges->scale);
    cairo_matrix_multiply(&view.to_pixels, to_page, &view.to_pixels);
    struct point scale = matrix_scale(&view.to_pixels);
    struct point step = {1 / scale.x, 1 / scale.y};
    cairo_matrix_translate(&view.to_pixels, seed.x, seed.y);
    cairo_matrix_scale(&view.to_pixels, step.x, step.y);

    struct reach sides = {steps(seed.x - bounds.left, step.x),
                          steps(bounds.right - seed.x, step.x)};
    struct reach above[MOST_STEPS];
    struct reach below[MOST_STEPS];
    int above_count = scan(&view, -1, steps(seed.y - bounds.top, step.y), sides, above);
    int below_count = scan(&view, 1, steps(bounds.bottom - seed.y, step.y), sides, below);
    struct box best = roomiest(above, above_count, below, below_count);
    return (struct box){seed.x + best.left * step.x, seed.y + best.top * step.y,
                        seed.x + best.right * step.x, seed.y + best.bottom * step.y};
}
