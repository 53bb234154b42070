/* The books of one kind as a PDF, each book's pages together, ready to staple. */
#pragma once

#include "bingoctl/books/book_decks.h"
#include "bingoctl/cards/pdf/pdf.h"

struct books_options {
    uint32_t per_sheet;           /* how many books lie side by side, to be cut apart: 1, 2 or 4 */
    struct sheet_options tickets; /* its paper and its order are those of books too */
};

/* Writes the books of one kind into a file of the delivery. The kind must have at least one
 * page. */
bool books_write(const struct book_decks *decks, int kind, struct books_options options,
                 const struct delivery *delivery, const char *name, struct error *err);
