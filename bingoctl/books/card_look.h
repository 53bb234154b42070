/* A card look is a game's template, fitted to its deck, together with the size and arrangement of
 * its cards on a page of a book. Games whose cards look alike share one, so that each symbol is
 * drawn only once. */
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

/* The book and the page for which a card look is made. */
struct card_look_order {
    const struct book_decks *decks;
    uint32_t cards;   /* how many cards a book has for each game */
    struct box area;  /* the part of a page that the cards may fill */
    double reduction; /* the scale of a page on its sheet */
    struct pages *pages;
    struct notes *notes;
};

/* How many of a book's cards of one game share a page. */
uint32_t card_look_cards_per_page(const struct programme_game *game, uint32_t cards);

/* Fills a zeroed card look for a game. Free it even if this fails, and before order->pages is
 * freed. */
bool card_look_make(struct card_look *look, const struct card_look_order *order, size_t item,
                    struct error *err);
void card_look_free(struct card_look *look);

/* Whether the card look that was made for the item made_for can be used for another item too. */
bool card_look_suits(const struct card_look *look, const struct card_look_order *order,
                     size_t made_for, size_t item);

/* The position of the nth card on a page that has count cards. */
struct box card_look_place(const struct card_look *look, uint32_t nth, uint32_t count);

bool card_look_draw(const struct card_look *look, struct pages *pages, struct box place,
                    const struct card *card, struct error *err);
