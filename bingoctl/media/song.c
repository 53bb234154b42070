#include "bingoctl/media/song.h"

#include <jansson.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/media/cache.h"
#include "bingoctl/media/ffmpeg.h"
#include "common/deck/song_name.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* What ffprobe puts for the bytes of a tag that is not UTF-8. */
#define UNREADABLE_LETTER "\xEF\xBF\xBD"

char *song_address(const char *path)
{
    return g_strconcat("file:", path, NULL);
}

static bool identify(struct song *song, const char *path, struct error *err)
{
    g_autofree char *state = media_cache_name_file(path);
    g_autofree char *known = state ? media_cache_recall(state) : NULL;
    g_autoptr(GString) content = g_string_new(NULL);

    if (known && hash_is_hex(known))
        return text_copy(song->source, sizeof song->source, known);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return error_set(err, CODE_UNREADABLE, _("there is no song %s"), path);
    if (!song_is_file(path))
        return error_set(err, CODE_BAD_FILE,
                         _("%s is not an MP3, M4A, FLAC, Ogg, Opus or WAV file"), path);
    if (!file_read(path, LIMIT_SONG_FILE, content, err))
        return false;
    hash_of_medium(song->source, content->str, content->len);
    if (state)
        media_cache_remember(state, song->source);
    return true;
}

/* ffprobe's report on the file and its first stream of sound; NULL if that fails. */
static json_t *probe(const struct song *song, const char *path, struct error *err)
{
    g_autofree char *name = g_strconcat("song 1 ", song->source, NULL);
    g_autofree char *known = media_cache_recall(name);
    g_autofree char *address = song_address(path);
    g_autoptr(GString) said = g_string_new(NULL);
    const char *const words[] = {
        "ffprobe",
        FFMPEG_ONLY_THIS_FILE,
        "-select_streams",
        "a:0",
        "-of",
        "json",
        "-show_entries",
        "format=duration:format_tags=artist,title:stream=codec_tag_string:stream_tags=artist,title",
        address,
        NULL};
    json_t *report = known ? json_loads(known, 0, NULL) : NULL;

    if (report || !ffmpeg_run(words, path, said, err))
        return report;
    media_cache_remember(name, said->str);
    report = json_loads(said->str, 0, NULL);
    if (!report)
        ffmpeg_refuse(path, err);
    return report;
}

/* Formats differ in the case of a tag's name. A tag that has been found already stays. */
static void take_tag(char text[LIMIT_SYMBOL + 1], json_t *holder, const char *wanted)
{
    const char *name;
    json_t *value;

    json_object_foreach(json_object_get(holder, "tags"), name, value) {
        if (*text || g_ascii_strcasecmp(name, wanted) != 0 || !json_is_string(value) ||
            strstr(json_string_value(value), UNREADABLE_LETTER))
            continue;
        g_autofree char *tidy = text_normalize(json_string_value(value), TEXT_TIDY);
        text_copy(text, LIMIT_SYMBOL + 1, tidy);
        text_scrub(text);
    }
}

bool song_read(struct song *song, const char *path, struct error *err)
{
    json_t *file = NULL;
    json_t *stream = NULL;
    const char *duration = "";
    const char *codec = "";

    *song = (struct song){0};
    if (!confinement_check(path, err) || !identify(song, path, err))
        return false;
    json_auto_t *report = probe(song, path, err);
    if (!report)
        return false;
    json_unpack(report, "{so s[o]}", "format", &file, "streams", &stream);
    json_unpack(file, "{ss}", "duration", &duration);
    json_unpack(stream, "{ss}", "codec_tag_string", &codec);
    song->duration_ms =
        (uint32_t)(CLAMP(g_ascii_strtod(duration, NULL), 0, LIMIT_CLIP_START) * 1000);
    /* Ogg keeps its tags with the stream. */
    for (json_t **holder = (json_t *[]){file, stream, NULL}; *holder; holder++) {
        take_tag(song->artist, *holder, "artist");
        take_tag(song->title, *holder, "title");
    }
    /* ffmpeg would decode Apple's protected songs as noise. */
    return (stream && song->duration_ms > 0 && strcmp(codec, "drms") != 0) ||
           ffmpeg_refuse(path, err);
}
