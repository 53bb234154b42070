/* A list names its pictures and songs relative to itself, and an index relative to itself. In all
 * of these, folder is the index's, and exists. */
#pragma once

#include "bingoctl/lists/symbol_list.h"

/* Makes the paths of the list at list_path relative to folder, as far as they can be. */
void media_paths_move(struct symbols *symbols, const char *list_path, const char *folder);

/* The same, but each file must be whole; an error names the list's line. A note warns of two
 * pictures that look the same. */
bool media_paths_rebase(struct symbol_list *list, const char *list_path, const char *folder,
                        struct notes *notes, struct error *err);

/* Checks the picture at path, and puts it in the free centre. */
bool media_paths_set_center(struct symbols *symbols, const char *path, const char *folder,
                            struct error *err);
