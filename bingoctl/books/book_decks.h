/* The cards that `night print` has to print: each game's deck, dealt if need be. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/output/delivery.h"
#include "bingoctl/client/link.h"
#include "bingoctl/programme/types.h"

struct book_deck {
    struct deck_info info;
    uint32_t dealt; /* how many of its cards are new */
    /* Only the cards that will be printed, book after book, since all the decks of a large night
     * would not fit in memory. */
    GByteArray *records[LIMIT_BOOK_KINDS];
};

/* It starts zeroed but for what the caller asks for. */
struct book_decks {
    struct programme_file *file;
    bool anew;            /* deal even the decks that are there */
    struct link *tonight; /* to send the decks over, if a night is open on them; or NULL */
    const char *seed;     /* NULL for cards that nobody can foresee */
    struct card_set books[LIMIT_BOOK_KINDS]; /* to print, of each kind */

    struct book_deck *games;    /* one for each item */
    char run[LIMIT_RUN_ID + 1]; /* of all the decks that were begun now; empty if none was */
    uint64_t to_reload; /* the open night, if it lacks some of the programme's changes; or 0 */
    json_t *record;     /* see programme/printed.h */
};

/* Reads the decks, and writes those that it deals or adds to into the delivery. */
bool book_decks_gather(struct book_decks *decks, struct delivery *delivery, struct error *err);

/* A card of a kind of book, by its place among those that will be printed. */
struct card book_decks_card(const struct book_deck *game, int kind, size_t place);

void book_decks_free(struct book_decks *decks);
