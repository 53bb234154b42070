/* Reads cards from a table whose layout is known. */
#pragma once

#include "bingoctl/cards/import/layout.h"
#include "bingoctl/cards/import/pile.h"

/* Adds the rest of a table to a pile. With counted, captions are not read, and the cards count from
 * 1 unless a column numbers them. Fails unless there is a card. */
bool card_table_read(struct csv *table, const struct card_layout *layout, bool counted,
                     struct card_pile *pile, struct error *err);
