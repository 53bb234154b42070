/* A game's prizes: amounts, percentages with their bounds, and gifts. */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* Gives the game a prize for each of so many stages, which is 0 where the section has none. */
void programme_prizes_read(struct programme_file *file, const struct section *section,
                           size_t stages, Bingo__Item *game);
