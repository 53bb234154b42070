/* Finds cards of numbers in a table, by the ranges that their columns take. */
#pragma once

#include "bingoctl/cards/import/layout.h"

/* Finds the lanes in a table's first rows. With format NULL, they are 75-ball cards or 90-ball
 * tickets. name is for the error. */
bool card_ranges_find(struct card_layout *layout, const struct table *table,
                      const struct format *format, const char *name, struct error *err);
