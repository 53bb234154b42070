/* The plain table of cards: on each row a card's number, its cells and nothing else. */
#pragma once

#include "bingoctl/cards/import/pile.h"
#include "bingoctl/files/table/csv.h"

/* Adds the rest of a table to a pile of any format but 90-ball. Fails unless there is a card. */
bool card_rows_read(struct csv *table, struct card_pile *pile, struct error *err);
