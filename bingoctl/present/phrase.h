/* A game's facts in words, the same on every console and display. Each appends to out. */
#pragma once

#include <glib.h>

#include "common/game/game.h"
#include "common/util/i18n.h"

#define PHRASE_SIZE 160

/* A stage's title, from its pattern's in English and its place: "Full house, second prize". */
const char *phrase_prize(const char *title, uint32_t place, char text[PHRASE_SIZE]);
#define PHRASE_PRIZE(title, place) phrase_prize(title, place, (char[PHRASE_SIZE]){0})

/* The same for a stage of a game. */
const char *phrase_stage(const struct game *game, int stage, char text[PHRASE_SIZE]);
#define PHRASE_STAGE(game, stage) phrase_stage(game, (int)(stage), (char[PHRASE_SIZE]){0})

/* The titles of some stages, one after the other. */
void phrase_stages(GString *out, const struct game *game, stage_set stages);

/* What heads a column: its letter, its colour, or "". Returns text. */
const char *phrase_column(const struct format *format, int column, char text[PHRASE_SIZE]);
#define PHRASE_COLUMN(format, column) phrase_column(format, column, (char[PHRASE_SIZE]){0})

/* What a card shows in a cell; "" for -1, a blank. */
const char *phrase_cell(const struct deck_info *deck, const struct card *card, int cell);

/* A ball in short: "B 7", "red 7", "7", or its word. */
void phrase_ball(GString *out, const struct deck_info *deck, int ball);

/* A ball as the caller says it: the same, after any nickname. */
void phrase_call(GString *out, const struct game *game, int ball);

/* That the ball of an Undo, or the open clue, was taken back. */
void phrase_undo(GString *out, const struct game *game, const Bingo__Undo *undo);

/* A card's padded number, with its holder's name if that is known. */
void phrase_card(GString *out, const struct game *game, uint32_t card);

/* The first digits of the commitment. */
void phrase_commitment(GString *out, const struct game *game);

/* What a verdict comes to, in a sentence or two. */
void phrase_verdict(GString *out, const struct game *game, const Bingo__Verdict *verdict);

/* Why a game that is not open has ended. May use text. */
const char *phrase_end(const struct game *game, char text[PHRASE_SIZE]);
#define PHRASE_END(game) phrase_end(game, (char[PHRASE_SIZE]){0})

/* That a card is barred, or is no longer. */
void phrase_bar(GString *out, const struct game *game, const Bingo__Bar *bar);

/* The rule for wild balls, which is not WILD_NONE. */
static inline const char *phrase_wild_rule(enum wild wild)
{
    return wild == WILD_DIGIT ? _("The first ball's last digit is wild")
                              : _("Odd or even is wild, as the first ball is");
}

/* Which balls are wild: as a rule before the first ball, and then by that ball. Nothing in a game
 * without any. */
void phrase_wild(GString *out, const struct game *game);

/* Which columns are not drawn; nothing if all are. */
void phrase_skipped(GString *out, const struct game *game);

/* "Hot ball: B 7"; nothing in a game without one. */
void phrase_hot_ball(GString *out, const struct game *game);

/* That cards have dropped out of a game. */
void phrase_withdrawn(GString *out, const Bingo__CardSet *cards);

/* That automatic calling has started, or why it has paused. */
void phrase_auto(GString *out, const Bingo__Auto *change);

/* The open clue, or for a picture the words that stand in for it. */
const char *phrase_clue(const struct game *game);

/* What a cue that a game has taken does to its sound. */
const char *phrase_cue(Bingo__Sound__Cue cue);
