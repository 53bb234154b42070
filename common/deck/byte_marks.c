#include "common/deck/byte_marks.h"

#include <string.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Each kernel is inlined with a constant for the size of the balls, and so has no branch on it. */
#define INLINE static inline __attribute__((always_inline))

INLINE uint64_t mark_word(const uint8_t *bytes, bool wide, const bool marked[LIMIT_BALLS + 1])
{
    uint64_t bits = 0;
    for (int first = 0; first < 64; first += 8) {
        unsigned eight = 0;
#pragma GCC unroll 8
        for (int i = first + 7; i >= first; i--)
            eight = 2 * eight + marked[wide ? bytes[PLANE_CARDS + i] << 8 | bytes[i] : bytes[i]];
        bits |= (uint64_t)eight << first;
    }
    return bits;
}

void byte_marks_baseline(plane marks[LIMIT_CELLS], const struct planes *planes, uint32_t block,
                         uint64_t cells, const struct ball_set *called)
{
    const bool wide = format_ball_size(&planes->format) == 2;
    bool marked[LIMIT_BALLS + 1];

    for (int ball = 0; ball <= planes->format.balls; ball++)
        marked[ball] = ball == CARD_FREE || ball_set_has(called, ball);
    for (; cells; cells &= cells - 1) {
        const int cell = __builtin_ctzll(cells);
        const uint8_t *bytes = planes_cell_bytes(planes, block, cell);
        for (int word = 0; word < PLANE_WORDS; word++, bytes += 64)
            marks[cell][word] =
                wide ? mark_word(bytes, true, marked) : mark_word(bytes, false, marked);
    }
}

#ifdef __x86_64__

#define AVX2 __attribute__((target("avx2,bmi")))

enum {
    LANES = 32,
    /* One shuffle instruction looks up 32 bytes at once in a table of 16 bytes. With a bit for each
     * ball, such a table covers 128 balls. */
    TABLE_BALLS = 128,
    MOST_TABLES = 8 * sizeof(struct ball_set) / TABLE_BALLS,
};

/* Looks up 32 balls in the first `count` tables, and returns a bit for each that is set there. */
AVX2 INLINE uint32_t mark_lanes(const __m256i *tables, int count, const uint8_t *bytes)
{
    const __m256i powers = _mm256_set1_epi64x((int64_t)0x8040201008040201U);
    const __m256i low = _mm256_load_si256((const __m256i *)bytes);
    const __m256i at = _mm256_and_si256(_mm256_srli_epi16(low, 3), _mm256_set1_epi8(15));
    const __m256i bit = _mm256_shuffle_epi8(powers, _mm256_and_si256(low, _mm256_set1_epi8(7)));
    __m256i found = _mm256_shuffle_epi8(tables[0], at);

    /* The low byte's top bit chooses between two tables, and the high byte between such pairs. */
    if (count > 1)
        found = _mm256_blendv_epi8(found, _mm256_shuffle_epi8(tables[1], at), low);
    for (int pair = 1; 2 * pair < count; pair++) {
        const __m256i high = _mm256_load_si256((const __m256i *)(bytes + PLANE_CARDS));
        const __m256i other =
            _mm256_blendv_epi8(_mm256_shuffle_epi8(tables[2 * pair], at),
                               _mm256_shuffle_epi8(tables[2 * pair + 1], at), low);
        found =
            _mm256_blendv_epi8(found, other, _mm256_cmpeq_epi8(high, _mm256_set1_epi8((char)pair)));
    }
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(found, bit), bit));
}

AVX2 INLINE void mark_cells(plane marks[LIMIT_CELLS], const struct planes *planes, uint32_t block,
                            uint64_t cells, const struct ball_set *called, int table_count)
{
    const size_t cell_size = table_count > 2 ? 2 * PLANE_CARDS : PLANE_CARDS;
    const uint8_t *start = planes_cell_bytes(planes, block, 0);
    const uint8_t *next = planes_cell_bytes(planes, block + 1, 0);
    __m256i tables[MOST_TABLES];

    for (int i = 0; i < table_count; i++)
        tables[i] =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)called->words + i));
    tables[0] = _mm256_or_si256(tables[0], _mm256_set_epi64x(0, 1 << CARD_FREE, 0, 1 << CARD_FREE));
    for (; cells; cells &= cells - 1) {
        const size_t cell = (size_t)__builtin_ctzll(cells);
#pragma GCC unroll 8
        for (size_t line = 0; line < cell_size; line += 64)
            __builtin_prefetch(next + cell * cell_size + line);
#pragma GCC unroll 8
        for (size_t first = 0; first < PLANE_CARDS; first += LANES) {
            const uint32_t bits = mark_lanes(tables, table_count, start + cell * cell_size + first);
            memcpy((uint8_t *)&marks[cell] + first / 8, &bits, sizeof bits);
        }
    }
}

AVX2 void byte_marks_avx2(plane marks[LIMIT_CELLS], const struct planes *planes, uint32_t block,
                          uint64_t cells, const struct ball_set *called)
{
    if (planes->format.balls < TABLE_BALLS)
        mark_cells(marks, planes, block, cells, called, 1);
    else if (format_ball_size(&planes->format) == 1)
        mark_cells(marks, planes, block, cells, called, 2);
    else
        mark_cells(marks, planes, block, cells, called, MOST_TABLES);
}

#endif
