#include "bingoctl/cards/pdf/pages.h"

#include <cairo-pdf.h>
#include <glib.h>
#include <string.h>

#include "bingoctl/cards/pdf/form.h"
#include "bingoctl/cards/svg/render.h"
#include "bingoctl/media/bitmap.h"
#include "common/limits.h"
#include "common/util/i18n.h"

#define BATCH_BYTES (16 * MIB) /* of parts, held in memory before they go to the file */
#define BATCH_PARTS 1000       /* libqpdf takes some 17 kB for each part that it reads */
#define GROUP_PAGES 1000       /* in one branch of the tree of pages */
#define KEPT_CONTENTS 256

struct pages {
    struct recording *recording; /* if it is not NULL, only failure and pictures are used */
    struct pdf_file file;
    struct point paper;
    const char *failure;
    unsigned root;
    unsigned page_count;
    GString *groups; /* references to the finished groups of pages */

    cairo_surface_t *batch; /* a page for each part not yet in the file; or NULL */
    cairo_t *cr;
    GString *batch_bytes;
    struct form *forms;
    size_t form_count;
    GHashTable *pictures; /* their parts, by their bytes */

    unsigned group; /* 0 until it has a page */
    unsigned group_page_count;
    GString *group_pages;

    /* A page's content stream only says where its first part goes, where its second goes, and so
     * on. So most pages can share one stream. Each page's own resource list says which parts those
     * are. */
    GString *content;
    GString *list;
    unsigned listed;
    int depth;            /* of pages_push */
    GHashTable *contents; /* the numbers of those in the file, by their text */
    GString *boxes;       /* that every page states */
};

static GHashTable *new_pictures(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

struct pages *pages_new(FILE *stream, struct point paper)
{
    struct pages *pages = g_new0(struct pages, 1);
    pdf_file_begin(&pages->file, stream);
    pages->paper = paper;
    pages->groups = g_string_new(NULL);
    pages->batch_bytes = g_string_new(NULL);
    pages->group_pages = g_string_new(NULL);
    pages->content = g_string_new(NULL);
    pages->list = g_string_new(NULL);
    pages->boxes = g_string_new(NULL);
    pages->root = pdf_file_reserve(&pages->file);
    pages->contents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    pages->pictures = new_pictures();
    return pages;
}

struct pages *pages_new_recorded(struct recording *recording)
{
    return g_memdup2(&(struct pages){recording, .pictures = new_pictures()}, sizeof(struct pages));
}

cairo_t *pages_begin_part(struct pages *pages, struct box area, double dots)
{
    if (pages->recording)
        return recording_begin_part(pages->recording, area, dots);
    struct form form = {pdf_file_reserve(&pages->file),
                        .size = {ceil(box_width(area) * dots), ceil(box_height(area) * dots)}};
    cairo_matrix_init(&form.matrix, 1 / dots, 0, 0, -1 / dots, area.left,
                      area.top + form.size.y / dots);
    pages->forms = g_realloc_n(pages->forms, pages->form_count + 1, sizeof form);
    pages->forms[pages->form_count++] = form;

    if (!pages->batch) {
        pages->batch =
            cairo_pdf_surface_create_for_stream(bitmap_collect, pages->batch_bytes, 1, 1);
        cairo_pdf_surface_restrict_to_version(pages->batch, CAIRO_PDF_VERSION_1_4);
        cairo_surface_set_fallback_resolution(pages->batch, 72, 72);
    }
    cairo_pdf_surface_set_size(pages->batch, form.size.x, form.size.y);
    pages->cr = cairo_create(pages->batch);
    cairo_scale(pages->cr, dots, dots);
    cairo_translate(pages->cr, -area.left, -area.top);
    return pages->cr;
}

static void end_batch(struct pages *pages)
{
    if (!pages->batch)
        return;
    cairo_surface_finish(pages->batch);
    cairo_status_t status = cairo_surface_status(pages->batch);
    if (status)
        pages->failure = cairo_status_to_string(status);
    else if (!pdf_forms_copy(&pages->file, pages->batch_bytes, pages->forms, pages->form_count))
        pages->failure = _("this version of cairo is not supported");
    g_clear_pointer(&pages->batch, cairo_surface_destroy);
    g_clear_pointer(&pages->forms, g_free);
    pages->form_count = 0;
    g_string_truncate(pages->batch_bytes, 0);
}

void pages_release_part(struct pages *pages, unsigned part)
{
    if (pages->recording)
        recording_release_part(pages->recording, part);
}

unsigned pages_end_part(struct pages *pages)
{
    if (pages->recording)
        return recording_end_part(pages->recording);
    unsigned part = pages->forms[pages->form_count - 1].number;
    cairo_surface_show_page(pages->batch);
    g_clear_pointer(&pages->cr, cairo_destroy);
    if (pages->batch_bytes->len > BATCH_BYTES || pages->form_count == BATCH_PARTS)
        end_batch(pages);
    return part;
}

static cairo_status_t read_bytes(void *stream, unsigned char *bytes, unsigned size)
{
    return g_input_stream_read(stream, bytes, size, NULL, NULL) == (gssize)size
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_READ_ERROR;
}

static cairo_surface_t *decode_jpeg(const struct picture *picture)
{
    const struct box whole = {0, 0, picture->width, picture->height};
    g_autofree char *uri = picture_uri(picture);
    g_autoptr(GString) svg = g_string_new(NULL);
    cairo_t *cr = render_canvas(whole, 1, true);
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(cr));

    g_string_printf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg'><image width='%d' height='%d' href='%s'/></svg>",
        picture->width, picture->height, uri);
    RsvgHandle *drawing = render_load("", svg, ERROR_IGNORED);
    if (drawing)
        render_paint(drawing, "", cr, whole, ERROR_IGNORED);
    g_clear_object(&drawing);
    cairo_destroy(cr);
    return image;
}

/* Into a PDF, cairo writes the JPEG that a surface carries in place of its pixels. So one pixel is
 * enough, unless they are needed for an image. */
static cairo_surface_t *surface_of(const struct picture *picture, bool needs_pixels)
{
    if (strcmp(picture->type, "png") == 0) {
        g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(picture->bytes);
        return cairo_image_surface_create_from_png_stream(read_bytes, stream);
    }
    cairo_surface_t *surface =
        needs_pixels ? decode_jpeg(picture) : cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG,
                                g_bytes_get_data(picture->bytes, NULL),
                                g_bytes_get_size(picture->bytes),
                                (cairo_destroy_func_t)g_bytes_unref, g_bytes_ref(picture->bytes));
    return surface;
}

unsigned pages_add_picture(struct pages *pages, const struct picture *picture)
{
    unsigned part = GPOINTER_TO_UINT(g_hash_table_lookup(pages->pictures, picture->bytes));
    if (part)
        return part;
    cairo_surface_t *surface = surface_of(picture, pages->recording != NULL);
    cairo_t *cr = pages_begin_part(pages, (struct box){0, 0, 1, 1}, picture->width);
    if (cairo_surface_status(surface))
        pages->failure = cairo_status_to_string(cairo_surface_status(surface));
    cairo_scale(cr, 1.0 / cairo_image_surface_get_width(surface),
                1.0 / cairo_image_surface_get_height(surface));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    part = pages_end_part(pages);
    cairo_surface_destroy(surface);
    g_hash_table_insert(pages->pictures, g_bytes_ref(picture->bytes), GUINT_TO_POINTER(part));
    return part;
}

/* A large run does this millions of times, where printf is slow. */
static void add_whole(GString *out, const char *before, unsigned number)
{
    char digits[16];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    g_string_append(out, before);
    g_string_append_len(out, first, digits + sizeof digits - first);
}

void pages_place(struct pages *pages, unsigned part)
{
    if (pages->recording) {
        recording_place(pages->recording, part);
        return;
    }
    add_whole(pages->content, "/p", pages->listed);
    g_string_append(pages->content, " Do");
    add_whole(pages->list, "/p", pages->listed++);
    add_whole(pages->list, " ", part);
    g_string_append(pages->list, " 0 R");
}

/* PDF has no exponents, so a number is written in full, with up to five decimals. printf would take
 * half the time of a run of books. */
static void add_number(GString *out, double number)
{
    const uint64_t scale = 100000;
    const uint64_t scaled = (uint64_t)llround(fabs(number) * (double)scale);
    uint64_t rest = scaled % scale;

    add_whole(out, number < 0 && scaled ? " -" : " ", (unsigned)(scaled / scale));
    if (rest)
        g_string_append_c(out, '.');
    for (; rest; rest = rest * 10 % scale)
        g_string_append_c(out, (char)('0' + rest * 10 / scale));
}

void pages_push(struct pages *pages, const cairo_matrix_t *matrix)
{
    if (pages->recording) {
        recording_push(pages->recording, matrix);
        return;
    }
    cairo_matrix_t m = *matrix;
    if (pages->depth++ == 0)
        cairo_matrix_multiply(&m, &m, &(cairo_matrix_t){1, 0, 0, -1, 0, pages->paper.y});
    g_string_append(pages->content, " q");
    const double numbers[] = {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        add_number(pages->content, numbers[i]);
    g_string_append(pages->content, " cm");
}

void pages_pop(struct pages *pages)
{
    if (pages->recording) {
        recording_pop(pages->recording);
        return;
    }
    pages->depth--;
    g_string_append(pages->content, " Q");
}

static void add_box(struct pages *pages, const char *name, struct box box)
{
    g_string_append_printf(pages->boxes, "/%s[%.3f %.3f %.3f %.3f]", name, box.left,
                           pages->paper.y - box.bottom, box.right, pages->paper.y - box.top);
}

void pages_set_trim(struct pages *pages, struct box trim, double bleed)
{
    add_box(pages, "TrimBox", trim);
    add_box(pages, "BleedBox", box_grown(trim, bleed));
}

static unsigned write_content(struct pages *pages)
{
    const char *text = pages->content->str;
    const unsigned *known = g_hash_table_lookup(pages->contents, text);
    if (known)
        return *known;
    const unsigned number = pdf_file_reserve(&pages->file);
    pdf_file_deflate(&pages->file, number, "", pages->content);
    if (g_hash_table_size(pages->contents) < KEPT_CONTENTS)
        g_hash_table_insert(pages->contents, g_strdup(text), g_memdup2(&number, sizeof number));
    return number;
}

static void end_group(struct pages *pages)
{
    if (!pages->group)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(
        text, "<</Type/Pages/Parent %u 0 R/Count %u/Kids[%s]/MediaBox[0 0 %g %g]>>", pages->root,
        pages->group_page_count, pages->group_pages->str, pages->paper.x, pages->paper.y);
    pdf_file_pack(&pages->file, pages->group, text->str);

    g_string_append_printf(pages->groups, "%u 0 R\n", pages->group);
    pages->group = pages->group_page_count = 0;
    g_string_truncate(pages->group_pages, 0);
}

void pages_end_page(struct pages *pages)
{
    if (pages->recording) {
        recording_end_page(pages->recording);
        return;
    }
    if (!pages->group)
        pages->group = pdf_file_reserve(&pages->file);
    g_autofree char *text = g_strdup_printf(
        "<</Type/Page/Parent %u 0 R%s/Contents %u 0 R/Resources<</XObject<<%s>>>>>>", pages->group,
        pages->boxes->str, write_content(pages), pages->list->str);
    unsigned page = pdf_file_reserve(&pages->file);
    pdf_file_pack(&pages->file, page, text);
    g_string_truncate(pages->content, 0);
    g_string_truncate(pages->list, 0);
    pages->listed = 0;
    g_string_append_printf(pages->group_pages, "%u 0 R\n", page);
    pages->page_count++;
    if (++pages->group_page_count == GROUP_PAGES)
        end_group(pages);
}

void pages_finish(struct pages *pages)
{
    end_batch(pages);
    end_group(pages);
    g_autofree char *text =
        g_strdup_printf("<</Type/Pages/Count %u/Kids[%s]>>", pages->page_count, pages->groups->str);
    pdf_file_write(&pages->file, pages->root, text, NULL, 0);
    pdf_file_end(&pages->file, pages->root);
    pdf_file_close(&pages->file);
}

const char *pages_failure(const struct pages *pages)
{
    return pages->file.failure ? strerror(pages->file.failure) : pages->failure;
}

void pages_free(struct pages *pages)
{
    g_hash_table_destroy(pages->pictures);
    if (pages->recording) {
        g_free(pages);
        return;
    }
    pdf_file_close(&pages->file);
    cairo_surface_destroy(pages->batch);
    g_hash_table_destroy(pages->contents);
    g_string_free(pages->list, TRUE);
    g_string_free(pages->boxes, TRUE);
    g_string_free(pages->groups, TRUE);
    g_string_free(pages->batch_bytes, TRUE);
    g_string_free(pages->group_pages, TRUE);
    g_string_free(pages->content, TRUE);
    g_free(pages->forms);
    g_free(pages);
}
