/* A game and its events as the JSON that scripts read. The caller owns the results. */
#pragma once

#include <jansson.h>

#include "common/game/game.h"

/* The "state" event: all that a late watcher needs. */
json_t *game_json_state(const struct game *game);

/* An event that has just been applied to game. NULL for a kind that this program does not know. */
json_t *game_json_event(const struct game *game, const Bingo__Event *event);

/* The "verify" event. */
json_t *game_json_verdict(const struct game *game, const Bingo__Verdict *verdict);

/* The "answer" event, which only a host gets: the ball of the open clue. */
json_t *game_json_answer(const struct game *game, uint32_t ball);

/* The stages of a set, counted from first. */
json_t *game_json_stages(stage_set stages, int first);

json_t *game_json_balls(const uint16_t *balls, size_t count);
json_t *game_json_hex(const uint8_t *bytes, size_t size);

/* A time as 2030-01-31T20:15:00.250Z. */
json_t *game_json_time(int64_t ms);

/* The address of a prepared picture on either server, from its hash; "" for an empty hash. */
#define GAME_JSON_PICTURES "pictures/"
json_t *game_json_picture(const char *hash);

/* The same for a clip. */
#define GAME_JSON_CLIPS "clips/"
json_t *game_json_clip(const char *hash);

/* Where a game's clips are heard, and how the latest stands; NULL in a game without any. */
json_t *game_json_sound(const struct game *game);
