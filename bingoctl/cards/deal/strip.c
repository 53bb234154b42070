#include "bingoctl/cards/deal/strip.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/deal/shuffle.h"

/* Each ticket has one number in every column, and some extra ones. A strip is dealt in three steps:
 * which tickets get each column's extra numbers, which numbers those are, and which rows they take.
 */

enum {
    ROWS = 3,
    FULL = (1 << ROWS) - 1,
    MOST_TRIES = 200, /* each works about every other time */
};

/* A column with one number has it in one of three rows, and a column with two has a blank in one.
 * So a layout is a number in base three. */
static void list_layouts(struct strip_dealer *dealer, int full)
{
    const int pairs = format_cells(&dealer->format) - dealer->columns - (ROWS - 1) * full;
    const int singles = dealer->columns - pairs - full;
    int codes = pairs >= 0;
    for (int column = full; column < dealer->columns; column++)
        codes *= ROWS;
    for (int code = 0; code < codes; code++) {
        struct strip_layout layout = {0};
        int filled[ROWS] = {0};
        for (int column = 0, rest = code; column < dealer->columns; column++, rest /= ROWS) {
            const int one = 1 << rest % ROWS;
            const int rows = column < singles ? one : column < singles + pairs ? FULL ^ one : FULL;
            layout.rows[column] = (uint8_t)rows;
            for (int row = 0; row < ROWS; row++)
                filled[row] += rows >> row & 1;
        }
        if (filled[0] != filled[1] || filled[1] != filled[2])
            continue;
        dealer->layouts[full] =
            g_realloc_n(dealer->layouts[full], dealer->layout_counts[full] + 1, sizeof layout);
        dealer->layouts[full][dealer->layout_counts[full]++] = layout;
    }
}

/* Finds the balls that some tickets lack. Fails if they cannot make up the rest of a strip. */
static bool find_unused(const struct strip_dealer *dealer, const struct card *tickets, int held,
                        struct strip_balls *unused)
{
    const int open = FORMAT_STRIP - held;
    struct ball_set taken = {0};
    int total = 0;
    for (int ticket = 0; ticket < held; ticket++)
        for (int cell = 0; cell < format_cells(&dealer->format); cell++)
            ball_set_add(&taken, tickets[ticket].cells[cell]);
    for (int column = 0; column < dealer->columns; column++) {
        const struct ball_range range = format_column_balls(&dealer->format, column);
        int count = 0;
        for (int ball = range.first; ball <= range.last; ball++)
            if (!ball_set_has(&taken, ball))
                unused->balls[column][count++] = (uint8_t)ball;
        if (count < open || count > open * ROWS)
            return false;
        unused->counts[column] = (uint8_t)count;
        total += count;
    }
    return total == open * format_cells(&dealer->format);
}

void strip_dealer_init(struct strip_dealer *dealer, const struct format *format)
{
    *dealer = (struct strip_dealer){.format = *format, .columns = format_printed_columns(format)};
    find_unused(dealer, NULL, 0, &dealer->all);
    for (int full = 0; full < dealer->columns; full++)
        list_layouts(dealer, full);
}

void strip_dealer_free(struct strip_dealer *dealer)
{
    for (int full = 0; full < dealer->columns; full++)
        g_free(dealer->layouts[full]);
}

/* Decides which ticket gets each ball of each column. Every open ticket gets one, and the column's
 * extra balls go to the next tickets in queue. Fails if a ticket would have more balls in a column
 * than it has rows. */
static bool share_out(const struct strip_dealer *dealer, const struct strip_balls *unused, int open,
                      const uint16_t *queue, uint16_t owners[][STRIP_COLUMNS])
{
    for (int column = 0; column < dealer->columns; column++) {
        uint8_t extras[FORMAT_STRIP] = {0};
        for (int i = 0; i < open; i++)
            owners[column][i] = (uint16_t)i;
        for (int i = open; i < unused->counts[column]; i++) {
            owners[column][i] = *queue;
            if (++extras[*queue++] == ROWS)
                return false;
        }
    }
    return true;
}

static void choose_owners(const struct strip_dealer *dealer, const struct strip_balls *unused,
                          int open, uint16_t owners[][STRIP_COLUMNS], struct rng *rng)
{
    const int length = open * (format_cells(&dealer->format) - dealer->columns);
    uint16_t queue[FORMAT_STRIP * LIMIT_CELLS] = {0};
    int tries = 0;
    do {
        for (int i = 0, ticket = 0; i < length; i++, ticket = ticket + 1 < open ? ticket + 1 : 0)
            queue[i] = (uint16_t)ticket;
        /* After MOST_TRIES the queue stays unshuffled. Tickets then take turns, which always
         * works. */
        if (++tries < MOST_TRIES)
            shuffle(rng, queue, length);
    } while (!share_out(dealer, unused, open, queue, owners));
    for (int column = 0; column < dealer->columns; column++)
        shuffle(rng, owners[column], unused->counts[column]);
}

/* Puts a ticket's numbers, which rise in each column, into rows. */
static void lay_out(const struct strip_dealer *dealer, const struct strip_balls *numbers,
                    struct card *ticket, struct rng *rng)
{
    int sizes[ROWS + 1] = {0};
    for (int column = 0; column < dealer->columns; column++)
        sizes[numbers->counts[column]]++;
    const int full = sizes[ROWS];
    const struct strip_layout *layout =
        &dealer->layouts[full][rng_below(rng, dealer->layout_counts[full])];
    int next_of_size[ROWS + 1] = {0, 0, sizes[1], sizes[1] + sizes[2]};

    /* To avoid branches, every row gets a value at every column, but advances only where it really
     * has a number. */
    uint16_t rows[ROWS][STRIP_COLUMNS];
    unsigned filled[ROWS] = {0};
    for (int column = 0; column < dealer->columns; column++) {
        const unsigned mask = layout->rows[next_of_size[numbers->counts[column]]++];
        const uint8_t *ball = numbers->balls[column];
#pragma GCC unroll 3
        for (int row = 0; row < ROWS; row++) {
            rows[row][filled[row]] = *ball;
            filled[row] += mask >> row & 1;
            ball += mask >> row & 1;
        }
    }
    for (int row = 0, cell = 0; row < ROWS; row++)
        for (unsigned i = 0; i < filled[row]; i++)
            ticket->cells[cell++] = rows[row][i];
}

bool strip_deal(const struct strip_dealer *dealer, struct card tickets[FORMAT_STRIP], int held,
                struct rng *rng)
{
    const int open = FORMAT_STRIP - held;
    struct strip_balls unused = dealer->all;
    struct strip_balls numbers[FORMAT_STRIP] = {0};
    uint16_t owners[STRIP_COLUMNS][STRIP_COLUMNS];
    if (held > 0 && !find_unused(dealer, tickets, held, &unused))
        return false;
    choose_owners(dealer, &unused, open, owners, rng);
    for (int column = 0; column < dealer->columns; column++) {
        for (int i = 0; i < unused.counts[column]; i++) {
            struct strip_balls *own = &numbers[owners[column][i]];
            own->balls[column][own->counts[column]++] = unused.balls[column][i];
        }
    }
    for (int ticket = 0; ticket < open; ticket++)
        lay_out(dealer, &numbers[ticket], &tickets[held + ticket], rng);
    return true;
}
