/* No card depends on where a song's clip starts, so a deck's runs follow its form in that. */
#pragma once

#include "bingoctl/desk/deck/stored.h"

/* Writes the starts and lengths that its form chooses into the index of each run (runs.h) that has
 * the same songs. That changes neither its cards nor its hash. One that is mistyped is passed over.
 */
bool deck_cuts_apply(const struct stored_deck *stored, struct error *err);
