#include "bingoctl/cards/pdf/recording.h"

#include <cairo-pdf.h>

#include "bingoctl/media/bitmap.h"
#include "common/limits.h"

enum {
    STEPS = 4, /* to which a part's place within a pixel is rounded */
    DEEPEST = 8,
    SPRITE_BYTES = 256 * MIB,
};

struct part {
    cairo_surface_t *drawing;
    cairo_matrix_t from_drawing;
    struct box ink; /* in the drawing */
    bool is_released;
};

struct placed {
    unsigned part;
    int page;
    cairo_matrix_t matrix;
};

/* A part as pixels, at one size and one place within a pixel. */
struct sprite {
    cairo_surface_t *image;
    struct point corner;
};

struct recording {
    struct point paper;
    GArray *parts;
    cairo_t *cr;
    GArray *placed;
    int pages;
    cairo_matrix_t matrices[DEEPEST];
    int depth;
    GHashTable *sprites;
    size_t sprite_bytes;
};

static void clear_part(void *part)
{
    g_clear_pointer(&((struct part *)part)->drawing, cairo_surface_destroy);
}

static void free_sprite(void *sprite)
{
    cairo_surface_destroy(((struct sprite *)sprite)->image);
    g_free(sprite);
}

struct recording *recording_new(struct point paper)
{
    struct recording *recording = g_new(struct recording, 1);

    *recording = (struct recording){paper, g_array_new(FALSE, FALSE, sizeof(struct part)),
                                    .placed = g_array_new(FALSE, FALSE, sizeof(struct placed)),
                                    .matrices = {{.xx = 1, .yy = 1}},
                                    .sprites = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                                     (GDestroyNotify)g_bytes_unref,
                                                                     free_sprite)};
    g_array_set_clear_func(recording->parts, clear_part);
    return recording;
}

void recording_free(struct recording *recording)
{
    g_array_unref(recording->parts);
    g_array_unref(recording->placed);
    g_hash_table_unref(recording->sprites);
    g_free(recording);
}

static struct part *part_at(const struct recording *recording, unsigned number)
{
    return &g_array_index(recording->parts, struct part, number - 1);
}

cairo_t *recording_begin_part(struct recording *recording, struct box area, double dots)
{
    const cairo_rectangle_t extents = {0, 0, ceil(box_width(area) * dots),
                                       ceil(box_height(area) * dots)};
    const struct part part = {cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents),
                              .from_drawing = {1 / dots, 0, 0, 1 / dots, area.left, area.top}};

    g_array_append_val(recording->parts, part);
    recording->cr = cairo_create(part.drawing);
    cairo_scale(recording->cr, dots, dots);
    cairo_translate(recording->cr, -area.left, -area.top);
    return recording->cr;
}

unsigned recording_end_part(struct recording *recording)
{
    struct part *part = part_at(recording, recording->parts->len);
    struct box *ink = &part->ink;

    g_clear_pointer(&recording->cr, cairo_destroy);
    cairo_recording_surface_ink_extents(part->drawing, &ink->left, &ink->top, &ink->right,
                                        &ink->bottom);
    ink->right += ink->left;
    ink->bottom += ink->top;
    return recording->parts->len;
}

void recording_release_part(struct recording *recording, unsigned part)
{
    part_at(recording, part)->is_released = true;
}

void recording_place(struct recording *recording, unsigned part)
{
    struct placed placed = {.part = part, .page = recording->pages};

    cairo_matrix_multiply(&placed.matrix, &part_at(recording, part)->from_drawing,
                          &recording->matrices[recording->depth]);
    g_array_append_val(recording->placed, placed);
}

void recording_push(struct recording *recording, const cairo_matrix_t *matrix)
{
    g_assert(recording->depth + 1 < DEEPEST);
    cairo_matrix_multiply(&recording->matrices[recording->depth + 1], matrix,
                          &recording->matrices[recording->depth]);
    recording->depth++;
}

void recording_pop(struct recording *recording)
{
    recording->depth--;
}

void recording_end_page(struct recording *recording)
{
    recording->pages++;
}

static void replay(cairo_t *cr, const struct part *part, const cairo_matrix_t *matrix)
{
    cairo_save(cr);
    cairo_transform(cr, matrix);
    cairo_set_source_surface(cr, part->drawing, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void forget_pages(struct recording *recording)
{
    for (unsigned i = 0; i < recording->placed->len; i++) {
        struct part *part =
            part_at(recording, g_array_index(recording->placed, struct placed, i).part);
        if (part->is_released)
            clear_part(part);
    }
    g_array_set_size(recording->placed, 0);
    recording->pages = 0;
    if (recording->sprite_bytes > SPRITE_BYTES) {
        g_hash_table_remove_all(recording->sprites);
        recording->sprite_bytes = 0;
    }
}

static const struct sprite *find_sprite(struct recording *recording, unsigned number,
                                        const cairo_matrix_t *m)
{
    const double name[] = {number, m->xx, m->yx, m->xy, m->yy, m->x0, m->y0};
    g_autoptr(GBytes) key = g_bytes_new(name, sizeof name);
    struct sprite *sprite = g_hash_table_lookup(recording->sprites, key);

    if (sprite)
        return sprite;
    const struct part *part = part_at(recording, number);
    const struct box ink = box_grown(box_through(m, part->ink), 2);
    sprite = g_new(struct sprite, 1);
    sprite->corner = (struct point){floor(ink.left), floor(ink.top)};
    sprite->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)box_width(ink) + 1,
                                               (int)box_height(ink) + 1);
    cairo_t *cr = cairo_create(sprite->image);
    cairo_translate(cr, -sprite->corner.x, -sprite->corner.y);
    replay(cr, part, m);
    cairo_destroy(cr);
    recording->sprite_bytes += 4 * (size_t)box_area(ink);
    g_hash_table_insert(recording->sprites, g_bytes_ref(key), sprite);
    return sprite;
}

static void stamp(struct recording *recording, cairo_t *cr, unsigned part, cairo_matrix_t matrix)
{
    const struct point whole = {floor(matrix.x0), floor(matrix.y0)};

    matrix.x0 = round((matrix.x0 - whole.x) * STEPS) / STEPS;
    matrix.y0 = round((matrix.y0 - whole.y) * STEPS) / STEPS;
    const struct sprite *sprite = find_sprite(recording, part, &matrix);
    cairo_set_source_surface(cr, sprite->image, whole.x + sprite->corner.x,
                             whole.y + sprite->corner.y);
    cairo_paint(cr);
}

cairo_surface_t *recording_take_image(struct recording *recording, int width)
{
    const double scale = width / recording->paper.x;
    const int height = (int)round(recording->paper.y * scale);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height * recording->pages);
    cairo_t *cr = cairo_create(image);

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    for (unsigned i = 0; i < recording->placed->len; i++) {
        const struct placed *placed = &g_array_index(recording->placed, struct placed, i);
        cairo_matrix_t matrix = {scale, 0, 0, scale, 0, placed->page * height};
        cairo_matrix_multiply(&matrix, &placed->matrix, &matrix);
        if (part_at(recording, placed->part)->is_released)
            replay(cr, part_at(recording, placed->part), &matrix);
        else
            stamp(recording, cr, placed->part, matrix);
    }
    cairo_destroy(cr);
    forget_pages(recording);
    return image;
}

cairo_status_t recording_take_pdf(struct recording *recording, GString *out)
{
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(
        bitmap_collect, out, recording->paper.x, recording->paper.y);
    cairo_t *cr = cairo_create(pdf);
    int page = 0;

    for (unsigned i = 0; i < recording->placed->len; i++) {
        const struct placed *placed = &g_array_index(recording->placed, struct placed, i);
        for (; page < placed->page; page++)
            cairo_show_page(cr);
        replay(cr, part_at(recording, placed->part), &placed->matrix);
    }
    cairo_destroy(cr);
    cairo_surface_finish(pdf);
    const cairo_status_t status = cairo_surface_status(pdf);
    cairo_surface_destroy(pdf);
    forget_pages(recording);
    return status;
}
