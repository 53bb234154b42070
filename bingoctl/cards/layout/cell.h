/* Finds each field's cell from the spacing of the fields and the edges in the artwork, unless
 * the designer has stated it. */
#pragma once

#include "bingoctl/cards/layout/edges.h"
#include "bingoctl/cards/layout/slot.h"

/* Sets the pitch, cell and room of each slot that is drawn and can be moved. */
void cells_find(struct layout *layout, const struct edges *edges);

/* Whether ink stays inside the slot's cell, judged by the artwork, since the cell may have round
 * corners that its box lacks. */
bool cell_holds(const struct slot *slot, const struct edges *edges, struct box ink);
