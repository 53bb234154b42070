#include "common/deck/card.h"

#include "common/util/bytes.h"

enum {
    MOST_PLACES = 20 /* balls in a column */
};

/* The first steps of a Fisher-Yates shuffle. One random number holds all the picks, as digits in
 * falling bases: for 75-ball, 15 down to 11. Seeded decks depend on exactly this. */
static inline __attribute__((always_inline)) void deal_columns(struct card *card, int side,
                                                               int size, struct rng *rng)
{
    uint32_t ways = 1;

    for (int row = 0; row < side; row++)
        ways *= (uint32_t)(size - row);
    for (int column = 0; column < side; column++) {
        uint8_t places[MOST_PLACES] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                       11, 12, 13, 14, 15, 16, 17, 18, 19, 20};
        uint32_t picks = rng_below(rng, ways);
#pragma GCC unroll 5
        for (int row = 0; row < side; row++) {
            const uint32_t left = (uint32_t)(size - row);
            const uint32_t pick = picks % left;
            picks /= left;
            card->cells[row * side + column] = (uint16_t)(column * size + places[pick]);
            places[pick] = places[left - 1];
        }
    }
}

static void deal_grid(struct card *card, const struct format *format, struct rng *rng)
{
    struct ball_set taken = {0};

    for (int cell = 0; cell < format_cells(format); cell++) {
        if (format->free_center && cell == format_center(format))
            continue;
        do
            card->cells[cell] = (uint16_t)(1 + rng_below(rng, (uint32_t)format->balls));
        while (ball_set_has(&taken, card->cells[cell]));
        ball_set_add(&taken, card->cells[cell]);
    }
}

void card_deal(struct card *card, const struct format *format, struct rng *rng)
{
    /* Passing the sizes as constants lets the compiler avoid divisions for 75-ball. */
    if (format->kind == FORMAT_75)
        deal_columns(card, CLASSIC_SIDE, CLASSIC_PLACES, rng);
    else if (format->kind == FORMAT_GRID)
        deal_grid(card, format, rng);
    else
        deal_columns(card, format->columns, format->balls / format->columns, rng);
    if (format->free_center)
        card->cells[format_center(format)] = CARD_FREE;
}

static int place_of(const struct card *card, int cell)
{
    return card->cells[cell] - cell % CLASSIC_SIDE * CLASSIC_PLACES;
}

/* The loops over a 75-ball card are unrolled, which turns each cell's column into a constant. A
 * large deck spends much of its loading time in them. */
static int classic_fault(const struct card *card, bool free_center)
{
    unsigned seen[CLASSIC_SIDE] = {0};

#pragma GCC unroll 25
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        const int column = cell % CLASSIC_SIDE;
        const int place = place_of(card, cell);
        if (cell == CLASSIC_CELLS / 2 && free_center) {
            if (card->cells[cell] != CARD_FREE)
                return cell;
        } else if (place < 1 || place > CLASSIC_PLACES || seen[column] >> place & 1) {
            return cell;
        } else {
            seen[column] |= 1U << place;
        }
    }
    return -1;
}

int card_fault(const struct card *card, const struct format *format)
{
    if (format->kind == FORMAT_75)
        return classic_fault(card, format->free_center);

    const int free_cell = format->free_center ? format_center(format) : -1;
    struct ball_set seen = {0};
    for (int cell = 0; cell < format_cells(format);) {
        for (int column = 0, left = -1; column < format->columns; column++, cell++) {
            const int ball = card->cells[cell];
            if ((ball == CARD_FREE) != (cell == free_cell) || ball > format->balls ||
                ball_set_has(&seen, ball))
                return cell;
            const int printed =
                format->kind == FORMAT_GRID ? column : format_ball_column(format, ball);
            if (format->kind == FORMAT_90 ? printed <= left : printed != column)
                return cell;
            left = printed;
            ball_set_add(&seen, ball);
        }
    }
    return -1;
}

int card_cell_at(const struct card *card, const struct format *format, int row, int column)
{
    const int first = row * format->columns;

    if (format->kind != FORMAT_90)
        return first + column;
    for (int cell = first; cell < first + format->columns; cell++)
        if (format_ball_column(format, card->cells[cell]) == column)
            return cell;
    return -1;
}

struct ball_set card_balls(const struct card *card, const struct format *format)
{
    struct ball_set balls = ball_set_of(card->cells, format_cells(format));
    balls.words[0] &= ~(UINT64_C(1) << CARD_FREE);
    return balls;
}

uint64_t card_marks(const struct card *card, const struct format *format,
                    const struct ball_set *called)
{
    uint64_t marks = 0;

    for (int cell = 0; cell < format_cells(format); cell++)
        if (card->cells[cell] == CARD_FREE || ball_set_has(called, card->cells[cell]))
            marks |= UINT64_C(1) << cell;
    return marks;
}

static unsigned packed_place(const struct card *card, int cell)
{
    return cell < CLASSIC_CELLS && card->cells[cell] != CARD_FREE ? (unsigned)place_of(card, cell)
                                                                  : 0;
}

void card_pack(const struct card *card, const struct format *format, uint8_t *record)
{
    bytes_put32(record, card->number);
    if (format->kind != FORMAT_75) {
        bytes_put_list(record + 4, card->cells, format_cells(format), format_ball_size(format));
        return;
    }
#pragma GCC unroll 13
    for (int cell = 0; cell < CLASSIC_CELLS; cell += 2)
        record[4 + cell / 2] =
            (uint8_t)(packed_place(card, cell) << 4 | packed_place(card, cell + 1));
}

void card_unpack(struct card *card, const struct format *format, const uint8_t *record)
{
    card->number = bytes_get32(record);
    if (format->kind != FORMAT_75) {
        bytes_get_list(card->cells, record + 4, format_cells(format), format_ball_size(format));
        return;
    }
#pragma GCC unroll 25
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        card->cells[cell] = card_ball_at(cell, (int)card_record_place(record, cell));
}

bool card_record_is_valid(const uint8_t *record, const struct format *format)
{
    struct card card = {0};

    card_unpack(&card, format, record);
    return (format->kind != FORMAT_75 || card_record_place(record, CLASSIC_CELLS) == 0) &&
           card_fault(&card, format) < 0;
}
