/* Where in a table the cards stand, and what that makes of each row. */
#pragma once

#include "bingoctl/cards/import/names.h"

#define CARD_HEADER_ROWS 12 /* in which a header is looked for, since titles may stand above it */

/* Cards that stand below one another. Blocks may stand in several lanes, side by side. */
struct lane {
    size_t column[LIMIT_CELLS]; /* of each cell in a row; CARD_NO_COLUMN for a centre */
    size_t first;               /* the columns from first to before end belong to this lane */
    size_t end;
    size_t label; /* the column of the cards' numbers, or CARD_NO_COLUMN */
};

struct card_layout {
    struct format format;
    struct lane lanes[LIMIT_CARDS_ACROSS];
    size_t lane_count;
    int width;                      /* cells that a card has in one row of the table */
    int height;                     /* rows of the table that it takes */
    const struct table_row *header; /* above the cells, perhaps above each card; or NULL */
    size_t end;                     /* the first column that the first card's rows do not reach */
    bool is_ragged;        /* a row without the card's number starts in the column of that number */
    bool too_wide;         /* more cards stand side by side than there are lanes */
    enum caption captions; /* the weakest kind that numbers a card; CAPTION_NONE if none does */
};

/* A layout without lanes, for whole cards or for blocks according to the width. */
void card_layout_begin(struct card_layout *layout, const struct format *format, int width);

/* Adds a lane to the right of the others, with its cells from that column on. */
void card_layout_add_lane(struct card_layout *layout, size_t column);

/* Begins a layout with the one lane whose cells a row names. Returns false if it names none. */
bool card_layout_take_header(struct card_layout *layout, const struct format *format,
                             const struct table_row *row);

bool card_layout_has_column(const struct card_layout *layout, const struct lane *lane,
                            size_t column);

/* Fills texts with a lane's cells in a row. Returns false if the layout is ragged and the row has
 * no card's number. */
bool card_layout_cells(const struct card_layout *layout, const struct lane *lane,
                       const struct table_row *row, const char **texts);

/* Whether those cells repeat the header, are the letters above a card, or count the columns. */
bool card_layout_is_heading(const struct card_layout *layout, const struct lane *lane,
                            const char *const *texts);

/* Whether a row adds up the others. */
bool card_layout_is_total(const struct card_layout *layout, const struct lane *lane,
                          const struct table_row *row);

/* Whether a row is meant as a card or a part of one, however wrong it is, so that no card is lost
 * in silence. texts are its cells, and is_top says that it would begin a card. */
bool card_layout_holds(const struct card_layout *layout, const struct lane *lane,
                       const struct table_row *row, const char *const *texts, bool is_top);

/* Those of a table's first rows that hold a lane's cards. */
struct card_rows {
    const struct table_row *of[LIMIT_SAMPLE_ROWS];
    size_t count;
};

struct card_rows card_layout_gather(const struct card_layout *layout, const struct lane *lane,
                                    const struct table *table);

/* How many of a table's rows its layout is worked out from. */
static inline size_t card_sample_size(const struct table *table)
{
    return MIN(table->rows->len, LIMIT_SAMPLE_ROWS);
}
