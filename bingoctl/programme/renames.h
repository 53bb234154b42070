/* Which game of a programme is which of those that were printed. A game keeps its cards under a new
 * name where there is only one way to read the change, or where its `was` says which it is. */
#pragma once

#include "bingoctl/programme/types.h"
#include "common/util/notes.h"

/* Sets each game's printed and index, by its `was` or its name. The games need only those. */
void programme_renames_claim(struct programme_file *file);

/* Then, once the games have been read whole: the same for those that have plainly been renamed. A
 * game that may only have been given another's name loses its claim, so that the host is asked. */
void programme_renames_guess(struct programme_file *file);

/* Adds the names of the printed games that one without cards could be, unless it says it is new. */
void programme_renames_candidates(const struct programme_file *file, size_t item,
                                  struct notes *names);

/* What `was` must be to say that a game is new. A line stays in the file after the books have been
 * printed by it, so "none" says that only once, and is followed by "none 2". The caller frees it.
 */
char *programme_renames_new_answer(const struct programme_file *file);

/* These two are for a game whose deck `night print` deals, and fail with the cure. The first says
 * whether it is beyond doubt that a game without cards was never printed. */
bool programme_renames_is_new(const struct programme_file *file, size_t item, struct error *err);
bool programme_renames_has_cards(const struct programme_file *file, size_t item, struct error *err);

/* Between claiming and guessing: a deck that a game without cards may turn out to have, or NULL.
 * The caller frees it. */
char *programme_renames_likely_deck(const struct programme_file *file, size_t item);
