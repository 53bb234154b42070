/* How a reload changes a night's games and breaks. */
#pragma once

#include "bingod/nights/changes.h"

/* Fills in the reload's coming items, its skipped items and its current game. No game's cards
 * change. */
void items_update(const struct reload *reload);
