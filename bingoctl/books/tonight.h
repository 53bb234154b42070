/* Checks the books that are about to be printed against the open night, since a reload can never
 * give that night other cards. */
#pragma once

#include "bingoctl/client/link.h"
#include "bingoctl/programme/types.h"

/* Fails if the night could not play these books even after a reload. If it needs a reload, adds a
 * warning and sets *to_reload to its id. link must have the host's role, and every deck that has
 * cards must already be attached to file and sent over link. */
bool tonight_check_books(struct programme_file *file, struct link *link, uint64_t night,
                         uint64_t *to_reload, struct error *err);

/* Tells the night that the books have been made. Call it after tonight_check_books. */
bool tonight_note_books(struct programme_file *file, struct link *link, uint64_t night,
                        struct error *err);
