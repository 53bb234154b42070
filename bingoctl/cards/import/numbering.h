/* Where a table has its cards' numbers: in a column, in captions, or nowhere. */
#pragma once

#include "bingoctl/cards/import/layout.h"
#include "bingoctl/cards/import/pile.h"

/* Completes a layout. choice is --card-column, or NULL. Fails if several columns could be the one.
 */
bool card_numbering_find(struct card_layout *layout, const struct card_sample *sample,
                         const struct card_pile *pile, const char *choice, struct error *err);

/* The number in the cells of a row that belong to a lane and hold no card. */
enum caption card_numbering_caption(const struct format *format, const char *const *cells,
                                    size_t count, char label[CARD_LABEL_SIZE]);

/* The error for two columns, or keys, that could both hold the numbers. Returns false. */
bool card_numbering_refuse(const struct card_pile *pile, const char *one, const char *other,
                           struct error *err);
