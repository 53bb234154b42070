/* Cards of any symbols. If the pile has symbols, the cards must keep to them. If not, it gets those
 * that are on the cards, sorted. */
#pragma once

#include "bingoctl/cards/import/pile.h"

/* Whether a middle cell with this text can only be free. */
bool card_words_is_free(const struct card_pile *pile, const char *text);

/* Adds a card, given every cell row by row, and the line of each. */
bool card_words_add(struct card_pile *pile, const char *label, const char *const *texts,
                    const size_t *lines, struct error *err);

/* Settles the symbols, once every card of at least one has been added. */
void card_words_finish(struct card_pile *pile);
