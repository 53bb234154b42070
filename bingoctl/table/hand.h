/* A hand is one table game: its session in the daemon, the next question for the players, and what
 * their answers do. The full screen and the plain lines are two views of it.
 *
 * The session is closed only after the last question, so that even the winning ball can be taken
 * back. */
#pragma once

#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/client/players.h"
#include "bingoctl/screen/card.h"
#include "bingoctl/table/party.h"

enum hand_phase {
    HAND_CALLING,
    HAND_LINE_WON, /* play on for a full card? */
    HAND_OVER,     /* play another? */
};

enum hand_exit {
    HAND_STAYING,
    HAND_LEFT,
    HAND_AGAIN,
};

struct hand {
    const struct args *args;
    struct party *party;
    struct follower follower;
    uint64_t declined_at; /* the game's seq when the table said no to a full card */
    struct players records;
    uint64_t records_at;
    struct error notice; /* about the last answer; its text is empty if there is nothing to say */
    enum hand_exit exit;
};

/* Each starts following a session: a new one, or the one that the operand of `play` names, whose
 * players and cards go into party. Close the hand even after a failure. */
bool hand_open(struct hand *hand, const struct args *args, struct party *party, struct error *err);
bool hand_resume(struct hand *hand, const struct args *args, struct party *party,
                 struct error *err);
void hand_close(struct hand *hand);

/* Closes the session, if the hand is over. */
bool hand_finish(struct hand *hand, struct error *err);

enum hand_phase hand_phase(const struct hand *hand);
const char *hand_question(const struct hand *hand);

/* Acts on an answer to the question. */
void hand_answer(struct hand *hand, const char *text);

/* Appends a sentence for each stage that has been won, and one if the hand was cut short. */
void hand_tell_winners(const struct hand *hand, GString *out);

/* The players' records as they stand after the last event; empty if they cannot be had. */
const struct players *hand_records(struct hand *hand);

/* One of the party's cards, with its title in the buffer given. */
struct marked_card hand_card(const struct hand *hand, int index, GString *title);
