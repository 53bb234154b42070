/* Where cards go on a sheet of paper. Lengths are in points. */
#pragma once

#include "bingoctl/cards/svg/box.h"

#define POINTS_PER_MM (72 / 25.4)

/* What is to be put on a sheet. */
struct sheet_plan {
    struct point paper;
    struct point card; /* only its shape counts */
    int count;
    int strip;     /* how many cards form an uncut column; 0 if each is cut out */
    double margin; /* from the paper's edge to any ink but the marks */
    double bleed;
};

struct imposition {
    struct point sheet; /* its size, as it is turned */
    int columns;
    int rows;
    struct point card; /* its printed size */
    double bleed;
    struct point gutter; /* between neighbours; without bleed they touch, so one cut parts two */
};

/* Turns the paper and arranges the cards to make them as large as can be. They have no size if the
 * margin and the bleed leave no room. */
struct imposition imposition_arrange(const struct sheet_plan *plan);

/* What the cards cover together, without their bleed. */
struct box imposition_block(const struct imposition *imposition);

/* The place of a card, counted from 0 along the rows. */
struct box imposition_place(const struct imposition *imposition, int index);

/* Draws the marks that show where to cut, outside the cards and their bleed. */
void imposition_draw_marks(const struct imposition *imposition, cairo_t *cr);
