/* The parts from which every book's number is assembled: a word, and each digit. */
#pragma once

#include <stdint.h>

#include "bingoctl/cards/pdf/pages.h"

struct numbers {
    double width; /* of their box */
    unsigned word;
    unsigned digits[10];
    double word_width;
    double digit_width;
};

/* Makes the parts, sized so that the word and numbers up to last fit a box. */
struct numbers numbers_make(struct pages *pages, struct box box, const char *word, uint32_t last);

/* Centres a number in that box, moved by an offset. */
void numbers_place(const struct numbers *numbers, struct pages *pages, struct point by,
                   uint32_t book);
