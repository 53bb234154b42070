#include "bingoctl/media/picture.h"

#include <stdio.h>
#include <string.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/picture_name.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/media/cache.h"
#include "bingoctl/media/drawing.h"
#include "bingoctl/media/pixels.h"
#include "common/util/i18n.h"
#include "common/util/picture_type.h"
#include "common/util/scoped.h"

/* The sizes that are made. Each is twice the one before. */
enum {
    SMALLEST_SIDE = 256,
    SCREEN_SIDE = 512,
    PAPER_SIDE = 1024, /* enough for any cell on A4, so it is made whenever a file is decoded */
    LARGEST_SIDE = 2048,
};

/* source is the hash of a file's content, or an emoji. */
static char *name_size(const char *source, int side)
{
    return g_strdup_printf("picture 1 %s %d", source, side);
}

static void keep(const struct bitmap *bitmap, const char *source, int side)
{
    g_autofree char *name = name_size(source, side);
    char hash[HASH_HEX_SIZE];

    media_cache_put(bitmap->bytes, hash);
    g_autofree char *text = g_strdup_printf("%s %d %d ", hash, bitmap->width, bitmap->height);
    media_cache_remember(name, text);
}

static bool recall(struct bitmap *bitmap, const char *source, int side)
{
    g_autofree char *name = name_size(source, side);
    g_autofree char *text = media_cache_recall(name);
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);

    if (g_strv_length(words) != 4 || !media_cache_get(words[0], bitmap->bytes))
        return false;
    bitmap->type = picture_type(bitmap->bytes->str, bitmap->bytes->len);
    bitmap->width = (int)strtol(words[1], NULL, 10);
    bitmap->height = (int)strtol(words[2], NULL, 10);
    return true;
}

/* Keeps every size up to the paper's, since decoding costs far more than making them. */
static bool reduce(struct bitmap *wanted, const char *path, const GString *file, const char *source,
                   int wanted_side, struct error *err)
{
    const int largest = MAX(wanted_side, PAPER_SIDE);
    SCOPED(pixels) pixels = {0};
    SCOPED(bitmap) other = bitmap_new();

    if (!pixels_decode(&pixels, path, file, largest, err))
        return false;
    for (int side = largest; side >= SMALLEST_SIDE; side /= 2) {
        struct bitmap *bitmap = side == wanted_side ? wanted : &other;
        if (!pixels_reduce(&pixels, side, bitmap))
            return error_set(err, CODE_SYSTEM, _("not enough memory for %s"), path);
        keep(bitmap, source, side);
    }
    return true;
}

static bool prepare_file(struct bitmap *bitmap, const char *path, int side, struct error *err)
{
    g_autofree char *state = media_cache_name_file(path);
    g_autofree char *known = state ? media_cache_recall(state) : NULL;
    g_autoptr(GString) file = g_string_new(NULL);
    char source[HASH_HEX_SIZE];

    if (known && recall(bitmap, known, side))
        return true;
    if (!file_read(path, LIMIT_PICTURE_FILE, file, err))
        return false;
    hash_of_medium(source, file->str, file->len);
    if (state)
        media_cache_remember(state, source);
    if (recall(bitmap, source, side))
        return true;
    if (picture_type(file->str, file->len))
        return reduce(bitmap, path, file, source, side, err);
    if (!drawing_of_svg(bitmap, path, file, side, err))
        return false;
    keep(bitmap, source, side);
    return true;
}

static bool prepare_emoji(struct bitmap *bitmap, const char *emoji, struct error *err)
{
    if (recall(bitmap, emoji, SMALLEST_SIDE))
        return true;
    if (!drawing_of_emoji(bitmap, emoji, SMALLEST_SIDE, err))
        return false;
    keep(bitmap, emoji, SMALLEST_SIDE);
    return true;
}

bool picture_prepare(struct bitmap *bitmap, const char *path, int side, struct error *err)
{
    int made = SMALLEST_SIDE;

    /* A tenth fewer pixels cannot be seen, and the next size has four times the bytes. */
    while (made < LARGEST_SIDE && made < side * 9 / 10)
        made *= 2;
    if (picture_is_emoji(basename(path)))
        return prepare_emoji(bitmap, basename(path), err);
    return confinement_check(path, err) && prepare_file(bitmap, path, made, err);
}

/* Only a see-through photograph is too large at the usual size. */
bool picture_prepare_medium(struct bitmap *bitmap, const char *path, struct error *err)
{
    if (!picture_prepare(bitmap, path, SCREEN_SIDE, err))
        return false;
    if (bitmap->bytes->len <= LIMIT_MEDIUM)
        return true;
    g_string_truncate(bitmap->bytes, 0);
    return picture_prepare(bitmap, path, SMALLEST_SIDE, err);
}

bool picture_check(const char *path, struct error *err)
{
    SCOPED(bitmap) bitmap = bitmap_new();

    if (picture_prepare_medium(&bitmap, path, err))
        return true;
    if (!picture_is_emoji(basename(path)) && confinement_check(path, ERROR_IGNORED) &&
        !g_file_test(path, G_FILE_TEST_EXISTS))
        error_format(
            err, CODE_UNREADABLE,
            _("there is no picture %s; [[{terminal}put it there|upload it]], or correct its name"),
            path);
    return false;
}
