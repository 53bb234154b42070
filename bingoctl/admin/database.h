/* Copies the daemon's database by opening it as an ordinary SQLite reader, so no game has to
 * wait. */
#pragma once

#include <sys/types.h>

#include "common/util/error.h"

/* Copies the database as it was at one commit. The copy gets its name only once it is complete and
 * on the disk, and only its owner can read it. Fails for a file that is damaged or is not
 * bingo's. */
bool database_copy(const char *from, const char *to, off_t *size, struct error *err);

/* Syncs a folder, so that a rename in it survives a power cut. */
void database_sync_folder(const char *folder);
