/* The events of /events: those of present/view/, for one audience, with what only this server
 * knows. That is its pictures, whether it deals, and the time left on each countdown. The caller
 * owns the results. */
#pragma once

#include <jansson.h>

#include "bingoctl/web/scene.h"

/* The scene must have a game. */
json_t *events_state(const struct site *site, const struct scene *scene);

/* The night that is on show, or that there is none. */
json_t *events_night(const struct scene *scene);

/* An event that has just been applied. NULL for a kind that this program does not know. */
json_t *events_game(const struct scene *scene, const Bingo__Event *event);
