/* What the terminal display shows of a night. */
#pragma once

#include <glib.h>

#include "bingoctl/screen/screen.h"

/* The welcome, a break or the end, in the whole window. */
void night_draw_between(struct area area, const Bingo__NightView *night);

/* Cuts from the top of an area the game's name, prize and jackpot, and the host's message. */
void night_draw_banner(struct area *area, const Bingo__NightView *night, const struct game *game);

/* Appends the winners of a stage with their shares, as many as fit in so many columns. */
void night_list_winners(GString *out, const Bingo__NightView *night, const Bingo__ItemView *item,
                        int stage, int columns);
