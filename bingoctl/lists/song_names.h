/* What the songs are called that a list gives no name. */
#pragma once

#include "bingoctl/lists/entry.h"
#include "bingoctl/media/song.h"

/* Among the first so many entries, turns a file's name such as "01_Abba_-_SOS" into "Abba – SOS".
 */
void song_names_from_files(struct list_entries *entries, size_t count);

/* Puts the artist and title in place of that, if the song has a title. */
void song_names_from_tags(struct list_entry *entry, const struct song *song);
