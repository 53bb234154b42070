/* Books with same-cards, called tickets. The games that a ticket plays share one deck, in which its
 * cards come first. */
#pragma once

#include "bingoctl/programme/types.h"

/* Puts a game's tickets before its other kinds of book, in the order of the programme. */
void programme_tickets_put_first(const Bingo__Programme *programme, Bingo__Item *game);

/* Whether a game has cards, and is played on tickets. */
bool programme_tickets_play(const struct programme_file *file, size_t item);

/* The first game that is played on the same deck as a game, which may be that game. */
size_t programme_tickets_leader(const struct programme_file *file, size_t item);

/* The first game with cards that a kind of book plays; the number of items if there is none. */
size_t programme_tickets_first_game(const struct programme_file *file, int kind);

/* How many cards a game's deck needs, for all the games that share it. */
uint32_t programme_tickets_cards_needed(const struct programme_file *file, size_t item);
