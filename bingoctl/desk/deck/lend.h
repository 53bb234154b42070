/* A deck's table as a list for a night, so that its names and clips need not be corrected twice. */
#pragma once

#include "bingoctl/desk/deck/stored.h"

/* Writes the table, with its pictures and songs, into a new folder at a path. The list is
 * DECK_LENT_LIST there. Later edits of the deck do not reach it. */
bool deck_lend(const struct stored_deck *deck, const char *to, struct error *err);

#define DECK_LENT_LIST "list/list.csv"
