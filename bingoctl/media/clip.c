#include "bingoctl/media/clip.h"

#include "bingoctl/media/cache.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/ffmpeg.h"
#include "common/util/i18n.h"
#include "common/util/medium_type.h"
#include "common/util/text.h"

#define SAMPLES "-f", "s16le", "-ac", "2", "-ar", "44100"
#define SAMPLE_BYTES_A_SECOND (2 * 2 * 44100.0)

#define LOUDNESS (-16.0) /* of every clip, in LUFS */
#define SILENCE (-60.0)
#define FADE_IN 0.3 /* seconds */
#define FADE_OUT 2.0

enum {
    SHORTEST_MS = 1000, /* that must be left of a song after a chosen start */
    BEST_KBITS = 128,
    KBITS_STEP = 16,
    LEAST_STEREO_KBITS = 96,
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

/* Measuring while decoding, and then setting the volume, takes a third of the time of loudnorm. */
static bool decode(GString *samples, double *loudness, const char *path, struct cut cut,
                   struct error *err)
{
    g_autofree char *address = song_address(path);
    g_autofree char *start = g_strdup_printf("%ums", cut.start_ms);
    g_autofree char *length = g_strdup_printf("%u", cut.seconds);
    g_autoptr(GString) log = g_string_new(NULL);
    const char *const words[] = {
        "ffmpeg",   "-nostdin",
        "-nostats", FFMPEG_ONLY_THIS_FILE,
        "-ss",      start,
        "-i",       address,
        "-t",       length,
        "-map",     "0:a:0",
        "-af",      "aformat=channel_layouts=stereo,ebur128=framelog=verbose",
        SAMPLES,    "-",
        NULL};

    if (!ffmpeg_run(words, (struct ffmpeg_run){path, .output = samples, .log = log}, err))
        return false;
    /* The song's own tags are in the log too, but before this. */
    const char *summary = g_strrstr(log->str, " I: ");
    *loudness = summary ? g_ascii_strtod(summary + strlen(" I: "), NULL) : 0;
    return summary || ffmpeg_refuse(path, err);
}

/* The encoder gets bare samples, so no tag or cover can reach the clip. */
static bool encode(GString *clip, const GString *samples, double gain, const char *path,
                   struct error *err)
{
    const double seconds = (double)samples->len / SAMPLE_BYTES_A_SECOND;
    const double fade_out = MIN(FADE_OUT, seconds / 4);
    /* The encoder adds some frames, for which a second is allowed. */
    const unsigned fitting = (unsigned)(LIMIT_MEDIUM * 8 / 1000.0 / (seconds + 1));
    const unsigned kbits = MIN(BEST_KBITS, fitting / KBITS_STEP * KBITS_STEP);
    g_autofree char *rate = g_strdup_printf("%uk", kbits);
    g_autofree char *filters = g_strdup_printf(
        "volume=%.1fdB,alimiter=limit=0.89:level=0,afade=in:d=%.2f,afade=out:st=%.2f:d=%.2f", gain,
        MIN(FADE_IN, fade_out), seconds - fade_out, fade_out);
    const char *const words[] = {"ffmpeg",
                                 "-nostdin",
                                 SAMPLES,
                                 "-i",
                                 "-",
                                 "-af",
                                 filters,
                                 "-ac",
                                 kbits < LEAST_STEREO_KBITS ? "1" : "2",
                                 "-c:a",
                                 "libmp3lame",
                                 "-compression_level",
                                 "7",
                                 "-b:a",
                                 rate,
                                 "-id3v2_version",
                                 "0",
                                 "-write_xing",
                                 "0",
                                 "-f",
                                 "mp3",
                                 "-",
                                 NULL};

    return (ffmpeg_run(words, (struct ffmpeg_run){path, samples, clip, NULL}, err) &&
            clip->len <= LIMIT_MEDIUM && medium_type(clip->str, clip->len)) ||
           error_set(err, CODE_SYSTEM, _("ffmpeg could not make an MP3 of %s"), path);
}

static bool make(GString *clip, const struct song *song, const char *path, struct cut cut,
                 struct error *err)
{
    g_autofree char *start = cut_time(cut.start_ms);
    g_autofree char *end = cut_time(song->duration_ms);
    g_autoptr(GString) samples = g_string_new(NULL);
    double loudness;

    if (!clip_fits(song, cut))
        return error_set(err, CODE_BAD_VALUE, _("%s ends at %s, so its clip cannot start at %s"),
                         path, end, start);
    if (!decode(samples, &loudness, path, cut, err))
        return false;
    /* A download that broke off is shorter than it says. A whole file's length may only have
     * been estimated, so much must be missing. */
    const double expected = MIN(cut.seconds, (song->duration_ms - cut.start_ms) / 1000.0);
    if ((double)samples->len / SAMPLE_BYTES_A_SECOND < expected / 2)
        return ffmpeg_refuse(path, err);
    if (loudness < SILENCE)
        return error_set(err, CODE_BAD_FILE, _("%s is silent where its clip starts, at %s"), path,
                         start);
    return encode(clip, samples, LOUDNESS - loudness, path, err);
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
