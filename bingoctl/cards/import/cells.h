/* One card's cells as a file has them, wherever in it they were found, and the card that they make.
 */
#pragma once

#include "bingoctl/cards/import/pile.h"

#define TICKET_PLACES 27 /* a 90-ball ticket's cells and blanks */

/* Along the card's rows, or down its columns if their ranges show that. A free centre may be left
 * out, and so may a ticket's blanks. */
struct card_cells {
    const char *label; /* its number, or NULL */
    int count;
    const char *text[LIMIT_CELLS];
    size_t line[LIMIT_CELLS];
};

/* The ball that a cell has, as 7 or B-7; 0 for anything else. */
int card_cells_ball(const struct format *format, const char *text);

/* Whether a cell stands for a ticket's blank. */
bool card_cells_is_blank(const char *text);

/* Whether a card can have so many. */
bool card_cells_can_be(const struct format *format, int count);

/* How many of a card's cells hold what their places take, in the order that suits more. A free
 * centre is one, also if it is left out. Not for a grid. */
int card_cells_suited(const struct format *format, const struct card_cells *cells);

/* The same for the cells of one row. */
int card_cells_suited_across(const struct format *format, const char *const *texts, int count);

/* Whether that is enough for a card with a few mistakes. */
static inline bool card_cells_is_plausible(int suited, int of)
{
    return suited >= of * 2 / 3;
}

/* Adds the card to the pile, or names the cell that is wrong. */
bool card_cells_add(struct card_pile *pile, const struct card_cells *cells, struct error *err);
