/* A night's programme as a person types it. docs/programme.md has the rules. */
#pragma once

#include "bingoctl/client/link.h"
#include "bingoctl/programme/types.h"

/* clang-format off */
#define OPTION_PROGRAMME_ENCODING \
    {"encoding", 0, "CHARSET", N_("how the programme was saved, if not as UTF-8")}
/* clang-format on */

/* Reads into a zeroed file, which the caller frees either way. On failure, mistakes, which may be
 * NULL, has a line for each, as "night.ini:12: ...", and err sums them up. */
bool programme_file_read(struct programme_file *file, const char *path, struct notes *mistakes,
                         struct error *err);

/* The same from UTF-8 text with \n line ends, which it changes. Only the file has the mistakes. */
bool programme_file_parse(struct programme_file *file, const char *path, char *text);

/* Whether the file is still without mistakes. If not, hands them on as programme_file_read does. */
bool programme_file_sum_up(const struct programme_file *file, struct notes *mistakes,
                           struct error *err);

void programme_file_free(struct programme_file *file);

/* Reads the sealed deck of the game at some place among the items, and fills in what the item says
 * of it. A game on bought paper has a deck of no cards. Fails if the deck has too few cards, or has
 * yet to be dealt by `night print`. The caller frees it. */
struct deck *programme_file_deck(struct programme_file *file, size_t item, struct error *err);

/* The same, and gives the deck to the daemon. */
bool programme_file_send_deck(struct programme_file *file, size_t item, struct link *link,
                              struct error *err);

/* Prints the warnings so far on stderr, and forgets them. */
void programme_file_warn(struct programme_file *file);
