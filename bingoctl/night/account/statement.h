/* A night's account as lines. */
#pragma once

#include "bingoctl/client/night_record.h"
#include "bingoctl/night/account/lines.h"

void statement_write(struct lines *lines, const struct night_record *record);

/* Adds a heading, and under it each of the totals. */
void statement_add_totals(struct lines *lines, const char *heading, const Bingo__Totals *totals);

/* The head count, or else how many people bought books. Each name counts once. So does each sale
 * without a name, unless it is from a seller's pile, where each book does. */
uint32_t statement_attendance(const struct night *night);

/* What a stage paid beyond its prize and jackpot, through rounding and the minimum. */
static inline int64_t statement_rounding(const Bingo__StageView *stage)
{
    return stage->winner_count ? stage->paid - stage->prize - stage->jackpot : 0;
}

/* What an entry of the ledger changed or put right, other than money that came in or went out. */
struct statement_change {
    const char *kind; /* for programs; NULL for any other entry */
    char *text;       /* for the caller to free */
};

struct statement_change statement_change(const struct night *night, const Bingo__NightEvent *event);
