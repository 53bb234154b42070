/* The pictures and songs that a list names. */
#pragma once

#include <stdbool.h>

/* The folder from which the paths of a list's files start. The caller frees it. */
char *listed_file_folder(const char *list_path);

/* The path of a file that a list in that folder names; the caller frees it. If there is no such
 * file but exactly one differs only in case or in how its accents are encoded, that one is taken,
 * because Windows and macOS treat the two names as the same. So is such a folder on the way. */
char *listed_file_find(const char *list_folder, const char *named);

/* Whether what a list at list_path names is a song that is there. */
bool listed_file_is_song(const char *list_path, const char *named);
