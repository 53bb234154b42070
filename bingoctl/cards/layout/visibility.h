/* Checks by drawing that every symbol of a deck will appear in a PDF. */
#pragma once

#include "bingoctl/cards/layout/layout.h"

/* A field that leaves no mark is a fault, unless another field shows the same cell. So is a
 * character that no font has. A field that can hardly be seen gets a warning. If unseen is not
 * NULL, it has an entry for each slot, which is set for those at fault. */
bool visibility_check(const struct layout *layout, bool *unseen, struct error *err);
