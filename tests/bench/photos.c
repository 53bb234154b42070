/* A deck of photographs as they come from a camera. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>
#include <sys/stat.h>

#include "tests/bench/house.h"
#include "tests/bench/report.h"
#include "tests/bench/trials.h"

enum {
    PHOTOS = 75,
    WIDTH = 4000,
    HEIGHT = 3000,
    GRAIN = 16,
    RUNS = 3,
};

/* Smooth colours under a grain, which makes about 3 MB as a camera's picture does. Each is another
 * part of one larger picture. */
static void write_photos(void)
{
    g_autoptr(GdkPixbuf) scene =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, WIDTH + 13 * PHOTOS, HEIGHT);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);

    for (int y = 0; y < HEIGHT; y++) {
        guchar *pixel =
            gdk_pixbuf_get_pixels(scene) + (size_t)y * (size_t)gdk_pixbuf_get_rowstride(scene);
        for (int x = 0; x < gdk_pixbuf_get_width(scene); x++) {
            const int grain = g_rand_int_range(chance, 0, GRAIN);
            for (int color = 1; color <= 3; color++)
                *pixel++ = (guchar)(abs((x * color + y * (4 - color)) / 9 % 440 - 220) + grain);
        }
    }
    need(mkdir("photos", 0777) == 0, "cannot make a folder: %m");
    for (int i = 0; i < PHOTOS; i++) {
        g_autoptr(GdkPixbuf) photo = gdk_pixbuf_new_subpixbuf(scene, 13 * i, 0, WIDTH, HEIGHT);
        g_autofree char *path = g_strdup_printf("photos/IMG_%d.jpg", 4100 + i);
        need(gdk_pixbuf_save(photo, path, "jpeg", NULL, "quality", "90", NULL), "cannot write %s",
             path);
    }
}

void trial_photos(void)
{
    g_autofree char *cache = g_canonicalize_filename("cache", NULL);
    struct samples first = {0};
    struct samples check = {0};
    struct samples call = {0};
    struct samples reprint = {0};
    struct samples vips = {0};

    setenv("XDG_CACHE_HOME", cache, 1);
    write_photos();
    process_time_shell(
        "printf '[book main]\\nprice = 1\\ncopies = 30\\n[game A]\\nsymbols = photos\\n' > "
        "night.ini");
    for (int run = 0; run < RUNS; run++) {

        process_time_shell("rm -rf cache deck small; mkdir small");
        settle_disk();
        samples_add(&vips,
                    process_time_shell("n=$(nproc); ls photos/* | xargs -P $n -n $(((74 + n) / n)) "
                                       "vipsthumbnail --size 512 -o $PWD/small/%s.jpg"));
        samples_add(&first, process_time_shell("bingo generate 30 -s photos --pdf -o deck"));
        const struct process daemon = house_open();
        samples_add(&call, process_time_shell("bingo call deck/cards.idx --detach"));
        samples_add(&check, process_time_shell("bingo night check night.ini"));
        samples_add(&reprint, process_time_shell("bingo print deck/cards.idx --pdf -o deck/again"));
        house_close(&daemon);
    }
    report_row("photos-75-vips", &first, &vips);
    report_row("photos-75-again", &call, &vips);
    report_row("photos-75-again-check", &check, &vips);
    report_row("photos-75-again-pdf", &reprint, &vips);
}
