/* The tracks of an .m3u playlist, as a table of one column. */
#pragma once

#include <stdbool.h>

#include "bingoctl/files/table/tabbed.h"

/* Whether a file is one, by its name or its first line. */
bool playlist_is_one(const char *name, const char *text);

/* A track goes by the artist and title that the playlist gives it, or else by its file's name. */
void playlist_convert(const char *text, struct tabbed *out);
