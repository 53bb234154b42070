/* Cards that were saved as nested JSON: grids, with or without numbers. */
#pragma once

#include <jansson.h>

#include "bingoctl/cards/import/pile.h"

/* Adds every card to the pile. With may_be_tickets, a first card that has the size of a 90-ball
 * ticket gives the pile that format. choice is the key of the cards' numbers, "0" for none, or
 * NULL. Fails unless there is a card. */
bool card_json_read(json_t *file, bool may_be_tickets, const char *choice, struct card_pile *pile,
                    struct error *err);
