/* A game of a programme: its books, rules and prizes. */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* Fills in an item that has its name, once the books and the jackpots have been read. sections has
 * one for each item so far. */
void programme_game_read(struct programme_file *file, const struct section *const *sections,
                         size_t item);

/* Lists the kinds of book that a key names, in its order. Returns how many. */
size_t programme_game_read_books(struct programme_file *file, const struct section *section,
                                 enum key key, uint32_t kinds[LIMIT_BOOK_KINDS]);

/* Reads which kinds of book play a game. It comes before all else, since tickets decide its deck.
 */
void programme_game_read_kinds(struct programme_file *file, const struct section *section,
                               Bingo__Item *game);
