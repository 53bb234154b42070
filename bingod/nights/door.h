/* Sales, their corrections, and refunds. Each gives an event its body and commits it. */
#pragma once

#include "bingod/nights/ledger.h"

bool door_sell(struct ledger *ledger, const Bingo__Sale *sale, Bingo__NightEvent *event,
               struct pool *pool, struct error *err);
bool door_correct(struct ledger *ledger, const Bingo__Correction *correction,
                  Bingo__NightEvent *event, struct pool *pool, struct error *err);

/* Says in an outcome which games a sale that has just been made plays, and which it misses. */
void door_say_games(const struct ledger *ledger, const Bingo__Sale *sale,
                    Bingo__NightOutcome *outcome, struct pool *pool);

bool door_refund(struct ledger *ledger, const Bingo__Refund *refund, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err);
