/* The only way that a session changes: decide on a copy, commit, change memory, announce.
 *
 *     struct referee referee;
 *     return commit_begin(&referee, session, pool, err) &&
 *            commit_end(&referee, session, referee_undo(&referee, err), err);
 */
#pragma once

#include "bingod/sessions/session.h"
#include "common/game/referee.h"

/* Gives the referee a copy of the game, and its deck. May fail with ERROR_MUST_WAIT. */
bool commit_begin(struct referee *referee, struct session *session, struct pool *pool,
                  struct error *err);

/* The same without the deck, for actions that judge no card. */
void commit_begin_without_deck(struct referee *referee, struct session *session, struct pool *pool);

/* If decided is true, stores the events, makes the copy the session's game, and tells the
 * subscribers. If it is false, or if the store fails, nothing has changed. */
bool commit_end(struct referee *referee, struct session *session, bool decided, struct error *err);

/* The same for a host's action, which also makes this the session that its room's displays show. */
bool commit_end_for_host(struct referee *referee, struct session *session, bool decided,
                         struct error *err);

/* Makes this the session that its room's displays show, without adding an event. A failure is
 * ignored, since the host's next action does the same. */
void commit_turn(struct session *session);

/* Tells a console which wins are waiting for a claim, and the answer to the open clue. */
bool commit_brief_console(struct session *session, struct connection *console, struct error *err);

/* Call it when a phone's claim has been refused for the open clue. If that is a clip, the consoles
 * are told, since players call bingo as soon as they know a song. */
void commit_note_early_claim(struct session *session, struct pool *pool);

/* Tells the consoles directly why the timer cannot draw. The log cannot tell them while the store
 * is failing. */
void commit_report_auto_failure(const struct session *session, const struct error *err);

/* The referee's events and verdict, for a reply. */
Bingo__Outcome *commit_outcome(const struct referee *referee);
