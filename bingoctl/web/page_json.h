/* The JSON of game_json.h, with what the pages need beside it. They apply no rules and word no
 * facts themselves: each event's "view" says how the game stands now. The caller owns the results.
 */
#pragma once

#include <jansson.h>

#include "bingoctl/web/scene.h"

/* The scene must have a game. */
json_t *page_json_state(const struct site *site, const struct scene *scene);

/* The night that is on show, or that there is none. */
json_t *page_json_night(const struct scene *scene);

/* An event that has just been applied. NULL for a kind that this program does not know. */
json_t *page_json_event(const struct scene *scene, const Bingo__Event *event);

json_t *page_json_verdict(const struct game *game, const Bingo__Verdict *verdict);

/* game is NULL for a seat that was taken before there is one. */
json_t *page_json_seat(const struct game *game, const Bingo__Seat *seat);

/* For each printed place of a card, by rows, its cell; -1 for a blank. */
json_t *page_json_places(const struct card *card, const struct format *format);

/* The widths of a card and of the board, and the heads of the columns. */
json_t *page_json_layout(const struct format *format);
