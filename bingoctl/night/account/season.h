/* The account of a season: the closed nights between two dates, except those for practice. */
#pragma once

#include <jansson.h>

#include "bingoctl/client/night_record.h"
#include "bingoctl/night/account/lines.h"
#include "bingoctl/night/account/spreadsheet.h"

struct season_night {
    char day[DATE_SIZE];
    const Bingo__NightView *view;
    uint32_t attendance;
    int64_t owed; /* by its sellers */
};

/* Zero it, and then set from and to, either of which may stay empty. */
struct season {
    char from[DATE_SIZE];
    char to[DATE_SIZE];
    GArray *nights; /* by day */
    struct pool pool;
};

bool season_fetch(struct season *season, struct link *link, struct error *err);
void season_free(struct season *season);

/* Money of two currencies is never added up, so each of these has totals for each currency. */
json_t *season_json(const struct season *season);
void season_write(struct lines *lines, const struct season *season);

/* Adds the table of nights and, for a workbook, those of the totals and the jackpots. */
void season_tables(struct spreadsheet *out, const struct season *season, bool is_workbook);
