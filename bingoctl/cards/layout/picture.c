#include "bingoctl/cards/layout/picture.h"

#include "bingoctl/cards/svg/document.h"
#include "bingoctl/cards/svg/render.h"
#include "bingoctl/files/confinement.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/media/bitmap.h"
#include "common/util/i18n.h"

/* Viewers draw an embedded SVG at its own size, which blurs an icon; so it becomes a PNG. */
static bool rasterize(struct bitmap *bitmap, const char *path, const GString *file, int width,
                      int height, struct error *err)
{
    struct document document;
    struct box page = {0};
    RsvgHandle *drawing = NULL;
    bool ok = false;

    if (document_parse(&document, path, file->str, file->len, err))
        drawing = render_open(path, &document, &page, err);
    else if (document.element_count == 0)
        error_format(err, CODE_BAD_FILE,
                     _("%s is not a PNG, JPEG or SVG picture; save it as one of those"), path);
    if (drawing) {
        cairo_t *cr = render_canvas(page, fmin(width / page.right, height / page.bottom), false);
        ok = render_paint(drawing, path, cr, page, err);
        if (ok)
            bitmap_capture(bitmap, cairo_get_target(cr));
        cairo_destroy(cr);
    }
    g_clear_object(&drawing);
    document_free(&document);
    return ok;
}

static void embed(struct picture *picture, const struct bitmap *bitmap)
{
    g_autofree char *encoded =
        g_base64_encode((const guchar *)bitmap->bytes->str, bitmap->bytes->len);
    picture->uri = g_strdup_printf("data:image/%s;base64,%s", bitmap->type, encoded);
    picture->width = bitmap->width;
    picture->height = bitmap->height;
}

bool picture_load(struct picture *picture, const char *path, int width, int height,
                  struct error *err)
{
    struct bitmap bitmap = {.bytes = g_string_new(NULL)};
    g_autoptr(GString) file = g_string_new(NULL);

    width = MAX(width, 1);
    height = MAX(height, 1);
    const bool ok = file_read(path, LIMIT_PICTURE_FILE, file, err) &&
                    (bitmap_is_in(file) ? bitmap_reduce(&bitmap, path, file, width, height, err)
                                        : rasterize(&bitmap, path, file, width, height, err));
    if (ok)
        embed(picture, &bitmap);
    g_string_free(bitmap.bytes, TRUE);
    return ok;
}

bool picture_check(const char *path, struct error *err)
{
    struct picture picture = {0};
    if (confinement_check(path, err) && !g_file_test(path, G_FILE_TEST_EXISTS))
        return error_set(
            err, CODE_UNREADABLE,
            _("there is no picture %s; [[{terminal}put it there|upload it]], or correct its name"),
            path);
    bool ok = picture_load(&picture, path, 64, 64, err);
    g_free(picture.uri);
    return ok;
}
