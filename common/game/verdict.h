/* Judges cards against a game as it stands, without changing the game. */
#pragma once

#include "common/deck/winners.h"
#include "common/game/game.h"

/* Judges one card. The result lives in the pool. */
Bingo__Verdict *verdict_on_card(struct pool *pool, const struct game *game,
                                const struct planes *planes, uint32_t number);

/* The cards that won with the game's last event, which was a call if was_call is set, and otherwise
 * the start of a stage. Skips the first `skip` of them, and lists at most `limit`. */
Bingo__Winners *verdict_on_event(struct pool *pool, const struct game *game,
                                 const struct planes *planes, bool was_call, uint32_t skip,
                                 uint32_t limit, struct tally *tally);

/* The cards that cover the current pattern but have not claimed. */
Bingo__Winners *verdict_unclaimed(struct pool *pool, const struct game *game,
                                  const struct planes *planes);
