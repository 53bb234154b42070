/* Counts the sets of marked cells that win a pattern, without visiting each of up to 2^49. */
#pragma once

#include "common/deck/pattern.h"

/* Sets wins[n] to the number of sets of n cells that win, together with the free centre if there is
 * one. Returns false if counting takes more than LIMIT_ODDS_STEPS. That limit does not apply to a
 * pattern of at most LIMIT_ODDS_SURE_CELLS cells. */
bool odds_count(const struct pattern *pattern, const struct format *format,
                uint64_t wins[LIMIT_CELLS + 1]);
