/* One card. Its format says how many cells it has. */
#pragma once

#include <stddef.h>

#include "common/deck/ball.h"
#include "common/deck/format.h"
#include "common/deck/rng.h"

#define CARD_FREE 0 /* in place of a ball, in a free centre */

struct card {
    uint32_t number;
    uint16_t cells[LIMIT_CELLS];
};

/* Fills the cells at random; every valid card is as likely. Not for 90-ball, whose tickets are
 * dealt as strips. */
void card_deal(struct card *card, const struct format *format, struct rng *rng);

/* Returns -1 if the card is valid, and otherwise its first wrong cell: one whose ball does not
 * belong there or is repeated, or that is wrongly free or not free. In each row of a 90-ball ticket
 * the balls must rise, with at most one in a printed column. */
int card_fault(const struct card *card, const struct format *format);

/* The cell of a valid card that is printed in a row and a printed column; -1 for a blank. */
int card_cell_at(const struct card *card, const struct format *format, int row, int column);

/* The balls on a valid card. */
struct ball_set card_balls(const struct card *card, const struct format *format);

/* The mask of a valid card's cells that are called or free. */
uint64_t card_marks(const struct card *card, const struct format *format,
                    const struct ball_set *called);

/* A record is a card as it is hashed, stored and sent: its number in four bytes, and then its
 * cells. All is big-endian.
 *
 * In 75-ball a cell takes four bits, high bits first, and holds its ball's place in the column (1
 * to 15, or 0 when free). Four zero bits follow the last cell. In the other formats a cell holds
 * its ball, in format_ball_size bytes. */

#define CARD_RECORD_MAX (4 + 2 * LIMIT_CELLS)

static inline size_t card_record_size(const struct format *format)
{
    const int cells = format_cells(format);
    return 4 +
           (size_t)(format->kind == FORMAT_75 ? (cells + 1) / 2 : cells * format_ball_size(format));
}

/* Packs a valid card. */
void card_pack(const struct card *card, const struct format *format, uint8_t *record);

/* Unpacks any bytes; card_record_is_valid tells whether they are a card. */
void card_unpack(struct card *card, const struct format *format, const uint8_t *record);
bool card_record_is_valid(const uint8_t *record, const struct format *format);

/* For 75-ball: the place that a record holds for a cell, and what a cell holds given its place. */
static inline unsigned card_record_place(const uint8_t *record, int cell)
{
    return (unsigned)record[4 + cell / 2] >> (cell % 2 ? 0 : 4) & 0xFU;
}

static inline uint16_t card_ball_at(int cell, int place)
{
    return (uint16_t)(place ? cell % CLASSIC_SIDE * CLASSIC_PLACES + place : CARD_FREE);
}
