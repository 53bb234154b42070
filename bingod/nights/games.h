/* A night's games, which are ordinary sessions whose sold cards follow its ledger. */
#pragma once

#include "bingod/nights/ledger.h"
#include "bingod/sessions/session.h"

/* Opens an item's session, and commits along with it an event whose Started then names it. rider
 * stores the event, and whatever else must go with it. */
bool games_start(struct ledger *ledger, const Bingo__Item *item, const Bingo__NightEvent *event,
                 Bingo__Started *started, struct rider rider, struct error *err);

/* Starts the timer of the game in play, if it has one. If that fails, ENTER calls the balls. */
void games_start_timer(struct ledger *ledger);

/* Closes the session of the game that is being played, if there is one. Unless by force, it must be
 * over, and have waited for its ties. */
bool games_end(struct ledger *ledger, bool by_force, struct error *err);

/* The daemon's on_seating and on_commit. */
bool games_admit(struct session *session, struct error *err);
void games_take_result(struct session *session);

/* games_admit for someone who only looks, where that is cheap. */
void games_admit_early(struct session *session);

/* Whether a host may do that in a night's game. */
bool games_allow(struct session *session, const Bingo__Action *action, struct error *err);

/* Whose a card is; NULL if the night cannot be read. */
Bingo__Holder *games_holder(struct session *session, uint32_t card, struct pool *pool);
