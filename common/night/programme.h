/* A night's programme, held as the protocol's own message. Every other function in this folder
 * expects one that has passed programme_check. */
#pragma once

#include "common/deck/card_set.h"
#include "common/util/error.h"
#include "common/wire/message.h"

/* Whether an event of a night's ledger has that body: ENTRY_IS(event, SOLD). */
#define ENTRY_IS(event, kind) ((event)->body_case == BINGO__NIGHT_EVENT__BODY_##kind)

/* Whether a programme from a peer is complete and within its limits. Refuses only with BAD_REQUEST
 * or OVER_LIMIT, since bingoctl has already explained any mistake in a person's file. */
bool programme_check(const Bingo__Programme *programme, struct error *err);

/* The index of the kind of book with that name, ignoring case, or -1. An empty name finds the kind
 * if there is only one. */
int programme_find_kind(const Bingo__Programme *programme, const char *name);

/* The same for a jackpot, which must be named. */
int programme_find_jackpot(Bingo__Jackpot *const *jackpots, size_t count, const char *name);

/* How many cards of a game's deck its books hold. */
uint64_t programme_cards_needed(const Bingo__Programme *programme, const Bingo__Item *game);

/* Whether a game is played on a kind of book. */
bool programme_has_kind(const Bingo__Item *game, int kind);

/* How many of a game's cards come before a book's first; -1 if its kind does not play the game. */
int64_t programme_book_start(const Bingo__Programme *programme, const Bingo__Item *game, int kind,
                             uint32_t book);

/* Adds the cards of some books of one kind to a set. */
void programme_add_cards(const Bingo__Programme *programme, const Bingo__Item *game, int kind,
                         struct card_range books, struct card_set *cards);

/* How many of a deck's cards have a lower number; -1 if it has not this one. */
int64_t programme_place_of(const Bingo__CardSet *cards, uint32_t card);

/* Finds the book that holds a card of a game. False if none does. */
bool programme_find_book(const Bingo__Programme *programme, const Bingo__Item *game, uint32_t card,
                         int *kind, uint32_t *book);

/* As rules_waits_for, for a game of a programme. */
static inline int programme_waits_for(const Bingo__Item *game, int stage)
{
    return game->rules->together ? (int)game->rules->stages[stage]->after - 1 : stage - 1;
}

/* 1 for a stage that is no second prize, 2 for a second prize, and so on. */
uint32_t programme_place(const Bingo__Item *game, size_t stage);

/* Whether a kind of book's sales count towards a jackpot's percentage. */
bool programme_feeds_jackpot(const Bingo__Jackpot *jackpot, const Bingo__BookKind *kind);

/* The least amount that the night's currency can pay. */
static inline int64_t programme_unit(const Bingo__Programme *programme)
{
    return programme->unit > 0 ? programme->unit : 1;
}

/* So many percent of an amount, rounded down to what the night's currency can pay. */
int64_t programme_percent_of(const Bingo__Programme *programme, int64_t amount, uint32_t percent);

/* What a stage's prize comes to, given its game's books' sales less refunds. A gift is 0. */
int64_t programme_prize(const Bingo__Programme *programme, const Bingo__Item *game, int stage,
                        int64_t takings);

/* Each winner's share of a stage's money. If the prize is a gift, the night's minimum share does
 * not apply. */
int64_t programme_share(const Bingo__Programme *programme, int64_t money, uint32_t winners,
                        bool gift);

/* The game of this name among the items, or NULL. */
Bingo__Item *programme_find_game(Bingo__Item *const *items, size_t count, const char *name);

/* The set in which a game's media are given. */
static inline uint64_t programme_media_set(const Bingo__Item *game)
{
    return game->media_set ^ game->cuts;
}
