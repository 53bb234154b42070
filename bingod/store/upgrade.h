/* The part of a migration that has to read messages, which SQL cannot. */
#pragma once

#include "bingod/store/store.h"

/* For store_open. Gives each jackpot's move that lacks one the currency of its night, or else of
 * the move before it. */
void upgrade_finish(struct store *store);
