/* Books as a host types or scans them, and as messages name them. */
#pragma once

#include <jansson.h>

#include "bingoctl/night/verb.h"
#include "common/night/sale.h"

struct lots {
    Bingo__Lot **of;
    size_t count;
};

/* Reads the numbers of books, such as "1-20,31", into an empty set. */
bool lots_parse_numbers(struct card_set *books, const char *typed, struct error *err);

/* Reads a list of those, in which "half:" changes the kind from that of --book, and a bar code
 * stands for its book. The lots are in the call's pool, and no two are of one kind. */
enum status lots_read(const struct verb_call *call, const char *typed, struct lots *lots,
                      struct error *err);

/* The same for a command that takes books of one kind only. */
enum status lots_read_one(const struct verb_call *call, const char *typed, char **kind,
                          Bingo__CardSet **books, struct error *err);

/* The lots that an event sells, takes back or hands over; none for any other. */
struct lots lots_of_event(const Bingo__NightEvent *event, struct pool *pool);

/* Appends "book 17 (main)", or "books 1-20 (main) + book 3 (half)". */
void lots_phrase(GString *out, struct lots lots);
void lots_phrase_books(GString *out, const char *kind, const Bingo__CardSet *books);

/* The numbers of a set, as an array. */
json_t *lots_json_numbers(const Bingo__CardSet *books);

/* [{"kind", "range", "count"}], with each one's "amount" if they are priced. */
json_t *lots_json(struct lots lots, bool priced);
