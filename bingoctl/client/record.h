/* A game's record: its whole log, and the game that the log adds up to. Zeroed, it is empty. */
#pragma once

#include "bingoctl/client/link.h"
#include "common/game/audit.h"

struct record {
    struct pool pool; /* holds the events */
    struct audit_log log;
    const Bingo__Names *names; /* of the phones that hold its winning cards now; or NULL */
    struct game *game;         /* after record_add_up; its wins are complete */
};

/* Reads a session's log as it stands, with every winner. */
bool record_fetch(struct record *record, struct link *link, uint64_t session, struct error *err);

/* Appends an event that lives in the record's pool. */
void record_add(struct record *record, Bingo__Event *event);

bool record_add_up(struct record *record, struct error *err);

/* Calls visit for each event, with the game as it stood just after it. The record must have passed
 * record_add_up. */
void record_walk(const struct record *record,
                 void (*visit)(const struct game *game, const Bingo__Event *event));

/* Calls visit for the wins that were not undone, in order of stage and call. Wins on the same call,
 * which are ties, come together. */
void record_walk_winners(const struct record *record,
                         void (*visit)(const struct game *game, const struct win *wins,
                                       size_t count));

void record_free(struct record *record);
