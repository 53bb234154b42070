/* The chances of a whole deck. Its cards share the draw and so are not independent; these figures
 * come from playing games, with the draw and the judge of a real one. */
#pragma once

#include "common/deck/winners.h"

/* Who plays, and for what. */
struct odds_hall {
    const struct planes *planes;
    const struct card_set *eligible; /* NULL for all */
    const struct pattern *pattern;
};

/* Each chance is a share of the games that were played. */
struct odds_deck {
    uint32_t games;
    double by_call[LIMIT_BALLS]; /* that some card has won once n + 1 balls are out */
    double shared;               /* that the first win is a tie */
};

/* How many of the deck's cards are eligible. */
uint32_t odds_deck_cards(const struct odds_hall *hall);

#define ODDS_DECK_STEPS 2000000000 /* the work of a few seconds at most */

/* The work of playing one game. */
uint64_t odds_deck_steps(const struct odds_hall *hall);

/* How many games can be simulated in a few seconds. This counts steps and not time, so that a seed
 * gives the same figures on every machine. */
uint32_t odds_deck_affordable_games(const struct odds_hall *hall);

/* Plays each of the games to its first win. There is at least one game and one eligible card. */
struct odds_deck odds_deck_simulate(const struct odds_hall *hall, uint32_t games, struct rng *rng);

/* The same for a game of several stages. hall->pattern points to an array with a pattern for each.
 * A stage starts on the call that ended the one before. */
void odds_deck_simulate_stages(const struct odds_hall *hall, int stages, uint32_t games,
                               struct rng *rng, struct odds_deck odds[]);
