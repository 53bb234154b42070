/* What `night print` put on paper, which it keeps beside the programme as night-printed.json. An
 * edit of the programme after that must not give a book's number to other cards than it shows. */
#pragma once

#include "bingoctl/programme/types.h"

/* The caller frees it. */
char *programme_printed_path(const struct programme_file *file);

/* Sets file->printed, if there is such a file. */
void programme_printed_read(struct programme_file *file);

/* A text of one game of the record; "" if it has none. */
const char *programme_printed_text(const json_t *entry, const char *key);

/* Whether a printed game was dealt by a release that reads lists as this one does. */
bool programme_printed_is_read_alike(const json_t *entry);

bool programme_printed_is_on_tickets(const json_t *entry);

/* Fails if a game has moved onto tickets or off them since it was printed. */
bool programme_printed_check_tickets(const struct programme_file *file, size_t item,
                                     struct error *err);

/* Whether a printed game has the number that a game has now; or its patterns, prizes and books. */
bool programme_printed_has_number_of(const struct programme_file *file, size_t item,
                                     const json_t *entry);
bool programme_printed_has_prizes_of(const struct programme_file *file, size_t item,
                                     const json_t *entry);

/* Whether a printed game's page has a colour, given as #rrggbb. */
bool programme_printed_has_color(const json_t *entry, const char *rgb);

/* Whether a kind of book was printed with one card when that was the default in 90-ball too. */
bool programme_printed_keeps_one_card(const struct programme_file *file, int kind);

/* Fails if a game's books would hold other cards than were printed in them, and warns if its pages
 * would look different. run is its deck's. */
bool programme_printed_check(struct programme_file *file, size_t item, const char *run,
                             struct error *err);

/* Whether a file's name is that of a deck which was dealt for the printed books. */
bool programme_printed_has_deck(const struct programme_file *file, const char *name);

/* Adds a game to a new record, which starts as an empty array. */
void programme_printed_add(json_t *record, const struct programme_file *file, size_t item,
                           const char *run);
