#include "bingoctl/cards/output/png_run.h"

#include <errno.h>
#include <glib.h>
#include <png.h>

enum {
    QUICK_LEVEL = 3 /* of zlib */
};

struct png_run {
    const struct staging *staging;
    GThreadPool *threads;
    GAsyncQueue *finished; /* files, for the caller's thread to free */
    unsigned in_hand;
    bool has_failed;
    struct error failure;
};

struct png_file {
    char *name;
    cairo_surface_t *image;
    bool ok;
    struct error err;
};

static void collect(png_structp png, png_bytep bytes, size_t size)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)size);
}

/* cairo's own writer tries every filter on every row, and takes several times as long. A card's
 * flat colours pack best with none. */
static bool pack(cairo_surface_t *image, GString *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    const unsigned height = (unsigned)cairo_image_surface_get_height(image);
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);

    if (setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    png_set_write_fn(png, out, collect, NULL);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, QUICK_LEVEL);
    png_set_IHDR(png, info, (unsigned)cairo_image_surface_get_width(image), height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    for (unsigned y = 0; y < height; y++)
        png_write_row(png, cairo_image_surface_get_data(image) + y * stride);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return true;
}

static void work(void *data, void *context)
{
    struct png_file *file = data;
    const struct png_run *run = context;
    g_autoptr(GString) bytes = g_string_new(NULL);

    errno = ENOMEM;
    file->ok = cairo_surface_status(file->image) == CAIRO_STATUS_SUCCESS && pack(file->image, bytes)
                   ? staging_write(run->staging, file->name, bytes->str, bytes->len, &file->err)
                   : staging_fail(run->staging, file->name, &file->err);
    g_async_queue_push(run->finished, file);
}

struct png_run *png_run_new(const struct staging *staging)
{
    struct png_run *run = g_new0(struct png_run, 1);

    run->staging = staging;
    run->finished = g_async_queue_new();
    run->threads = g_thread_pool_new(work, run, (int)g_get_num_processors(), FALSE, NULL);
    return run;
}

/* Waits until at most so many files are in hand. */
static bool await(struct png_run *run, unsigned most, struct error *err)
{
    for (; run->in_hand > most; run->in_hand--) {
        g_autofree struct png_file *file = g_async_queue_pop(run->finished);
        if (!file->ok && !run->has_failed)
            run->failure = file->err;
        run->has_failed |= !file->ok;
        cairo_surface_destroy(file->image);
        g_free(file->name);
    }
    if (run->has_failed)
        *err = run->failure;
    return !run->has_failed;
}

bool png_run_add(struct png_run *run, const char *name, cairo_surface_t *image, struct error *err)
{
    struct png_file *file = g_new0(struct png_file, 1);

    cairo_surface_flush(image);
    file->name = g_strdup(name);
    file->image = image;
    run->in_hand++;
    g_thread_pool_push(run->threads, file, NULL);
    return await(run, g_get_num_processors() + 1, err);
}

bool png_run_finish(struct png_run *run, struct error *err)
{
    const bool ok = await(run, 0, err);

    g_thread_pool_free(run->threads, FALSE, TRUE);
    g_async_queue_unref(run->finished);
    g_free(run);
    return ok;
}
