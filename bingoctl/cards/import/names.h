/* What the words in a file of cards say: the names of its columns or keys, and a card's caption. */
#pragma once

#include "bingoctl/files/table/table.h"
#include "common/deck/format.h"

#define CARD_NO_COLUMN SIZE_MAX
#define CARD_LABEL_SIZE 48

/* How surely a name is that of the cards' numbers: 2 for "Card no.", 1 for "ID", else 0. */
int card_names_number(const char *name);

/* Whether a header has such a name. */
bool card_names_has_number(const struct table_row *header);

/* The column of a card that goes by this letter or colour; -1 if none does. */
int card_names_column(const struct format *format, const char *name);

enum caption {
    CAPTION_NONE,
    CAPTION_MAYBE, /* it ends in a number, as in "Player 3" or "Bingo 2025" */
    CAPTION_SURE,  /* "Card 12 of 50", "Nº 12", "12" */
};

/* Finds the number in a caption. */
enum caption card_names_caption(const char *text, char label[CARD_LABEL_SIZE]);

/* Whether a header names each cell of a card, as B1, r1c1 or cell 1, or each of a row, as B or
 * col 1. Returns how many, with their columns in the order of the card; a centre may have none. */
int card_names_cells(const struct format *format, const struct table_row *header,
                     size_t columns[LIMIT_CELLS]);
