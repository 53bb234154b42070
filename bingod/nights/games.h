/* A night's games, which are ordinary sessions whose sold cards follow its ledger. */
#pragma once

#include "bingod/nights/ledger.h"
#include "bingod/sessions/session.h"

/* Opens a session for a game of the programme, and writes its id into started, which is part of
 * event. rider must store that event: it runs in the same transaction as the opening. */
bool games_start(struct ledger *ledger, const Bingo__Item *item, const Bingo__NightEvent *event,
                 Bingo__Started *started, struct rider rider, struct error *err);

/* Starts the timer of the game in play, if it has one. If that fails, ENTER calls the balls. */
void games_start_timer(struct ledger *ledger);

/* Closes the session of the current game, if there is one. Without by_force, the game must be over,
 * and the time for claiming ties must have passed. */
bool games_end(struct ledger *ledger, bool by_force, struct error *err);

/* The daemon's on_seating and on_commit hooks. The first makes the sold books' cards the session's
 * sold cards, until its first ball. The second updates the night's result from the game. */
bool games_admit(struct session *session, struct error *err);
void games_take_result(struct session *session);

/* Calls games_admit when a client starts to follow the game, so that it sees the current sales.
 * Does nothing if that would be costly. */
void games_admit_early(struct session *session);

/* Whether a host may do that in a night's game. */
bool games_allow(struct session *session, const Bingo__Action *action, struct error *err);

/* The book and buyer of a card, or NULL if the night cannot be read. */
Bingo__Holder *games_holder(struct session *session, uint32_t card, struct pool *pool);
