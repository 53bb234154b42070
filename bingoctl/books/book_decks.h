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

/* Zero it, and then set the fields from file to books. */
struct book_decks {
    struct programme_file *file;
    bool anew;            /* deal new cards even for games that have a deck */
    struct link *tonight; /* the link to the daemon, if a night is open on these decks; or NULL */
    uint64_t night;       /* that night */
    bool reads_only;      /* deal nothing, and write nothing */
    const char *seed;     /* NULL for cards that nobody can foresee */
    struct card_set books[LIMIT_BOOK_KINDS]; /* to print, of each kind */

    struct book_deck *games;    /* one for each item */
    char run[LIMIT_RUN_ID + 1]; /* the print run of the new decks; empty if there are none */
    uint64_t to_reload; /* the open night, if it lacks some of the programme's changes; or 0 */
    json_t *record;     /* see programme/printed.h */
};

/* Reads the decks, and writes those that it deals or adds to into the delivery. */
bool book_decks_gather(struct book_decks *decks, struct delivery *delivery, struct error *err);

/* For before and after the books are printed; see media/printed.h. */
bool book_decks_check_pictures(struct book_decks *decks, bool prints_all, struct error *err);
void book_decks_note_pictures(const struct book_decks *decks);

/* The card at an index among those that will be printed for one kind of book. */
struct card book_decks_card(const struct book_deck *game, int kind, size_t place);

/* The numbers of a set, as uint32_t. The caller unrefs them. */
GArray *book_decks_numbers(const struct card_set *books);

void book_decks_free(struct book_decks *decks);
