/* 90-ball tickets in a table: each as three rows of the file or as one, with or without its blanks.
 * bingo-input(5) has the rules. */
#pragma once

#include "bingoctl/cards/import/pile.h"
#include "bingoctl/files/table/csv.h"

/* Whether one of a table's next few rows can only be part of a ticket. */
bool ticket_rows_begin(struct csv *table);

/* Adds the rest of a table to a pile of 90-ball. Fails unless there is a ticket. */
bool ticket_rows_read(struct csv *table, struct card_pile *pile, struct error *err);
