/* The result of one of a night's games: everything in its log that money depends on. */
#pragma once

#include "common/game/game.h"
#include "common/night/night.h"

struct holder {
    uint32_t card;
    int kind; /* of its book; -1 if that is not known */
    uint32_t book;
    const char *player; /* as the host entered it; if empty, the book's buyer */
};

struct stage_result {
    uint32_t count;         /* of its winners */
    int call;               /* on which the first was accepted; 0 if nobody knows */
    struct holder *winners; /* as many as the game lists */
    size_t listed;
};

/* Zeroed, it is that of a game before its first ball. */
struct result {
    bool begun;
    bool finished; /* it has its winners or its last ball */
    bool over;     /* it is finished, or was stopped */
    int stage;
    struct stage_result stages[LIMIT_STAGES];
};

/* Works a play's result out afresh from the game of its session. */
void result_update(struct result *result, const struct night *night, const struct play *play,
                   const struct game *game);
void result_free(struct result *result);

/* Which book holds a card of a game. */
struct holder result_holder(const struct night *night, const struct play *play, uint32_t card);

struct holder result_paper_holder(const struct night *night, const Bingo__PaperWin *win);

/* A win on paper ends with the undo of its ball, even if that ball is then entered again. */
bool result_win_stands(const Bingo__PaperWin *win, const struct game *game);

/* Whether a winner fits the card, book or name by which the host said who took a gift. */
bool result_gift_fits(const Bingo__Gift *gift, const Bingo__Holder *winner);
