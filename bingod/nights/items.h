/* What a reload makes of a night's games and breaks. */
#pragma once

#include "bingod/nights/changes.h"

/* Sets the reload's items, those that are skipped and the current one. No game's cards change. */
void items_update(const struct reload *reload);
