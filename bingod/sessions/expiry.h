/* The sessions that the daemon closes by itself; never a night's. One that cannot be closed, as
 * when its log is damaged, is passed over and holds up no other. */
#pragma once

#include "bingod/net/daemon.h"
#include "common/game/game.h"

/* Whether the user's closed sessions and nights leave room for more. None is ever deleted for it.
 */
bool expiry_is_within_share(struct daemon *daemon, uid_t uid, struct error *err);

/* Whether the user may open another session, if need be at the cost of one that was left. */
bool expiry_can_make_room(struct daemon *daemon, uid_t uid, struct error *err);

/* Closes what a new session replaces: its predecessors, and one more if its owner has too many. */
void expiry_make_room(struct daemon *daemon, const struct game *opened);

/* Closes a session that has been untouched for too long, if there is one. A daemon that has just
 * started closes none: its host may have come back for that very game. */
void expiry_tick(struct daemon *daemon, int64_t now);
