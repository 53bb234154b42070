/* One card's cells as a file has them, and the card that they make. */
#pragma once

#include "bingoctl/cards/import/pile.h"

#define TICKET_PLACES 27 /* a 90-ball ticket's cells and blanks */

/* The cells run along the card's rows, or down its columns if their ranges show that. A free centre
 * may be left out, and so may a ticket's blanks. */
struct card_cells {
    const char *label; /* its number, or NULL */
    int count;
    const char *text[LIMIT_CELLS];
    size_t line[LIMIT_CELLS];
};

/* The ball that a cell has, as 7 or B-7; 0 for anything else. */
int card_cells_ball(const struct format *format, const char *text);

/* Whether a card can be given as so many cells. */
bool card_cells_can_be(const struct format *format, int count);

/* Given a block's middle row that leaves out the free centre, and so ends early, moves its cells to
 * their places. Leaves any other row alone. */
void card_cells_open_center(const struct format *format, const char **texts, int count);

/* How many cells of one row of a card are in the range of their column. Not for a grid. */
int card_cells_suited_across(const struct format *format, const char *const *texts, int count);

/* The same for a whole card, by rows or by columns, whichever suits more. A free centre counts,
 * even if it is left out. */
int card_cells_suited(const struct format *format, const char *const *texts, int count);

/* Whether that many are enough for a card with a few mistakes. */
static inline bool card_cells_is_plausible(int suited, int of)
{
    return suited >= of * 2 / 3;
}

/* Adds the card to the pile, or names the cell that is wrong. */
bool card_cells_add(struct card_pile *pile, const struct card_cells *cells, struct error *err);
