/* A night's sellers: what passes between them and the host, and their links. */
#pragma once

#include "bingod/nights/ledger.h"

/* Replaces a buyer's or a seller's name, which may be empty, with a tidy one in the pool. */
bool selling_tidy_name(char **name, struct pool *pool, struct error *err);

/* Replaces a seller's name, which may be empty, with the spelling that the night has for it, or
 * with a tidy one if it is new. */
bool selling_name(const struct night *night, char **name, struct pool *pool, struct error *err);

/* Completes and commits an event whose body is a handover, or a change of a seller. */
bool selling_commit(struct ledger *ledger, Bingo__NightEvent *event, struct pool *pool,
                    struct error *err);

/* Fails while any seller holds books. */
bool selling_check_settled(const struct night *night, struct error *err);

/* Adds the sellers that an event concerns to its outcome. */
void selling_describe(const struct night *night, const Bingo__NightEvent *event,
                      Bingo__NightOutcome *outcome, struct pool *pool);

/* The seller, in one of a user's open nights, whose link has that hash. */
Bingo__SellerOfNight *selling_find_link(struct daemon *daemon, uid_t owner,
                                        ProtobufCBinaryData hash, struct pool *pool,
                                        struct error *err);
