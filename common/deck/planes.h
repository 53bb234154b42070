/* A deck's cards arranged for judging, in blocks of 256 that vector instructions process together.
 *
 * In 75-ball, a cell is four bits: its ball's place in the column. Each of those bits is stored for
 * all 256 cards side by side, as one plane, which makes 12.5 bytes a card. The other formats store
 * each byte of a cell's ball side by side in the same way. Each gap in the cards' numbers takes 8
 * more bytes. */
#pragma once

#include "common/deck/card.h"
#include "common/deck/card_set.h"
#include "common/util/error.h"

#define PLANE_CARDS 256
#define PLANE_WORDS (PLANE_CARDS / 64)

/* One bit for each card of a block. */
typedef uint64_t plane __attribute__((vector_size(PLANE_CARDS / 8), aligned(PLANE_CARDS / 8)));

/* One column of a block of cards. */
struct plane_strip {
    plane bits[CLASSIC_SIDE][4]; /* by row */
};

/* Cards with consecutive numbers. */
struct plane_run {
    uint32_t number; /* of its first card */
    uint32_t index;
};

struct planes {
    struct format format;
    uint8_t *bytes; /* all the blocks; see planes_cell_bytes */
    /* For 75-ball, five arrays inside `bytes`, one for each column of a card. Each has a strip for
     * every block, and a spare one for prefetching. They are separate because memory delivers five
     * streams at once faster than one. */
    struct plane_strip *columns[CLASSIC_SIDE];
    uint32_t count;
    uint32_t capacity;
    struct plane_run *runs;
    size_t run_count;
};

/* The most memory that so many cards can take. */
size_t planes_memory(uint32_t cards, const struct format *format);

/* Makes room for capacity cards. Fails when memory runs out. */
bool planes_init(struct planes *planes, uint32_t capacity, const struct format *format,
                 struct error *err);
void planes_free(struct planes *planes);

/* Appends cards from their records. Adds none and returns false unless all are valid, their
 * numbers rise, and there is room. */
bool planes_add(struct planes *planes, const uint8_t *records, uint32_t count);

/* The index of the first card whose number is at least number; count if there is none. */
uint32_t planes_find(const struct planes *planes, uint32_t number);

/* How many of the cards are in a set. */
uint32_t planes_count_among(const struct planes *planes, const struct card_set *cards);

/* These take an index below count. */
uint32_t planes_number(const struct planes *planes, uint32_t index);
struct card planes_card(const struct planes *planes, uint32_t index);

bool planes_has(const struct planes *planes, uint32_t number);

/* For formats other than 75-ball: one cell of a block. It holds the low byte of each card's ball,
 * followed by the high bytes if balls take two. */
static inline uint8_t *planes_cell_bytes(const struct planes *planes, uint32_t block, int cell)
{
    const size_t index = (size_t)block * (size_t)format_cells(&planes->format) + (size_t)cell;
    return planes->bytes + index * (size_t)format_ball_size(&planes->format) * PLANE_CARDS;
}
