/* The master of a kind of book: its pages, each drawn once, from which any copy is placed with its
 * own number, cards and bar codes. A ticket is a book of one page. */
#pragma once

#include "bingoctl/books/book_decks.h"
#include "bingoctl/cards/pdf/pdf.h"

struct master;

/* How many pages each book of a kind has. */
size_t master_page_count(const struct programme_file *file, int kind);

/* The kind must have at least one page. paper is the size of a page, unless it is a ticket's. */
struct master *master_new(const struct book_decks *decks, int kind, enum paper paper,
                          struct error *err);

/* Call it before the pages that it has drawn into are freed. */
void master_free(struct master *master);

/* Of a page, in points. */
struct point master_size(const struct master *master);

/* Draws its parts, once. reduction is the scale at which its pages will be placed, and bleed is in
 * points on the sheet. */
bool master_draw(struct master *master, struct pages *pages, double reduction, double bleed,
                 struct notes *notes, struct error *err);

struct copy {
    uint32_t book;
    size_t nth;        /* among the books that are printed */
    const char *buyer; /* for a ticket's stub; or NULL */
};

/* Places the page at an index, from 0, of one copy. */
bool master_place(struct master *master, size_t index, struct copy copy, struct box place,
                  struct error *err);
