/* The players on phones who win or claim. Their names are kept beside a game's log, never in
 * it. Each function that returns names gives NULL for none. */
#pragma once

#include "bingod/sessions/session.h"

/* Stores who holds the cards that have won on the way from the session's game to this one, within
 * the store's work on those events. */
void names_keep(const struct session *session, const struct game *game);

/* Of the cards that an event is about. */
Bingo__Names *names_of_event(struct session *session, const Bingo__Event *event, struct pool *pool);

/* Of a game's winners so far. */
Bingo__Names *names_of_winners(const struct session *session, struct pool *pool);

/* Sets the wins of an answer to those of the phone with that token, within the store's work. */
void names_list_wins(struct store *store, ProtobufCBinaryData token, Bingo__Answer *answer,
                     struct pool *pool);

/* After a rename: gives an owner's winners their seats' names, and tells those who follow. */
void names_refresh(struct daemon *daemon, uid_t owner, struct pool *pool);
