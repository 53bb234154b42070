/* Cards whose numbers stand between spaces, or several to a cell, as in "[8, 15, 3, 9, 14]". */
#pragma once

#include "bingoctl/files/table/table.h"

/* Whether a table is of that kind: none of its first rows has three cells that are one number each.
 */
bool card_spaced_is_so(const struct table *table);

/* Cuts the cells of every row into their numbers and phrases. */
void card_spaced_cut(struct table *table);
