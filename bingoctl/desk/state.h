/* What the desk's pages are sent: the game and the night of present/view/, what only the host may
 * see of them, and the state of the desk itself. The caller owns the results. */
#pragma once

#include "bingoctl/desk/app.h"

json_t *state_json(const struct app *app);

/* What a seller's device may know. All else comes from door.h. */
json_t *state_for_seller(const struct app *app);

/* A checked card. holder may be NULL, and id tells one check from the next. */
json_t *state_verdict(const struct game *game, const Bingo__Verdict *verdict,
                      const Bingo__Holder *holder, uint32_t id);

/* The labels of the first of some cards, and how many there are. */
json_t *state_cards(const struct game *game, const Bingo__Winners *cards);

/* How a currency is written: the Money of pages/shared/money.js. */
json_t *state_money(const char *currency);
