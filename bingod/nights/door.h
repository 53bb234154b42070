/* Sales, corrections of sales, and refunds. Each of these actions fills in the body of event and,
 * unless it says otherwise, commits it. */
#pragma once

#include "bingod/nights/ledger.h"

/* Works a sale out and checks it, but stores nothing. */
bool door_prepare_sale(const struct ledger *ledger, const Bingo__Sale *sale,
                       Bingo__NightEvent *event, struct pool *pool, struct error *err);
bool door_unsell(struct ledger *ledger, const Bingo__Sale *sale, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err);
bool door_correct(struct ledger *ledger, const Bingo__Correction *correction,
                  Bingo__NightEvent *event, struct pool *pool, struct error *err);

/* For a sale that was just made, sets the outcome's plays_from and misses: the first game that its
 * books play, and the game in play if they came too late for it. */
void door_say_games(const struct ledger *ledger, const Bingo__Sale *sale,
                    Bingo__NightOutcome *outcome, struct pool *pool);

bool door_refund(struct ledger *ledger, const Bingo__Refund *refund, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err);
