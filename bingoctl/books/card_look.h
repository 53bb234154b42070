/* A card look is a game's template, fitted to its deck, together with the size and arrangement of
 * its cards on a page of a book. Games whose cards look alike share one, so that each symbol is
 * drawn only once. */
#pragma once

#include "bingoctl/books/book_decks.h"
#include "bingoctl/cards/pdf/bars.h"
#include "bingoctl/cards/pdf/parts.h"

#define CARD_LOOK_STRIP (6 * 72 / 25.4)

struct card_look {
    uint32_t per_page;
    int columns;
    struct point size; /* of a card, in points */
    double scale;      /* points to a pixel of the template */
    double strip;      /* below each card, for its bar code, if its template has no place for one */
    bool is_built_in;
    struct box area;
    struct template *template;
    struct layout *layout;
    struct parts *parts;
    const Bingo__Programme *programme; /* these two say which book has a card */
    const Bingo__Item *game;
};

/* The book and the page for which a card look is made. */
struct card_look_order {
    const struct book_decks *decks;
    int kind;
    struct box area;  /* the part of a page that the cards may fill */
    double reduction; /* the scale of a page on its sheet */
    struct pages *pages;
    struct notes *notes;
};

/* How many of a book's cards of one game share a page. */
uint32_t card_look_cards_per_page(const struct programme_game *game, const Bingo__BookKind *kind);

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

/* Draws the coloured grounds on which so many built-in cards lie. */
void card_look_draw_grounds(const struct card_look *look, cairo_t *cr, uint32_t count,
                            const char *color);

bool card_look_draw(const struct card_look *look, struct pages *pages, struct bars *bars,
                    struct box place, const struct card *card, struct error *err);
