#include "bingoctl/media/bitmap.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "common/limits.h"
#include "common/util/i18n.h"

struct request {
    int width;
    int height;
    bool too_large;
};

static double scale_to_fit(const struct request *request, double width, double height)
{
    return fmin(request->width / width, request->height / height);
}

/* A JPEG decodes much faster at a fraction of its size. Which way is up is not known yet. */
static void on_size(GdkPixbufLoader *loader, int width, int height, void *data)
{
    struct request *request = data;
    request->too_large = (int64_t)width * height > LIMIT_PICTURE_PIXELS;
    double scale = fmax(scale_to_fit(request, width, height), scale_to_fit(request, height, width));
    if (request->too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (scale < 1)
        gdk_pixbuf_loader_set_size(loader, (int)ceil(width * scale), (int)ceil(height * scale));
}

/* The decoders show what they can of a file that is cut short, and report nothing. */
static bool is_whole(const char *type, const GString *file)
{
    if (strcmp(type, "png") == 0)
        return memmem(file->str, file->len, "IEND\xAE\x42\x60\x82", 8);
    /* The end marker must follow the first scan, past any thumbnail among the segments. */
    const uint8_t *bytes = (const uint8_t *)file->str;
    size_t at = 2;
    while (at + 4 <= file->len && bytes[at] == 0xFF && bytes[at + 1] != 0xDA)
        at += bytes[at + 1] == 0xFF ? 1 : 2 + (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
    return at < file->len && memmem(bytes + at, file->len - at, "\xFF\xD9", 2);
}

static GdkPixbuf *decode(const char *type, const GString *file, struct request *request)
{
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_type(type, NULL);
    if (!loader)
        return NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), request);
    bool ok = gdk_pixbuf_loader_write(loader, (const guchar *)file->str, file->len, NULL);
    ok = gdk_pixbuf_loader_close(loader, NULL) && ok;
    GdkPixbuf *stored = ok ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    GdkPixbuf *upright = stored ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
    g_object_unref(loader);
    return upright;
}

static bool encode(struct bitmap *bitmap, const char *type, GdkPixbuf *pixels,
                   const struct request *request)
{
    int width = gdk_pixbuf_get_width(pixels);
    int height = gdk_pixbuf_get_height(pixels);
    double scale = fmin(1, scale_to_fit(request, width, height));
    bitmap->width = (int)fmax(1, round(width * scale));
    bitmap->height = (int)fmax(1, round(height * scale));
    GdkPixbuf *small =
        gdk_pixbuf_scale_simple(pixels, bitmap->width, bitmap->height, GDK_INTERP_BILINEAR);
    char *bytes = NULL;
    gsize size = 0;
    const char *quality = strcmp(type, "jpeg") == 0 ? "quality" : NULL;
    bool ok =
        small && gdk_pixbuf_save_to_buffer(small, &bytes, &size, type, NULL, quality, "88", NULL);
    if (ok)
        g_string_append_len(bitmap->bytes, bytes, (gssize)size);
    bitmap->type = type;
    g_free(bytes);
    g_clear_object(&small);
    return ok;
}

static const char *type_of(const GString *file)
{
    if (g_str_has_prefix(file->str, "\x89PNG"))
        return "png";
    return g_str_has_prefix(file->str, "\xFF\xD8\xFF") ? "jpeg" : NULL;
}

bool bitmap_is_in(const GString *file)
{
    return type_of(file) != NULL;
}

bool bitmap_reduce(struct bitmap *bitmap, const char *path, const GString *file, int width,
                   int height, struct error *err)
{
    struct request request = {width, height, false};
    const char *type = type_of(file);
    GdkPixbuf *pixels = type && is_whole(type, file) ? decode(type, file, &request) : NULL;
    bool ok = pixels && !request.too_large && encode(bitmap, type, pixels, &request);
    g_clear_object(&pixels);
    if (request.too_large)
        return error_set(err, CODE_TOO_LARGE,
                         _("%s has more than %d million pixels; save a smaller copy"), path,
                         LIMIT_PICTURE_PIXELS / 1000000);
    return ok || error_set(err, CODE_BAD_FILE,
                           _("%s is damaged or cut short; save the picture again"), path);
}

cairo_status_t bitmap_collect(void *buffer, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(buffer, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

void bitmap_capture(struct bitmap *bitmap, cairo_surface_t *image)
{
    cairo_surface_write_to_png_stream(image, bitmap_collect, bitmap->bytes);
    bitmap->type = "png";
    bitmap->width = cairo_image_surface_get_width(image);
    bitmap->height = cairo_image_surface_get_height(image);
}
