/* Where a table has its cards' numbers: in a column, in captions, or nowhere. */
#pragma once

#include "bingoctl/cards/import/layout.h"
#include "bingoctl/cards/import/pile.h"

/* Completes a layout from the table's first rows. choice is --card-column, or NULL. Fails if
 * several columns could hold the numbers. */
bool card_numbering_find(struct card_layout *layout, const struct table *table,
                         struct card_pile *pile, const char *choice, struct error *err);

/* Reads the number in a lane's part of a row that holds no card. */
enum caption card_numbering_caption(const struct card_layout *layout, const struct lane *lane,
                                    const struct table_row *row, char label[CARD_LABEL_SIZE]);

/* The error for two columns, or keys, that could both hold the numbers. Returns false. */
bool card_numbering_refuse(const struct card_pile *pile, const char *one, const char *other,
                           struct error *err);
