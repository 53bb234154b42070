#include "common/game/odds_deck.h"

#include <glib.h>
#include <string.h>
#include <sys/param.h>

#include "common/game/draw.h"

/* Work is counted in steps: one cell of one mask, for one block of cards. */
#define STEPS_TO_MARK 200     /* a block of 75-ball, before any mask is tried */
#define STEPS_TO_MARK_BYTE 30 /* each byte of each cell, in the other formats */
#define JUDGMENTS_A_GAME 4
/* A game takes one more judgment for each this many balls, since its length then varies more. */
#define BALLS_A_JUDGMENT 100

struct first_win {
    int call;
    uint32_t winners;
};

uint32_t odds_deck_cards(const struct odds_hall *hall)
{
    const struct card_set *set = hall->eligible;
    uint32_t cards = set ? 0 : hall->planes->count;
    for (size_t i = 0; set && i < set->count; i++)
        cards += planes_find(hall->planes, set->ranges[i].last + 1) -
                 planes_find(hall->planes, set->ranges[i].first);
    return cards;
}

uint64_t odds_deck_steps(const struct odds_hall *hall)
{
    const uint64_t blocks =
        odds_deck_cards(hall) / PLANE_CARDS + 1 + (hall->eligible ? hall->eligible->count : 0);
    const struct format *format = &hall->planes->format;
    const int judgments = JUDGMENTS_A_GAME + format->balls / BALLS_A_JUDGMENT;
    int steps = format->kind == FORMAT_75
                    ? STEPS_TO_MARK
                    : STEPS_TO_MARK_BYTE * format_cells(format) * format_ball_size(format);
    for (int i = 0; i < hall->pattern->mask_count; i++)
        steps += __builtin_popcountll(hall->pattern->masks[i]) * MAX(1, hall->pattern->need);
    return blocks * (uint64_t)(judgments * steps);
}

uint32_t odds_deck_affordable_games(const struct odds_hall *hall)
{
    static const uint32_t choices[] = {20000, 10000, 5000, 2000, 1000, 500,
                                       200,   100,   50,   20,   10,   5};
    const uint64_t most = ODDS_DECK_STEPS / odds_deck_steps(hall);
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(choices) && choices[i] > most)
        i++;
    return choices[i];
}

static uint32_t count_winners(const struct odds_hall *hall, const uint16_t order[LIMIT_BALLS],
                              int calls)
{
    const struct winners_query query = {
        .pattern = hall->pattern,
        .called = ball_set_of(order, calls),
        .eligible = hall->eligible,
    };
    return winners_judge(hall->planes, &query).winners;
}

/* Finds the call of the first win, by doubling steps from a guess and then by bisection. The games
 * of a large deck have similar lengths, so where a judgment costs most, the guess is best. */
static struct first_win find_first_win(const struct odds_hall *hall,
                                       const uint16_t order[LIMIT_BALLS], int earliest, int guess)
{
    struct first_win win = {hall->planes->format.balls + 1, 0};
    int too_early = earliest - 1;
    for (int step = 1; win.call - too_early > 1; step *= 2) {
        if (guess <= too_early || guess >= win.call)
            guess = (too_early + win.call) / 2;
        const uint32_t winners = count_winners(hall, order, guess);
        if (winners)
            win = (struct first_win){guess, winners};
        else
            too_early = guess;
        guess += winners ? -step : step;
    }
    return win;
}

static void draw_game(uint16_t order[LIMIT_BALLS], int balls, struct rng *rng)
{
    const uint8_t salt[HASH_SIZE] = {0};
    uint8_t secret[SECRET_SIZE];
    for (size_t i = 0; i < SECRET_SIZE; i += 2) {
        const uint32_t pair = rng_below(rng, 1U << 16);
        secret[i] = (uint8_t)(pair >> 8);
        secret[i + 1] = (uint8_t)pair;
    }
    draw_order(order, balls, secret, salt);
}

void odds_deck_simulate_stages(const struct odds_hall *hall, int stages, uint32_t games,
                               struct rng *rng, struct odds_deck odds[])
{
    const int balls = hall->planes->format.balls;
    int guesses[LIMIT_STAGES] = {0};

    memset(odds, 0, (size_t)stages * sizeof *odds);
    for (uint32_t game = 0; game < games; game++) {
        uint16_t order[LIMIT_BALLS];
        draw_game(order, balls, rng);
        for (int stage = 0, call = 1; stage < stages; stage++) {
            const struct odds_hall now = {hall->planes, hall->eligible, hall->pattern + stage};
            const struct first_win win = find_first_win(&now, order, call, guesses[stage]);
            call = guesses[stage] = win.call;
            odds[stage].by_call[call - 1]++;
            odds[stage].shared += win.winners > 1;
        }
    }
    for (struct odds_deck *stage = odds; stage < odds + stages; stage++) {
        double ended = 0;
        for (int call = 0; call < balls; call++) {
            ended += stage->by_call[call];
            stage->by_call[call] = ended / games;
        }
        stage->shared /= games;
        stage->games = games;
    }
}

struct odds_deck odds_deck_simulate(const struct odds_hall *hall, uint32_t games, struct rng *rng)
{
    struct odds_deck odds;
    odds_deck_simulate_stages(hall, 1, games, rng, &odds);
    return odds;
}
