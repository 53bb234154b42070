/* Which columns of a table hold the cells of its cards. A header tells, or else the ranges of the
 * numbers do, or for words the outline of the rows. */
#pragma once

#include "bingoctl/cards/import/names.h"
#include "bingoctl/cards/import/sample.h"

/* Cards that stand below one another. Blocks may stand in several lanes, side by side. */
struct lane {
    size_t column[LIMIT_CELLS]; /* of each cell in a row; CARD_NO_COLUMN for a centre */
    size_t first;               /* from here to before end, the columns have to do with it */
    size_t end;
    size_t label; /* the column of the cards' numbers, or CARD_NO_COLUMN */
};

struct card_layout {
    struct lane lanes[LIMIT_CARDS_ACROSS];
    size_t lane_count;
    int width;                       /* cells that a card has in one row of the table */
    int height;                      /* rows of the table that it takes */
    const struct sample_row *header; /* that names the cells, or NULL */
    bool needs_header;               /* without it, the table would be misread */
    size_t end;                      /* no number should stand in this column or a later one */
    bool too_wide; /* none was found, as more cards stand side by side than there are lanes */
    bool label_is_guess;
    bool any_caption; /* that ends in a number gives a card its own */
};

/* Finds all but the cards' numbers. False if no cards can be made out. */
bool card_layout_find(struct card_layout *layout, const struct card_sample *sample,
                      const struct format *format);

/* Whether a row has a card, or a row of one, in a lane. */
bool card_layout_holds(const struct card_layout *layout, const struct lane *lane,
                       const struct sample_row *row, const struct format *format);

/* Whether a lane's cells in a row repeat the header, or are the letters above a card. */
bool card_layout_is_heading(const struct card_layout *layout, const struct lane *lane,
                            const char *const *texts, const struct format *format);

bool card_layout_has_column(const struct card_layout *layout, const struct lane *lane,
                            size_t column);
