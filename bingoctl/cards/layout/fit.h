/* Centres, wraps and shrinks a deck's words until each sits clear of its cell's borders. */
#pragma once

#include "bingoctl/cards/layout/cell.h"

/* Rewrites the markup of the slots that have a cell. Numbers stay as they are if all of them fit
 * and none is off its cell's middle by accident. */
void fit_symbols(struct layout *layout, const struct edges *edges);

/* For --no-fit: changes nothing, and only records the symbols' sizes as the designer set them. */
void fit_nothing(struct layout *layout);
