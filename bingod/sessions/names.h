/* The players on phones who win or claim. Their names are kept beside a game's log, never in
 * it. Each function that returns names gives NULL for none. */
#pragma once

#include "bingod/sessions/session.h"

/* Stores who holds the cards that have won in `game` but not yet in the session's own game. Call it
 * in the transaction that stores the new events. */
void names_keep(const struct session *session, const struct game *game);

/* The names for the cards that an event is about. */
Bingo__Names *names_of_event(struct session *session, const Bingo__Event *event, struct pool *pool);

/* The names of a game's winners so far. */
Bingo__Names *names_of_winners(const struct session *session, struct pool *pool);

/* Lists in answer the latest wins of the phone with that token. The caller ends the query with
 * store_end. */
void names_list_wins(struct store *store, ProtobufCBinaryData token, Bingo__Answer *answer,
                     struct pool *pool);

/* After a rename, copies the seats' names to an owner's winners, and sends them to the
 * subscribers. */
void names_refresh(struct daemon *daemon, uid_t owner, struct pool *pool);
