/* The games that match no printed one (see matches.h). Such a game keeps its cards under a
 * new name where there is only one way to read the change, and otherwise the host is asked. */
#pragma once

#include "bingoctl/programme/types.h"
#include "common/util/notes.h"

/* Once the games have been read whole, gives their cards to those that were plainly renamed. A
 * game that may only have been given another's name loses its match, so that the host is asked. */
void programme_renames_guess(struct programme_file *file);

/* Adds the names of the printed games that one without cards could be, unless it says it is new. */
void programme_renames_candidates(const struct programme_file *file, size_t item,
                                  struct notes *names);

/* These two are for a game whose deck `night print` deals, and fail with the cure. The first says
 * whether it is beyond doubt that a game without cards was never printed. */
bool programme_renames_is_new(const struct programme_file *file, size_t item, struct error *err);
bool programme_renames_has_cards(const struct programme_file *file, size_t item, struct error *err);

/* Between matching and guessing: a deck that a game without cards may turn out to have, or NULL.
 * The caller frees it. */
char *programme_renames_likely_deck(const struct programme_file *file, size_t item);
