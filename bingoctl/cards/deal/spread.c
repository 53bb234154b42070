#include "bingoctl/cards/deal/spread.h"

#include <sys/param.h>

#include "bingoctl/cards/deal/shuffle.h"

void spread_init(struct spread *spread, const struct format *format)
{
    *spread = (struct spread){.format = *format};
    for (int i = 0; i < format->balls; i++) {
        spread->order[i] = (uint16_t)(i + 1);
        spread->place[i + 1] = (uint16_t)i;
    }
}

/* How many balls have fewer uses. */
static int count_below(const struct spread *spread, uint32_t uses)
{
    int low = 0;
    for (int high = spread->format.balls; low < high;) {
        const int middle = (low + high) / 2;
        if (spread->uses[spread->order[middle]] < uses)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void spread_count(struct spread *spread, const struct card *card)
{
    for (int cell = 0; cell < format_cells(&spread->format); cell++) {
        const uint16_t ball = card->cells[cell];
        if (ball == CARD_FREE)
            continue;
        /* Swap the ball with the last one that has as many uses, so that the order still holds
         * after it gains one. */
        const int last = count_below(spread, spread->uses[ball] + 1) - 1;
        const uint16_t other = spread->order[last];
        spread->place[other] = spread->place[ball];
        spread->order[spread->place[other]] = other;
        spread->place[ball] = (uint16_t)last;
        spread->order[last] = ball;
        spread->uses[ball]++;
    }
}

/* Shuffles the balls in the first cells, and then makes way for a free centre. */
static void arrange(const struct format *format, struct card *card, struct rng *rng)
{
    const int count = format_cells(format) - format->free_center;
    shuffle(rng, card->cells, count);
    if (format->free_center) {
        card->cells[count] = card->cells[format_center(format)];
        card->cells[format_center(format)] = CARD_FREE;
    }
}

void spread_deal(const struct spread *spread, int slack, struct card *card, struct rng *rng)
{
    const struct format *format = &spread->format;
    const int count = format_cells(format) - format->free_center;
    const uint32_t level = spread->uses[spread->order[count - 1]];
    const int first = MAX(0, count_below(spread, level) - slack);
    const int end = MIN(format->balls, count_below(spread, level + 1) + slack);
    struct ball_set taken = {0};

    for (int i = 0; i < first; i++)
        card->cells[i] = spread->order[i];
    /* Floyd's algorithm chooses the remaining balls from order[first] to order[end - 1]. */
    for (int i = first, last = end - (count - first); i < count; i++, last++) {
        const uint16_t ball =
            spread->order[first + (int)rng_below(rng, (uint32_t)(last - first + 1))];
        card->cells[i] = ball_set_has(&taken, ball) ? spread->order[last] : ball;
        ball_set_add(&taken, card->cells[i]);
    }
    arrange(format, card, rng);
}

void spread_rearrange(const struct spread *spread, struct card *card, struct rng *rng)
{
    const struct format *format = &spread->format;
    if (format->free_center)
        card->cells[format_center(format)] = card->cells[format_cells(format) - 1];
    arrange(format, card, rng);
}
