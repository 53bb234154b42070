/* The order in which a calling card's fields take the symbols. Their places on the page are given
 * in file order. */
#pragma once

#include "bingoctl/cards/svg/box.h"

/* Whether the file follows the columns at least as much as the rows. */
bool calling_order_is_down(const struct point *places, int count);

/* Numbers the fields from 1, down the columns or along the rows. Returns how many consecutive
 * numbers went to fields that are also neighbours in the file. */
int calling_order_number(const struct point *places, int count, bool down, int *numbers);
