/* A programme in words, the same on paper and in `night check`. The caller frees each text. */
#pragma once

#include "common/night/programme.h"

/* "€20.00", "25% of sales, at least €10.00" or "A ham"; "" for no prize. */
char *wording_prize(const Bingo__Programme *programme, const Bingo__Item *game, size_t stage);

/* All of a game's prizes and its jackpot: "€20.00 · A ham · Jackpot: snowball". */
char *wording_prizes(const Bingo__Programme *programme, const Bingo__Item *game);

/* The same for all the games that a kind of book plays. */
char *wording_all_prizes(const Bingo__Programme *programme, int kind);

/* "3 for €5.00, 10 for €15.00", or "". */
char *wording_offers(const Bingo__Programme *programme, const Bingo__BookKind *kind);

/* "€2.00", or with offers "€2.00 (3 for €5.00)". */
char *wording_price(const Bingo__Programme *programme, const Bingo__BookKind *kind);

/* "Saturday, March 6, 2027 · 7 pm", or "". The second adds the place. */
char *wording_when(const Bingo__Programme *programme);
char *wording_when_and_where(const Bingo__Programme *programme);

/* "Blackout, second prize", or "Any line (12 ways)" where a picture shows only one of them. */
char *wording_pattern(const Bingo__Item *game, size_t stage);

/* What a game's players must know beyond its patterns and prizes: "Unused columns are not called ·
 * Hot ball: €50.00 more". "" if there is nothing. */
char *wording_rules(const Bingo__Programme *programme, const Bingo__Item *game);

/* "Jackpot: snowball", or NULL for a game without one. */
char *wording_jackpot(const Bingo__Item *game);

/* "Break, 15 minutes". */
char *wording_break(const Bingo__Item *item);

/* "main, half": the kinds of book that play a game. */
char *wording_books(const Bingo__Programme *programme, const Bingo__Item *game);

/* How many games there are before a place among the items. */
size_t wording_games_before(const Bingo__Programme *programme, size_t item);

/* What paper calls a night of that title, which may be empty. */
const char *wording_title(const char *title);
