/* The colours by which a hall tells the pages of a book apart. */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* Sets a game's colour, if the setting names one. */
void programme_colors_read(struct programme_file *file, struct setting setting, Bingo__Item *game);

/* Gives the other games one each: the one that it was printed in, or else in turn those that are
 * left. */
void programme_colors_fill(struct programme_file *file);
