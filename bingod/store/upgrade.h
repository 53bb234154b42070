/* The part of a migration that has to read messages, which SQL cannot. */
#pragma once

#include "bingod/store/store.h"

/* The finish argument of store_open. A jackpot's move that has no currency gets that of its night,
 * or else that of the move before it. */
void upgrade_finish(struct store *store);
