/* The bar code of a card, which is all digits so that a scanner can type it on any keyboard: 1 or
 * 2, five digits of a check, and the card's number in an even count of at least four digits. The
 * check follows from the card's cells, so a card of another deck is told apart. A code that begins
 * with 2 stands for the whole book that has the card. Codes are on paper, so none of this may
 * change. */
#pragma once

#include "common/deck/card.h"

#define CARD_CODE_SIZE 17

struct card_code {
    bool of_book;
    uint32_t check; /* never 0 */
    uint32_t number;
};

uint32_t card_code_check(const struct card *card, const struct format *format);

/* Returns text. */
const char *card_code_write(char text[CARD_CODE_SIZE], const struct card *card,
                            const struct format *format, bool of_book);
#define CARD_CODE(card, format, of_book)                                                           \
    card_code_write((char[CARD_CODE_SIZE]){0}, card, format, of_book)

/* False unless the whole text is a code. No card's or book's number is one. */
bool card_code_read(const char *text, struct card_code *code);
