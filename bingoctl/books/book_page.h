/* A page of a book: all that is the same in every copy, and the book's number. */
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
};

struct book_page_plan book_page_plan(struct point paper, const Bingo__Programme *programme);

/* What a game's stages leave for its cards. */
struct box book_page_card_area(const struct book_page_plan *plan, const Bingo__Item *game);

struct book_page {
    size_t item;
    const struct card_look *look;
    uint32_t first; /* among the book's cards of that game */
    uint32_t count;
    size_t number; /* from 1 */
    unsigned part;
};

/* Draws a page of a kind of book that has so many pages. */
void book_page_draw(cairo_t *cr, const struct book_page_plan *plan, const struct book_decks *decks,
                    int kind, const struct book_page *book_page, size_t pages);

/* The parts that any book's number is made of. */
struct book_page_numbers {
    unsigned word;
    unsigned digits[10];
    double word_width;
    double digit_width;
};

/* Makes them for numbers up to last. */
struct book_page_numbers book_page_numbers_make(struct pages *pages,
                                                const struct book_page_plan *plan, uint32_t last);
void book_page_numbers_place(const struct book_page_numbers *numbers, struct pages *pages,
                             const struct book_page_plan *plan, uint32_t book);
