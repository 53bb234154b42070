/* Each book of a kind as a file of its own, to send to its buyer. */
#pragma once

#include <jansson.h>

#include "bingoctl/books/book_decks.h"
#include "bingoctl/cards/pdf/pdf.h"
#include "common/night/books.h"

struct singles_options {
    bool png;
    enum paper paper;
    const struct books *sales; /* for the buyers' names */
};

/* Writes the files into the delivery, and adds their paths to an array. */
bool singles_write(const struct book_decks *decks, int kind, struct singles_options options,
                   const struct delivery *delivery, json_t *paths, struct error *err);
