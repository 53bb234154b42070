/* How a game's cards look and lie on the pages of a book. Games that look alike share a look, so
 * that each symbol is drawn once for all of them. */
#pragma once

#include "bingoctl/books/book_decks.h"
#include "bingoctl/cards/pdf/parts.h"

struct card_look {
    uint32_t per_page;
    int columns;
    struct point size; /* of a card, in points */
    double scale;      /* points to a pixel of the template */
    struct box area;
    struct template *template;
    struct layout *layout;
    struct parts *parts;
};

/* Where looks are made for. */
struct card_look_order {
    const struct book_decks *decks;
    uint32_t cards;   /* of each game, in a book */
    struct box area;  /* that they have on a page */
    double reduction; /* of that page on its sheet */
    struct pages *pages;
    struct notes *notes;
};

/* How many of a book's cards of one game share a page. */
uint32_t card_look_cards_per_page(const struct programme_game *game, uint32_t cards);

/* Makes a zeroed look for a game. Free it either way, before its pages. */
bool card_look_make(struct card_look *look, const struct card_look_order *order, size_t item,
                    struct error *err);
void card_look_free(struct card_look *look);

/* Whether a look that was made for one game will do for another. */
bool card_look_suits(const struct card_look *look, const struct card_look_order *order,
                     size_t made_for, size_t item);

/* Where the nth of so many cards of a page lies. */
struct box card_look_place(const struct card_look *look, uint32_t nth, uint32_t count);

bool card_look_draw(const struct card_look *look, struct pages *pages, struct box place,
                    const struct card *card, struct error *err);
