/* The tracks of an .m3u playlist, as a table. */
#pragma once

#include "bingoctl/files/table/table.h"

/* Whether a text begins as a playlist does. */
bool playlist_begins(const char *text);

/* Each track is called by the artist and title that the playlist gives it, or else by its file's
 * name. */
void playlist_convert(const char *text, struct table *out);

/* If any of its songs is there, fills the table with each track's title, which may be empty, and
 * its file. path is the playlist's own. */
bool playlist_convert_songs(const char *path, const char *text, struct table *out);
