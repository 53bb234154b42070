/* Decides what one action leads to. Each function checks the action against the game, then adds
 * its events to the referee's list and applies them to the game. When one fails, both may be half
 * done: give the referee a copy of the game, and keep that once the events are safe.
 *
 * The daemon decides with these functions, and an audit repeats its decisions with them. */
#pragma once

#include "common/deck/planes.h"
#include "common/game/game.h"

/* The most events of one action: the start of each further stage, the action's own event, a verdict
 * for each overlooked card, a pause, and an end or a clue. */
#define REFEREE_EVENTS (LIMIT_STAGES + LIMIT_EVENT_WINNERS + 4)

struct referee {
    struct game *game;
    const struct planes *planes; /* may be NULL for salt, auto and close */
    const uint8_t *secret;
    int64_t now_ms;
    uint64_t key;
    const struct symbols *clues; /* the deck's own symbols, for a draw in a game with clues */
    /* The hash of the medium that the deck has for a path; "" if it has none. */
    const char *(*find_medium)(const struct referee *referee, const char *path);
    void *context; /* for that function */
    int answer;    /* the ball of the open clue, before the action and after it */
    /* For an audit: what the log has, in place of the referee's own choice. */
    int known_ball; /* of a draw, or an opening's hot ball */
    const Bingo__Clue *known_clue;
    const Bingo__Tiebreak *known_tiebreak;
    struct pool *pool; /* holds the results */

    Bingo__Event *events[REFEREE_EVENTS];
    size_t event_count;
    Bingo__Verdict *verdict; /* after referee_verify */
};

struct opening {
    uint64_t id;
    const char *name;
    uint32_t owner;
    const struct deck_info *deck;
    const struct rules *rules;
    uint32_t draw_version;
    Bingo__DeckMedia *media; /* or NULL */
};

/* Starts a new game. */
bool referee_open(struct referee *referee, const struct opening *opening, struct error *err);

/* Calls the next ball. typed is that ball as the host typed it, or "" in a drawn game. With
 * clues, it reveals the open one and then, unless that ends the game, gives the next ball's. */
bool referee_draw(struct referee *referee, const char *typed, struct error *err);

/* Calls the ball of the open clue. */
bool referee_reveal(struct referee *referee, struct error *err);

/* The medium of the clip that the next draw will give; "" if it gives none. It causes no event. */
const char *referee_next_clip(const struct referee *referee);

/* Moves, pauses or plays a game's clips. */
bool referee_sound(struct referee *referee, Bingo__Sound__Cue cue, struct error *err);

bool referee_undo(struct referee *referee, struct error *err);
bool referee_close(struct referee *referee, Bingo__Closed__Reason reason, struct error *err);
bool referee_salt(struct referee *referee, const char *words, struct error *err);

/* Adds to the sold cards. Every card plays until the host first does this, and from then on only
 * the cards that were named. */
bool referee_sell(struct referee *referee, const struct card_set *more, struct error *err);

/* Makes exactly these the sold cards. No event, if they are already. */
bool referee_set_sold(struct referee *referee, const struct card_set *sold, bool by_dealer,
                      struct error *err);

/* Makes the cards of a night's books the sold ones, or adds further ones. At most
 * LIMIT_SOLD_EVENT_RANGES at a time. */
bool referee_admit(struct referee *referee, const struct card_set *cards, bool adds,
                   struct error *err);

/* After the first ball: takes cards of the deck that are sold out of the game. */
bool referee_withdraw(struct referee *referee, const struct card_set *cards, struct error *err);

/* Refuses a session that is closed, and says so if it has expired. */
bool referee_check_unclosed(uint64_t id, Bingo__State state, Bingo__Closed__Reason closed_by,
                            struct error *err);

/* Refuses with TOO_SOON while a tie can still be claimed. */
bool referee_check_ties(const struct game *game, int64_t now_ms, struct error *err);

/* Starts calling on a timer, or pauses with 0. No event, if nothing changes. */
bool referee_auto(struct referee *referee, uint32_t interval_ms, Bingo__Auto__Cause cause,
                  struct error *err);

/* Judges a card. No event in a closed game, or for a dealer's repeated claim. */
bool referee_verify(struct referee *referee, uint32_t card, bool by_dealer, struct error *err);

/* Bars a card, or lifts its bar. */
bool referee_bar(struct referee *referee, const Bingo__Bar *bar, struct error *err);

/* A tie among winners that only a night knows, since they play on bought paper. */
struct paper_tie {
    uint32_t count;
    uint64_t entry; /* as in the protocol's Tiebreak */
};

/* Settles a tie, or takes that back. paper is NULL unless the game has no cards, and then the order
 * names its stage. */
bool referee_break_tie(struct referee *referee, const Bingo__BreakTie *order,
                       const struct paper_tie *paper, struct error *err);

/* Before the first ball of a game with typed balls, replaces the hot ball. */
bool referee_hot_ball(struct referee *referee, const char *typed, struct error *err);

bool referee_add_stage(struct referee *referee, const struct stage *stage, struct error *err);

/* Opens a game that has its winners again, until one more card wins its last stage. */
bool referee_play_on(struct referee *referee, struct error *err);
