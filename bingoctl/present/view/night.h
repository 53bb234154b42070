/* A night as every page shows it. Like game.h, it goes to the players' phones, so it has prizes and
 * shares but no sales. The caller owns the results. */
#pragma once

#include <jansson.h>

#include "common/game/game.h"

/* The "night" event, with the whole programme in words. NULL gives one that says there is none. It
 * has nothing that changes with the time, or with every sale. */
json_t *view_night(const Bingo__NightView *night);

/* A stage's first winners, at most so many, each with its share in words. */
json_t *view_winners(const Bingo__NightView *night, const Bingo__ItemView *item, int stage,
                     size_t most);

/* How a game's jackpot stands after so many calls; NULL if it has none. */
json_t *view_jackpot(const Bingo__NightView *night, const Bingo__ItemView *item, int calls);
