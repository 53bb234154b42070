/* Chi-square tests. The seeds are fixed, so a result never changes unless the code does. */
#include <math.h>

#include "common/deck/card.h"
#include "common/game/draw.h"
#include "tests/support/test.h"
#include "tests/support/variety.h"

#define TRIALS 60000
#define BALLS 75

static const char *const seeds[] = {"one", "two", "three"};

static double chi_square(const uint32_t *counts, int kinds)
{
    double total = 0;
    double sum = 0;
    for (int i = 0; i < kinds; i++)
        total += counts[i];
    for (int i = 0; i < kinds; i++)
        sum += pow(counts[i] - total / kinds, 2) / (total / kinds);
    return sum;
}

/* Whether the counts are neither too uneven nor too even for chance. By Wilson and Hilferty the
 * statistic's cube root is close to normal; 4.5 deviations is about 7 in a million. */
static bool looks_uniform(const uint32_t *counts, int kinds)
{
    const double variance = 2.0 / (9 * (kinds - 1));
    return fabs(cbrt(chi_square(counts, kinds) / (kinds - 1)) - (1 - variance)) <
           4.5 * sqrt(variance);
}

/* Numbers the pairs of two different items, each from 0 and below kinds. */
static int pair_of(int first, int second, int kinds)
{
    assert_int_not_equal(first, second);
    return first * (kinds - 1) + second - (second > first);
}

TEST(the_test_notices_the_bias_of_a_plain_remainder)
{
    uint32_t counts[BALLS] = {0};
    struct rng rng;
    rng_from_seed(&rng, "test", "bias");
    for (int i = 0; i < TRIALS; i++)
        counts[rng_below(&rng, 256) % BALLS]++;
    assert_false(looks_uniform(counts, BALLS));
}

TEST(a_bound_that_does_not_divide_the_words_is_still_even)
{
    uint32_t thirds[3] = {0};
    struct rng rng;
    rng_from_seed(&rng, "test", "thirds");
    for (int i = 0; i < TRIALS; i++)
        thirds[rng_below(&rng, 3U << 30) >> 30]++;
    assert_true(looks_uniform(thirds, 3));
}

static void assert_cells_are_even(const char *seed)
{
    enum {
        PAIRS = CLASSIC_PLACES * (CLASSIC_PLACES - 1),
        SQUARE = CLASSIC_PLACES * CLASSIC_PLACES
    };
    uint32_t alone[CLASSIC_CELLS][CLASSIC_PLACES] = {0};
    uint32_t with_below[CLASSIC_CELLS][PAIRS] = {0};
    uint32_t with_beside[CLASSIC_CELLS][SQUARE] = {0};
    const struct format format = format_of(FORMAT_75);
    struct rng rng;

    rng_from_seed(&rng, "test", seed);
    for (int i = 0; i < TRIALS; i++) {
        struct card card;
        card_deal(&card, &format, &rng);
        for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
            const int place = (card.cells[cell] - 1) % CLASSIC_PLACES;
            const int below =
                (card.cells[(cell + CLASSIC_SIDE) % CLASSIC_CELLS] - 1) % CLASSIC_PLACES;
            const int beside = (card.cells[(cell + 1) % CLASSIC_CELLS] - 1) % CLASSIC_PLACES;
            alone[cell][place]++;
            with_below[cell][pair_of(place, below, CLASSIC_PLACES)]++;
            with_beside[cell][place * CLASSIC_PLACES + beside]++;
        }
    }
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        assert_true(looks_uniform(alone[cell], CLASSIC_PLACES));
        assert_true(looks_uniform(with_below[cell], PAIRS));
        assert_true(looks_uniform(with_beside[cell], SQUARE));
    }
}

TEST(each_cell_and_each_pair_of_neighbours_is_dealt_evenly)
{
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++)
        assert_cells_are_even(seeds[i]);
}

static void assert_draws_are_even(const char *seed)
{
    uint32_t at_call[BALLS][BALLS] = {0};
    uint32_t openings[BALLS * (BALLS - 1)] = {0};
    uint8_t secret[SECRET_SIZE];
    uint8_t salt[HASH_SIZE] = {0};

    draw_practice_secret(secret, seed);
    for (int i = 0; i < TRIALS; i++) {
        uint16_t order[BALLS];
        draw_add_salt(salt, "again");
        draw_order(order, BALLS, secret, salt);
        for (int call = 0; call < BALLS; call++)
            at_call[call][order[call] - 1]++;
        openings[pair_of(order[0] - 1, order[1] - 1, BALLS)]++;
    }
    for (int call = 0; call < BALLS; call++)
        assert_true(looks_uniform(at_call[call], BALLS));
    assert_true(looks_uniform(openings, G_N_ELEMENTS(openings)));
}

TEST(each_ball_is_as_likely_at_each_call)
{
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++)
        assert_draws_are_even(seeds[i]);
}

TEST(a_draw_has_each_ball_once_and_follows_from_its_secret)
{
    for (int i = 0; i < VARIETY_FORMATS; i++) {
        const int balls = variety_format(i).balls;
        const uint8_t salt[HASH_SIZE] = {0};
        uint8_t secret[SECRET_SIZE];
        uint16_t order[LIMIT_BALLS] = {0};
        uint16_t again[LIMIT_BALLS] = {0};

        draw_practice_secret(secret, "one");
        draw_order(order, balls, secret, salt);
        const struct ball_set drawn = ball_set_of(order, balls);
        for (int ball = 1; ball <= balls; ball++)
            assert_true(ball_set_has(&drawn, ball));
        draw_order(again, balls, secret, salt);
        assert_memory_equal(order, again, sizeof order);
        secret[SECRET_SIZE - 1] ^= 1;
        draw_order(again, balls, secret, salt);
        assert_memory_not_equal(order, again, sizeof order);
    }
}

TEST(streams_without_a_seed_differ)
{
    struct rng first;
    struct rng second;
    rng_from_seed(&first, "test", NULL);
    rng_from_seed(&second, "test", NULL);
    assert_memory_not_equal(first.key, second.key, RNG_KEY_SIZE);
}

/* The balls that a cell can hold are equally many in each of these formats. */
static void assert_format_is_even(struct format format)
{
    const int kinds = format_column_balls(&format, 0).last;
    uint32_t *counts = g_new0(uint32_t, (size_t)format_cells(&format) * (size_t)kinds);
    struct rng rng;

    rng_from_seed(&rng, "test", FORMAT_NAME(&format));
    for (int i = 0; i < TRIALS; i++) {
        struct card card;
        card_deal(&card, &format, &rng);
        for (int cell = 0; cell < format_cells(&format); cell++)
            counts[cell * kinds + (card.cells[cell] - 1) % kinds]++;
    }
    for (int cell = 0; cell < format_cells(&format); cell++)
        assert_true(looks_uniform(counts + cell * kinds, kinds));
    g_free(counts);
}

TEST(the_cells_of_80_ball_30_ball_and_grids_are_dealt_evenly)
{
    assert_format_is_even(format_of(FORMAT_80));
    assert_format_is_even(format_of(FORMAT_30));
    assert_format_is_even(variety_grid(3, 4, 12, false));
    assert_format_is_even(variety_grid(4, 4, LIMIT_BALLS, false));
}

TEST(draws_of_few_balls_and_of_many_are_even_from_first_to_last)
{
    static const int sizes[] = {9, 90, 300};
    uint8_t secret[SECRET_SIZE];
    uint8_t salt[HASH_SIZE] = {0};

    draw_practice_secret(secret, "sizes");
    for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
        const int balls = sizes[size];
        uint32_t counts[3][LIMIT_BALLS] = {0};
        for (int i = 0; i < 30 * balls; i++) {
            uint16_t order[LIMIT_BALLS];
            draw_add_salt(salt, "again");
            draw_order(order, balls, secret, salt);
            for (int at = 0; at < 3; at++)
                counts[at][order[at * (balls - 1) / 2] - 1]++;
        }
        for (int at = 0; at < 3; at++)
            assert_true(looks_uniform(counts[at], balls));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_test_notices_the_bias_of_a_plain_remainder),
        cmocka_unit_test(a_bound_that_does_not_divide_the_words_is_still_even),
        cmocka_unit_test(each_cell_and_each_pair_of_neighbours_is_dealt_evenly),
        cmocka_unit_test(each_ball_is_as_likely_at_each_call),
        cmocka_unit_test(a_draw_has_each_ball_once_and_follows_from_its_secret),
        cmocka_unit_test(streams_without_a_seed_differ),
        cmocka_unit_test(the_cells_of_80_ball_30_ball_and_grids_are_dealt_evenly),
        cmocka_unit_test(draws_of_few_balls_and_of_many_are_even_from_first_to_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
