/* Holds the books that are about to be printed against the open night, which a reload can never
 * move to other cards. */
#pragma once

#include "bingoctl/client/link.h"
#include "bingoctl/programme/types.h"

/* Fails if the night would not play these books even after a reload. If it needs one, warns and
 * sets *to_reload to its id. The decks that have cards must be attached, and sent over link, a
 * host's. */
bool tonight_check_books(struct programme_file *file, struct link *link, uint64_t *to_reload,
                         struct error *err);

/* After that: tells the night that the books have been made. */
bool tonight_note_books(struct programme_file *file, struct link *link, struct error *err);
