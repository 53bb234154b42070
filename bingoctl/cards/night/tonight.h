/* Holds the books that are about to be printed against the open night, which a reload can never
 * move to other cards. */
#pragma once

#include "bingoctl/client/link.h"
#include "bingoctl/programme/types.h"

/* Fails if the night would not play these books even after a reload, and warns if it needs one. The
 * decks of the games that have cards must have been attached, and sent over link, a host's. */
bool tonight_check_books(struct programme_file *file, struct link *link, struct error *err);
