/* What to expect of a night: how long it takes, how its games go, and what it has to sell. */
#pragma once

#include "bingoctl/programme/forecast/chances.h"
#include "bingoctl/programme/forecast/takings.h"

#define FORECAST_PACE_MS 8000    /* between calls, where nothing says otherwise */
#define FORECAST_WIN_SECONDS 60  /* to check and pay each stage */
#define FORECAST_GAME_SECONDS 60 /* to turn the page and announce a game */
#define FORECAST_PAPER_CARDS 100 /* in a game on bought paper that has no books */

struct forecast {
    /* What it supposes, which the caller sets. */
    uint32_t sold[LIMIT_BOOK_KINDS];
    uint32_t pace_ms;
    uint64_t played_by; /* the night that used up the dealt cards, or 0 */

    const struct programme_file *file;
    struct takings takings;
    /* By item: */
    uint32_t cards[LIMIT_NIGHT_ITEMS];
    struct chances chances[LIMIT_NIGHT_ITEMS];
    double minutes[LIMIT_NIGHT_ITEMS];

    double all_minutes;
    double jackpots[LIMIT_JACKPOTS]; /* the chance of each in the whole night */
    struct cover {
        bool possible;
        struct takings takings; /* else those of all the copies */
    } prizes, with_jackpots;
};

/* A clue takes the time of two calls: one to ask it, and one to show its answer. */
#define FORECAST_CLUE_CALLS 2

/* The mean time for a call of some symbols at a pace. A song takes its whole clip, and its title.
 */
uint32_t forecast_call_ms(uint32_t pace_ms, const struct symbols *symbols);

/* How long a game of so many calls takes, from announcing it to paying its last stage. */
double forecast_minutes(double calls, uint32_t call_ms, size_t stages, uint32_t claim_seconds);

/* Works out the rest of a zeroed forecast, and adds warnings to the file. */
bool forecast_make(struct forecast *forecast, struct programme_file *file, struct error *err);
