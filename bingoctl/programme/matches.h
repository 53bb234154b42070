/* Which printed game each game of a programme says that it is, by its `was` or by its name.
 * renames.h deals with the games that are left over. The caller frees the texts that these return.
 */
#pragma once

#include "bingoctl/programme/tickets.h"

/* Over the items that have cards of their own. Games on tickets have not, so they can be renamed,
 * moved, added and dropped freely. */
#define FOR_GAMES(item, file)                                                                      \
    for (size_t item = 0; (item) < (file)->programme->n_items; (item)++)                           \
        if ((file)->games[item].index && !programme_tickets_play(file, item))

#define FOR_PRINTED(entry, file)                                                                   \
    for (size_t place_ = 0; ((entry) = json_array_get((file)->printed, place_)); place_++)

/* Sets each game's printed and index. The games need only their names and their `was`. */
void programme_matches_make(struct programme_file *file);

/* Gives a game the cards of a printed one. */
void programme_matches_take(struct programme_file *file, size_t item, const json_t *entry);

/* Whether some game matches a printed one, or that was on tickets and so is no other game's. */
bool programme_matches_has(const struct programme_file *file, const json_t *entry);

/* The path of the deck that was dealt for a printed game; NULL if there is none. */
char *programme_matches_deck(const struct programme_file *file, const json_t *entry);

/* The same for a game that later books have dropped, unless a game has gone back to that deck. */
char *programme_matches_dropped_deck(const struct programme_file *file, const char *name);

/* A `was = none` can stay in the file after the books have been printed by it, and then says
 * nothing more. The answer that says "new" next is "none 2", and so on. */
bool programme_matches_says_new(const struct programme_file *file, size_t item);
char *programme_matches_new_answer(const struct programme_file *file);
