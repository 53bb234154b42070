#include "bingoctl/media/clip.h"

#include "bingoctl/media/cache.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/ffmpeg.h"
#include "bingoctl/media/samples.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define LOUDNESS (-16.0) /* of every clip, in LUFS */
#define SILENCE (-60.0)

enum {
    SHORTEST_MS = 1000 /* that must be left of a song after a chosen start */
};

struct cut clip_place(const struct song *song, struct cut cut)
{
    const uint32_t seconds = cut_seconds(cut);
    const uint32_t latest_ms = song->duration_ms - MIN(song->duration_ms, seconds * 1000);

    return cut_or(cut,
                  (struct cut){true, MIN(song->duration_ms / 3, latest_ms) / 1000 * 1000, seconds});
}

bool clip_fits(const struct song *song, struct cut cut)
{
    return cut.start_ms == 0 || cut.start_ms + SHORTEST_MS <= song->duration_ms;
}

/* Only bare samples come out, so no tag or cover can reach the clip. */
static bool decode(GString *samples, const char *path, struct cut cut, struct error *err)
{
    g_autofree char *address = song_address(path);
    g_autofree char *start = g_strdup_printf("%ums", cut.start_ms);
    g_autofree char *length = g_strdup_printf("%u", cut.seconds);
    /* clang-format off */
    const char *const words[] = {
        "ffmpeg", "-filter_threads", "1", FFMPEG_ONLY_THIS_FILE, "-ss", start, "-i", address,
        "-t", length, "-map", "0:a:0", SAMPLES_FOR_FFMPEG, "-", NULL};
    /* clang-format on */

    return ffmpeg_run(words, path, samples, err);
}

static bool make(GString *clip, const struct song *song, const char *path, struct cut cut,
                 struct error *err)
{
    g_autofree char *start = cut_time(cut.start_ms);
    g_autofree char *end = cut_time(song->duration_ms);
    g_autoptr(GString) samples = g_string_new(NULL);

    if (!clip_fits(song, cut))
        return error_set(err, CODE_BAD_VALUE, _("%s ends at %s, so its clip cannot start at %s"),
                         path, end, start);
    if (!decode(samples, path, cut, err))
        return false;
    /* A download that broke off is shorter than it says. A whole file's length may only have
     * been estimated, so much must be missing. */
    const double expected = MIN(cut.seconds, (song->duration_ms - cut.start_ms) / 1000.0);
    if (samples_seconds(samples) < expected / 2)
        return ffmpeg_refuse(path, err);
    const double loudness = samples_loudness(samples);
    if (loudness < SILENCE)
        return error_set(err, CODE_BAD_FILE, _("%s is silent where its clip starts, at %s"), path,
                         start);
    samples_shape(samples, LOUDNESS - loudness);
    return samples_encode(samples, LIMIT_MEDIUM, clip) ||
           error_set(err, CODE_SYSTEM, _("not enough memory for %s"), path);
}

bool clip_prepare(GString *clip, char hash[HASH_HEX_SIZE], const char *path, struct cut cut,
                  struct error *err)
{
    struct song song;

    if (!song_read(&song, path, err))
        return false;
    cut = clip_place(&song, cut);
    g_autofree char *name =
        g_strdup_printf("clip 1 %s %u %u", song.source, cut.start_ms, cut.seconds);
    g_autofree char *known = media_cache_recall(name);
    if (known && media_cache_get(known, clip))
        return text_copy(hash, HASH_HEX_SIZE, known);
    if (!make(clip, &song, path, cut, err))
        return false;
    media_cache_put(clip, hash);
    media_cache_remember(name, hash);
    return true;
}
