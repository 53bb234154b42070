#include "bingoctl/files/table/playlist.h"

#include <glib.h>
#include <string.h>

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

void playlist_convert(const char *text, struct table *out)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    bool titled = false;
    for (size_t i = 0; lines[i]; i++) {
        char *line = g_strstrip(lines[i]);
        if (g_ascii_strncasecmp(line, TRACK_MARK, strlen(TRACK_MARK)) == 0) {
            const char *title = title_of(line);
            titled = *title;
            table_put(out, i + 1, 0, title, -1);
        } else if (*line && *line != '#') {
            g_autofree char *name = name_of(line);
            table_put(out, i + 1, 0, titled ? "" : name, -1);
            titled = false;
        }
    }
    table_end_row(out);
}
