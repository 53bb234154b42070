#include "bingoctl/web/pictures.h"

#include <glib.h>
#include <librsvg/rsvg.h>
#include <string.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/lists/symbol_file.h"
#include "common/util/text.h"

enum {
    SIDE = 512, /* pixels: the current ball on a projector */
    PATH_HASH = 16,
};

static bool rasterize(struct bitmap *bitmap, const char *path, const GString *file,
                      struct error *err)
{
    RsvgHandle *drawing = rsvg_handle_new_from_data((const guint8 *)file->str, file->len, NULL);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    const bool ok = drawing && rsvg_handle_render_document(
                                   drawing, cr, &(RsvgRectangle){0, 0, SIDE, SIDE}, NULL);
    if (ok)
        bitmap_capture(bitmap, image);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    g_clear_object(&drawing);
    return ok ||
           error_set(err, CODE_BAD_FILE,
                     _("%s is damaged, too large or not a PNG, JPEG or SVG; save it again"), path);
}

static void name_after_bytes(struct web_picture *picture)
{
    uint8_t digest[PATH_HASH];
    char hex[2 * PATH_HASH + 1];
    crypto_generichash(digest, sizeof digest, (const uint8_t *)picture->bitmap.bytes->str,
                       picture->bitmap.bytes->len, NULL, 0);
    snprintf(picture->path, sizeof picture->path, "pictures/%s",
             hash_to_hex(hex, digest, sizeof digest));
}

static bool load(struct web_picture *picture, const char *path, struct error *err)
{
    struct bitmap *bitmap = &picture->bitmap;
    bitmap->bytes = g_string_new(NULL);
    g_autoptr(GString) file = g_string_new(NULL);
    const bool ok = file_read(path, LIMIT_PICTURE_FILE, file, err) &&
                    (bitmap_is_in(file) ? bitmap_reduce(bitmap, path, file, SIDE, SIDE, err)
                                        : rasterize(bitmap, path, file, err));
    if (ok) {
        snprintf(picture->type, sizeof picture->type, "image/%s", bitmap->type);
        name_after_bytes(picture);
    }
    return ok;
}

bool pictures_load(struct pictures *pictures, const struct args *args, struct error *err)
{
    const char *list_path = args_value(args, "symbols");
    if (!list_path)
        return true;
    SCOPED(symbol_list) list = {0};
    g_autofree char *folder = g_path_get_dirname(list_path);
    bool ok = symbol_file_load_list(args, NULL, &list, err);

    for (int i = 0; ok && i < list.symbols.count; i++) {
        if (!*list.symbols.of[i].picture)
            continue;
        struct web_picture *picture = &pictures->items[pictures->count++];
        g_autofree char *path = symbol_file_picture(folder, list.symbols.of[i].picture);
        text_copy(picture->symbol, sizeof picture->symbol, list.symbols.of[i].text);
        ok = load(picture, path, err) ||
             error_wrap(err, "%s:%zu: %s", list_path, list.line[i], err->text);
    }
    return ok;
}

void pictures_free(struct pictures *pictures)
{
    for (int i = 0; i < pictures->count; i++)
        g_string_free(pictures->items[i].bitmap.bytes, TRUE);
}

const struct web_picture *pictures_for(const struct pictures *pictures, const char *symbol)
{
    for (int i = 0; i < pictures->count; i++)
        if (strcmp(pictures->items[i].symbol, symbol) == 0)
            return &pictures->items[i];
    return NULL;
}

const struct web_picture *pictures_at(const struct pictures *pictures, const char *path)
{
    for (int i = 0; i < pictures->count; i++)
        if (strcmp(pictures->items[i].path, path) == 0)
            return &pictures->items[i];
    return NULL;
}

void pictures_check(const struct pictures *pictures, const struct game *game)
{
    const struct symbols *symbols = &game->deck.symbols;
    for (int i = 0; i < symbols->count; i++) {
        if (*symbols->of[i].picture && !pictures_for(pictures, symbols->of[i].text)) {
            output_note(CODE_RISK,
                        _("this game's pictures are shown as words; to see them, give the path of "
                          "%s with {--symbols}"),
                        symbols->list);
            return;
        }
    }
}
