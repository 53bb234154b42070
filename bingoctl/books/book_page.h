/* Draws one page of a book. The page is made once for all the copies, and each copy's book number
 * is placed on top. */
#pragma once

#include "bingoctl/books/card_look.h"

/* Where things are on a page. */
struct book_page_plan {
    struct box band;   /* in the game's colour, with its name */
    struct box logo;   /* at the start of the band, in a game that has one */
    struct box badge;  /* at its end, for the book's number */
    struct box number; /* within that, below the kind of book if there are several */
    struct box body;   /* the stages, and then the cards */
    struct box footer;
    struct box barcode; /* of the book */
};

struct book_page_plan book_page_plan(struct point paper, const Bingo__Programme *programme);

/* The part of the body that is left for the cards, below the game's stages and rules. */
struct box book_page_card_area(const struct book_page_plan *plan, const Bingo__Programme *programme,
                               const Bingo__Item *game);

struct book_page {
    size_t item;
    const struct card_look *look;
    uint32_t first; /* the index of its first card, among a book's cards for that game */
    uint32_t count;
    size_t number; /* from 1 */
    unsigned part;
};

/* Draws a page of one kind of book. pages is the number of pages in such a book. */
void book_page_draw(cairo_t *cr, const struct book_page_plan *plan, const struct book_decks *decks,
                    int kind, const struct book_page *page, size_t pages);
