/* Closes sessions that were replaced or abandoned, but never a night's. A session that cannot be
 * closed, as when its log is damaged, is skipped. */
#pragma once

#include "bingod/net/daemon.h"
#include "common/game/game.h"

/* Whether the user is below the limit on closed sessions and nights. Nothing is ever deleted to
 * make room. */
bool expiry_is_within_share(struct daemon *daemon, uid_t uid, struct error *err);

/* Whether the user may open another session, even if an abandoned one must be closed for it. */
bool expiry_can_make_room(struct daemon *daemon, uid_t uid, struct error *err);

/* Closes what a new session replaces: its predecessors, and one more if its owner has too many. */
void expiry_make_room(struct daemon *daemon, const struct game *opened);

/* Closes a session that has been untouched for too long, if there is one. A daemon that has just
 * started closes none: its host may have come back for that very game. */
void expiry_tick(struct daemon *daemon, int64_t now);
