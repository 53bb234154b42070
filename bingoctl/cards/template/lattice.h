/* Whether the places of a card's fields agree with their names, so that a line on paper is a line
 * in the index. It is geometry alone. */
#pragma once

#include "bingoctl/cards/svg/box.h"
#include "bingoctl/cards/template/grid.h"

enum arrangement {
    ARRANGED_UPRIGHT,
    ARRANGED_TURNED,
    ARRANGED_MIRRORED,
    ARRANGED_FREELY, /* in no rows and columns at all */
    ARRANGED_WRONGLY,
};

/* Cells are counted from 0 along the rows. */
struct lattice {
    enum arrangement arrangement;
    /* For ARRANGED_WRONGLY: for each cell, the cell in whose place its field stands. For most that
     * is the cell itself. */
    int stands_for[LIMIT_CELLS];
};

/* places are by cell, on the page. */
struct lattice lattice_judge(struct grid grid, const struct point *places);
