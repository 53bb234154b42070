#include "bingoctl/files/table/playlist.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/listed_file.h"

#define TRACK_MARK "#EXTINF:"

bool playlist_begins(const char *text)
{
    text += strspn(text, " \t\n");
    return g_str_has_prefix(text, "#EXTM3U") || g_str_has_prefix(text, TRACK_MARK);
}

/* The title follows the first comma that is not in an attribute's quotes. */
static char *title_of(char *line)
{
    for (bool quoted = false; *line && (quoted || *line != ','); line++)
        quoted ^= *line == '"';
    return g_strstrip(line + (*line == ','));
}

static char *name_of(char *path)
{
    const bool is_address = strstr(path, "://") != NULL;
    char *dot = strrchr(path, '.');
    const size_t extension = dot ? strlen(dot + 1) : 0;
    /* Without an extension it is no path, and the slash of AC/DC stays. */
    if (!is_address && (extension < 2 || extension > 4 || strchr(dot, ' ')))
        return g_strdup(path);
    if (is_address)
        path[strcspn(path, "?#")] = '\0';
    g_autofree char *file = g_path_get_basename(g_strdelimit(path, "\\", '/'));
    dot = strrchr(file, '.');
    if (dot && dot > file)
        *dot = '\0';
    g_autofree char *plain = is_address ? g_uri_unescape_string(file, NULL) : NULL;
    return g_strdup(plain && g_utf8_validate(plain, -1, NULL) ? plain : file);
}

/* A title and the path after it. Either may be missing, and is then "". */
struct track {
    size_t line;
    const char *title;
    char *path;
};

static GArray *read_tracks(GStrv lines)
{
    GArray *tracks = g_array_new(false, false, sizeof(struct track));
    struct track *titled = NULL;

    for (size_t i = 0; lines[i]; i++) {
        char *line = g_strstrip(lines[i]);
        if (g_ascii_strncasecmp(line, TRACK_MARK, strlen(TRACK_MARK)) == 0) {
            const struct track track = {i + 1, title_of(line), ""};
            g_array_append_val(tracks, track);
            titled = *track.title ? &g_array_index(tracks, struct track, tracks->len - 1) : NULL;
        } else if (*line && *line != '#') {
            const struct track track = {i + 1, "", line};
            if (titled)
                titled->path = line;
            else
                g_array_append_val(tracks, track);
            titled = NULL;
        }
    }
    return tracks;
}

void playlist_convert(const char *text, struct table *out)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) tracks = read_tracks(lines);

    for (guint i = 0; i < tracks->len; i++) {
        const struct track *track = &g_array_index(tracks, struct track, i);
        g_autofree char *name = *track->title ? g_strdup(track->title) : name_of(track->path);
        table_put(out, track->line, 0, name, -1);
    }
    table_end_row(out);
}

/* Players write addresses as well as paths, and Windows writes backslashes. */
static char *file_of(const struct track *track)
{
    char *path = g_filename_from_uri(track->path, NULL, NULL);
    return path ? path : g_strdelimit(g_strdup(track->path), "\\", '/');
}

bool playlist_convert_songs(const char *path, const char *text, struct table *out)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) tracks = read_tracks(lines);
    bool any = false;

    for (guint i = 0; i < tracks->len && !any; i++) {
        g_autofree char *file = file_of(&g_array_index(tracks, struct track, i));
        any = listed_file_is_song(path, file);
    }
    for (guint i = 0; i < tracks->len && any; i++) {
        const struct track *track = &g_array_index(tracks, struct track, i);
        g_autofree char *file = file_of(track);
        table_put(out, track->line, 0, track->title, -1);
        table_put(out, track->line, 1, file, -1);
    }
    table_end_row(out);
    return any;
}
