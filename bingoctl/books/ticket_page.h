/* Draws the built-in ticket around its cards: what and when, the prizes, and a stub. It is made
 * once for all the copies, and each copy's number and bar code are placed on top. */
#pragma once

#include "bingoctl/books/card_look.h"

struct ticket_plan {
    struct point size;
    struct box head;
    struct box logo;
    struct box number; /* in the head */
    struct box cards;
    struct box prizes;
    int columns; /* of those */
    struct box stub;
    struct point to_stub; /* from the number in the head to the one there */
    struct box buyer;     /* on the stub's line for a name */
    struct box barcode;
};

struct ticket_plan ticket_plan(const Bingo__Programme *programme, int kind);

/* item is the ticket's first game. */
void ticket_page_draw(cairo_t *cr, const struct ticket_plan *plan, const struct book_decks *decks,
                      int kind, size_t item, const struct card_look *look);
