/* A proof sheet: the template with each cell outlined, and the deck's longest symbols in them. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/layout/layout.h"

/* How every proof sheet ends, so that a new one never takes the place of another file. */
#define PROOF_MARK "<!-- a proof sheet from bingo check -->\n"

/* Appends its SVG file to out. */
void proof_write(const struct layout *layout, GString *out);
