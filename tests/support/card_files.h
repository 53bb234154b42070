/* Writes three known cards of each format in any shape, and checks how import reads them. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/import/file.h"

enum {
    CARDS = 3,
    FIRST_NUMBER = 11,
    SAMPLES = 7,
};

/* Three cards of a format, row by row as they are printed. _ is a blank, and * the free centre. */
struct sample {
    const char *format;
    const char *cards[CARDS];
};

extern const struct sample classic, full, eighty, thirty, tickets, words, oblong;
extern const struct sample *const samples[SAMPLES];

/* How a file is written. # is a card's number, ~ the same on its middle row alone, $ the number of
 * a row, @ its cells, and ^ the names of the cells. */
struct shape {
    const char *head;
    const char *above; /* each card */
    const char *row;
    const char *below;
    const char *foot;
    enum {
        ROWS,
        ONE_ROW,
        COLUMNS,
        ONE_ROW_OF_COLUMNS,
        BACKWARDS
    } order;
    const char *between; /* cells; a comma without it */
};

/* The file that is being written, and what came of parsing it. */
extern GString *file;
extern struct card_pile pile;
extern struct error err;
extern const char *free_mark; /* how a free centre is written */

/* The setup and teardown of a group of tests. */
int card_files_begin(void **state);
int card_files_end(void **state);

struct format format_for(const struct sample *sample);

/* Appends one of a shape's patterns, filled in for a row of a card. */
void add_pattern(const char *pattern, const struct sample *sample, const struct shape *shape,
                 int card, int row);

/* Makes the file hold all the cards in that shape. */
void write_shape(const struct sample *sample, const struct shape *shape);

void replace_once(const char *old, const char *new);

/* Names the sample's format only if import cannot recognise it. */
bool parse_cards(const struct sample *sample, const char *card_column);

/* Fails unless the file gives the sample's cards, numbered from first_number. */
void assert_read(const struct sample *sample, const char *card_column, uint32_t first_number);

/* The same for every sample in each of the shapes. */
void assert_shapes(const struct shape *shapes, size_t count, uint32_t first_number);
