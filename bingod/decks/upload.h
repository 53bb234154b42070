/* A deck on its way from a client to the store, a chunk at a time. */
#pragma once

#include "bingod/net/connection.h"
#include "common/deck/deck.h"

/* Begins an upload. If the store has the deck already, sets stored instead, and no cards need
 * follow. */
bool upload_begin(struct connection *sender, const struct deck_info *info, bool *stored,
                  struct error *err);

/* Takes the next cards. A failure abandons the upload. */
bool upload_continue(struct connection *sender, ProtobufCBinaryData records, bool *stored,
                     struct error *err);

void upload_abandon(const struct connection *sender);
