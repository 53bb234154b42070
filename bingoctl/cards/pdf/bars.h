/* Draws bar codes from parts: one for each pattern that a character of Code 128 can have. */
#pragma once

#include "bingoctl/cards/pdf/pages.h"

#define BARS_CHARACTER 11 /* modules */

/* Zeroed, it is ready. It serves one set of pages. */
struct bars {
    unsigned ground;
    unsigned parts[1 << BARS_CHARACTER];
};

/* Fills a box with a code on white. */
void bars_place(struct bars *bars, struct pages *pages, struct box box, const char *digits);
