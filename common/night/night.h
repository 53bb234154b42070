/* A night's state, which is nothing but its ledger applied in order. It knows nothing of how the
 * games went: account.h joins the two. */
#pragma once

#include "common/night/books.h"
#include "common/util/date.h"

/* An item that was started or skipped. A game that is replayed has several. */
struct play {
    const Bingo__Item *item;
    const Bingo__Programme *terms; /* the night's terms at the time, which round its shares */
    Bingo__ItemView__State state;
    uint64_t session;
    const char *reason; /* why it is void */
    /* The takings and the number of its books, as of the last Admitted event. After the first ball
     * these no longer change. */
    uint64_t admitted; /* the seq */
    int64_t takings;
    uint32_t books;

    const Bingo__NightEvent **wins; /* on bought paper */
    size_t win_count;
    const Bingo__Gift *gifts[LIMIT_STAGES]; /* or NULL */
};

/* Zeroed, it is ready for its first event. */
struct night {
    uint64_t id;
    uint64_t seq;
    uint32_t owner;
    int64_t opened_ms;
    int64_t turned_ms;
    int64_t begun_ms; /* when its first game was started, or 0 */
    const Bingo__OpenNight *open;
    /* current, except for its items and jackpots, which are below */
    const Bingo__Programme *programme;
    Bingo__NightView__Phase phase;
    Bingo__NightView__Phase closed_in; /* to which a reopening goes back */
    int64_t break_ends_ms;
    const char *message;
    uint32_t attendance;

    struct books books;
    uint64_t books_seq;  /* of the last sale, refund or correction */
    int64_t last_amount; /* the money of that event */
    int64_t income;
    int64_t expenses;

    struct play *plays;
    size_t play_count;
    size_t current;               /* the index in plays, during a game or a break */
    const Bingo__Item *to_replay; /* the current game as a replay would start it; or NULL */
    Bingo__Item *const *to_come;
    size_t to_come_count;
    const Bingo__Printed *printed; /* the last print while the night was open; or NULL */

    Bingo__Jackpot *jackpots[LIMIT_JACKPOTS];
    const Bingo__Pot *pots[LIMIT_JACKPOTS]; /* how each stood before its first game */
    size_t jackpot_count;

    size_t selling_count; /* of the events for which night_is_selling holds */
    size_t hosting_count; /* of the other entries */
    /* Every event but the sales, refunds, links, admissions and those of handover.h. */
    const Bingo__NightEvent **entries;
    size_t entry_count;
    struct pool pool;
};

void night_free(struct night *night);

/* Whether the night keeps an event among its entries. */
bool night_is_entry(const Bingo__NightEvent *event);

/* Whether an event is one of handover.h, or corrects or takes back a sale. Sellers cause many of
 * those, so they have a limit of their own. */
bool night_is_selling(const Bingo__NightEvent *event);

/* Whether an event can come next. If not, err tells the host why. */
bool night_check(const struct night *night, const Bingo__NightEvent *event, struct error *err);

/* night_check, and then applies it. Keeps no pointer into the event. */
bool night_apply(struct night *night, const Bingo__NightEvent *event, struct error *err);

/* The game that is being played, or NULL. */
static inline struct play *night_game(const struct night *night)
{
    return night->phase == BINGO__NIGHT_VIEW__PHASE__GAME ? &night->plays[night->current] : NULL;
}

/* Whether its first game has been started. From then on its jackpots are its own. */
static inline bool night_has_begun(const struct night *night)
{
    return night->begun_ms != 0;
}

/* The day that it counts for: its date, or else the day of its first game or of its opening.
 * Returns day. */
const char *night_day(const struct night *night, char day[DATE_SIZE]);

/* The place among the plays of the one that was skipped last; -1 if none was. */
int night_last_skipped(const struct night *night);

/* The item at some place in a view of the night: those that were played, and then those to come. */
static inline const Bingo__Item *night_item_at(const struct night *night, size_t place)
{
    return place < night->play_count ? night->plays[place].item
                                     : night->to_come[place - night->play_count];
}

/* Whether a kind of book has a game tonight that was not skipped. */
bool night_has_game_for(const struct night *night, int kind);

/* The play of a session, or NULL. */
struct play *night_find_play(const struct night *night, uint64_t session);

static inline int night_find_jackpot(const struct night *night, const char *name)
{
    return programme_find_jackpot(night->jackpots, night->jackpot_count, name);
}
