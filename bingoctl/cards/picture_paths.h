/* A list names its pictures relative to itself, and an index relative to itself. */
#pragma once

#include "bingoctl/lists/symbol_list.h"

/* Checks each picture of the list at list_path, and makes its path relative to folder, which must
 * exist. An error names the list's line. */
bool picture_paths_rebase(struct symbol_list *list, const char *list_path, const char *folder,
                          struct error *err);
