/* What only the host can know about winners: who won on bought paper, and who took a gift. Each
 * action fills in the body of event and commits it. */
#pragma once

#include "bingod/nights/ledger.h"
#include "bingod/sessions/session.h"

/* With win NULL, takes back the last that was entered. */
bool winners_enter(struct ledger *ledger, const Bingo__PaperWin *win, Bingo__NightEvent *event,
                   struct pool *pool, struct error *err);

/* For a game on bought paper, the winners who would lose their win if the last ball were undone.
 * They live in the pool. */
Bingo__Holder **winners_of_last_ball(const struct session *session, size_t *count,
                                     struct pool *pool);

bool winners_give(struct ledger *ledger, const Bingo__Gift *gift, Bingo__NightEvent *event,
                  struct pool *pool, struct error *err);
