/* Cards that were saved as JSON: grids, with or without numbers. bingo-input(5) has the shapes. */
#pragma once

#include <jansson.h>

#include "bingoctl/cards/import/pile.h"

/* The array in a file whose items are flat, as the rows of a table are; NULL if there is none. */
const json_t *card_json_table(json_t *file);

/* Adds every card to the pile. choice is the key of their numbers, "0" for none, or NULL. An
 * error's row is the card's place in the file. Fails unless there is a card. */
bool card_json_read(json_t *file, const char *choice, struct card_pile *pile, struct error *err);
