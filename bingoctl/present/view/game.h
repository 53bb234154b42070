/* A game as every page shows it: the JSON of game_json.h, with the facts put into words, so that
 * the pages need apply no rules.
 *
 * All of it goes to the players' phones. What only the host may see belongs in desk/state.c.
 *
 * night may be NULL. The caller owns the results. */
#pragma once

#include <jansson.h>

#include "common/game/game.h"

/* The "state" event. */
json_t *view_state(const struct game *game, const Bingo__NightView *night);

/* An event that has just been applied to game. NULL for a kind that this program does not know. */
json_t *view_event(const struct game *game, const Bingo__NightView *night,
                   const Bingo__Event *event);

/* Adds "seq" and "view" to an event, and returns it. They say how the game stands now, and their
 * size does not grow with the game's. */
json_t *view_add_standing(json_t *event, const struct game *game, const Bingo__NightView *night);

/* Adds "patterns", with one for each stage, to an event, and returns it. */
json_t *view_add_patterns(json_t *event, const struct game *game, const Bingo__NightView *night);
