#include "tests/support/scan.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/param.h>

#define INLINE static inline __attribute__((always_inline))

/* Whether each ball is out, with CARD_FREE as one that always is. */
static void list_called(bool called[LIMIT_BALLS + 1], const struct ball_set *set)
{
    called[CARD_FREE] = true;
    for (int ball = 1; ball <= LIMIT_BALLS; ball++)
        called[ball] = set && ball_set_has(set, ball);
}

/* The cards, in one of their two forms. */
struct pile {
    bool compact;
    const struct card *cards;
    const uint8_t *bytes;
    int cells;
};

INLINE int cells_lacking(struct pile pile, size_t index, const struct pattern *pattern,
                         const bool called[LIMIT_BALLS + 1])
{
    uint64_t unmarked = 0;
    int fewest = pile.cells;

    for (int cell = 0; cell < pile.cells; cell++) {
        const int ball = pile.compact ? pile.bytes[index * (size_t)pile.cells + (size_t)cell]
                                      : pile.cards[index].cells[cell];
        unmarked |= (uint64_t)!called[ball] << cell;
    }
    if (pattern->need) {
        for (int i = 0; i < pattern->mask_count; i++)
            fewest =
                MIN(fewest, pattern->need - __builtin_popcountll(pattern->masks[i] & ~unmarked));
        return MAX(0, fewest);
    }
    for (int i = 0; i < pattern->mask_count; i++)
        fewest = MIN(fewest, __builtin_popcountll(pattern->masks[i] & unmarked));
    return fewest;
}

INLINE struct tally scan(struct pile pile, uint32_t count, const struct winners_query *query)
{
    struct tally tally = {0};
    bool now[LIMIT_BALLS + 1];
    bool before[LIMIT_BALLS + 1];

    list_called(now, &query->called);
    list_called(before, query->before);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t number = pile.compact ? i + 1 : pile.cards[i].number;
        if (query->eligible && !card_set_has(query->eligible, number))
            continue;
        const int lacking = cells_lacking(pile, i, query->pattern, now);
        tally.one_away += lacking == 1;
        tally.two_away += lacking == 2;
        if (lacking > 0 || cells_lacking(pile, i, query->pattern, before) == 0)
            continue;
        if (tally.winners++ >= query->skip && tally.listed < query->list_capacity)
            query->list[tally.listed++] = number;
    }
    return tally;
}

struct tally scan_judge(const struct card *cards, uint32_t count, const struct format *format,
                        const struct winners_query *query)
{
    return scan((struct pile){.cards = cards, .cells = format_cells(format)}, count, query);
}

/* As a baseline, it gets the same instructions as the code that it is measured against. */
#ifdef __x86_64__
__attribute__((target("avx2,popcnt,bmi"))) static struct tally
scan_avx2(const uint8_t *bytes, int cells, uint32_t count, const struct winners_query *query)
{
    return scan((struct pile){.compact = true, .bytes = bytes, .cells = cells}, count, query);
}
#endif

struct tally scan_judge_bytes(const uint8_t *cells, uint32_t count, const struct format *format,
                              const struct winners_query *query)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return scan_avx2(cells, format_cells(format), count, query);
#endif
    return scan((struct pile){.compact = true, .bytes = cells, .cells = format_cells(format)},
                count, query);
}

/* Each row takes some of the printed columns, and from each a ball that the ticket lacks. */
static void deal_ticket(struct card *card, const struct format *format, struct rng *rng)
{
    const int printed = format_printed_columns(format);
    struct ball_set taken = {0};

    for (int cell = 0; cell < format_cells(format);)
        for (int column = 0, wanted = format->columns; wanted > 0; column++) {
            if ((int)rng_below(rng, (uint32_t)(printed - column)) >= wanted)
                continue;
            const struct ball_range range = format_column_balls(format, column);
            int ball;
            do
                ball = range.first + (int)rng_below(rng, (uint32_t)(range.last - range.first + 1));
            while (ball_set_has(&taken, ball));
            ball_set_add(&taken, ball);
            card->cells[cell++] = (uint16_t)ball;
            wanted--;
        }
}

struct card *scan_deal(uint32_t count, const struct format *format, struct rng *rng)
{
    struct card *cards = g_new0(struct card, count);
    for (uint32_t i = 0; i < count; i++) {
        if (format->kind == FORMAT_90)
            deal_ticket(&cards[i], format, rng);
        else
            card_deal(&cards[i], format, rng);
        cards[i].number = i + 1;
    }
    return cards;
}

void scan_lay_out(struct planes *planes, const struct card *cards, uint32_t count,
                  const struct format *format)
{
    const size_t size = card_record_size(format);
    uint8_t *records = g_malloc0_n(count, size);
    for (uint32_t i = 0; i < count; i++)
        card_pack(&cards[i], format, records + i * size);
    if (!planes_init(planes, count, format, ERROR_IGNORED) || !planes_add(planes, records, count))
        abort();
    g_free(records);
}
