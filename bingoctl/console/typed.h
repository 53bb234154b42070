/* Values that a host types, the same at the prompt and on the command line. */
#pragma once

#include <stdint.h>

#include "common/util/error.h"
#include "common/wire/message.h"

/* "869", "0869" or "#869". */
bool typed_card(const char *text, uint32_t *card, struct error *err);

/* Fills in an order to verify a card, from its number or its bar code. */
bool typed_verify(const char *text, Bingo__Action *action, struct error *err);

/* An order to bar a card, or to lift its bar, in the pool. NULL if the text is no card's number. */
Bingo__Bar *typed_bar(struct pool *pool, const char *card, bool undo, struct error *err);

/* An order for a tie-break, in the pool. balls has a comma between two, or a space after a
 * number, and may be NULL or empty. */
Bingo__BreakTie *typed_tiebreak(struct pool *pool, uint32_t stage, const char *balls, bool undo);

/* An order for a game's clips, in the pool, from a word such as "pause". NULL for another word. */
Bingo__Sound *typed_sound(struct pool *pool, const char *word, struct error *err);
