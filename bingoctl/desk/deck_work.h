/* The commands that the desk runs on a deck. Each writes in a new folder within the deck's, so one
 * that fails or is cut short leaves nothing that could be taken for a print run. A task's result is
 * its command's (run.h). */
#pragma once

#include "bingoctl/desk/app.h"
#include "bingoctl/desk/deck/stored.h"

struct deck_task {
    const struct asked *asked;
    const char *key;
    struct stored_deck *deck;
    json_t *form; /* the deck's, or else the request's */
    json_t *run;  /* that the request names, or NULL */
};

/* Whether cards are being dealt, added or imported in a deck's folder. */
bool deck_work_is_dealing(const struct app *app, const char *folder);

/* Gives "card", an SVG: one such as the form would deal, or the run's first. */
bool deck_work_sample(const struct deck_task *task, struct error *err);
bool deck_work_card(const struct deck_task *task, struct error *err);

/* Makes a run from the form. It is stale unless "runs" is how many there are. */
bool deck_work_deal(const struct deck_task *task, struct error *err);

/* Makes a run from "file", as "format", "card-column" and "sheet" say. */
bool deck_work_import(const struct deck_task *task, struct error *err);

/* Adds "count" cards to the run. */
bool deck_work_add(const struct deck_task *task, struct error *err);

/* Prints the run's "cards" again, or all of them, as "perPage" and "paper" say. With "restyle" they
 * have the form's design, title and logo. With "caller", the caller's list is printed too. The
 * files last an hour. */
bool deck_work_print(const struct deck_task *task, struct error *err);

/* These prepare the "pictures" that are named, or the "clips" that are given as a form's clues, as
 * `bingo symbols` does. Its paths begin with "../". */
bool deck_work_pictures(const struct deck_task *task, struct error *err);
bool deck_work_clips(const struct deck_task *task, struct error *err);
