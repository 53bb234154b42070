/* A folder as a list of the pictures or the songs in it. */
#pragma once

#include "bingoctl/lists/entry.h"
#include "common/util/error.h"
#include "common/util/notes.h"

/* Fills zeroed entries in natural order, so that p2 comes before p10. A note names the other files,
 * which are left out. The caller frees entries either way. */
bool list_folder_read(const char *path, struct list_entries *entries, struct notes *notes,
                      struct error *err);
