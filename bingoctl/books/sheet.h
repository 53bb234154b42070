/* The programme as a PDF for the door and the tables: what is on sale, the games with their
 * patterns and prizes, and the rules of the money. */
#pragma once

#include "bingoctl/books/book_decks.h"
#include "bingoctl/cards/pdf/pdf.h"

bool sheet_write(const struct book_decks *decks, enum paper paper, const struct delivery *delivery,
                 const char *name, struct error *err);
