/* Entries whose clues are songs. */
#pragma once

#include "bingoctl/lists/entry.h"
#include "bingoctl/lists/options.h"

/* Whether a file is a playlist whose songs are there, or just their paths, a line each. */
bool list_songs_are_listed(const struct table_file *file);
void list_songs_read_listed(struct table_file *file, struct list_entries *entries);

/* Cuts the songs of the list at path as the options say, and names those that have no name by their
 * tags or their files. It stops once it has wanted different ones. A folder or a playlist loses the
 * songs that cannot be played. */
bool list_songs_prepare(const char *path, struct list_entries *entries, struct list_options options,
                        size_t wanted, struct error *err);

/* Names the songs that were lost: in notes if all went well, else in err. Returns ok. */
bool list_songs_finish(const struct list_entries *entries, bool ok, struct notes *notes,
                       struct error *err);
