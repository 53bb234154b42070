/* Which cards a game of a programme is played on. */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* Finds out where the cards of an item that has its name come from. */
void programme_cards_find(struct programme_file *file, const struct section *section, size_t item);

/* Fills in the rest of the programme_game of an item that has its name and books. sections has one
 * for each item so far. False if the format stays unknown. */
bool programme_cards_read(struct programme_file *file, const struct section *const *sections,
                          size_t item);

/* Whether two games that have their formats ask for cards of the same grid and symbols. */
bool programme_cards_are_alike(const struct programme_file *file,
                               const struct section *const *sections, size_t a, size_t b);
