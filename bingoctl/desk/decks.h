/* The decks that the desk keeps. What has been made is read from the disk for every answer, and the
 * commands are told what the stored form says, so a page can be wrong about neither. */
#pragma once

#include "bingoctl/desk/app.h"

/* GET of no name lists the decks, each as stored_deck_json gives it, with its "id". GET of an id
 * gives one in the same way, with its "form", and "dealing" while a run of it is being made.
 *
 * POST to an id is a task, which "do" names. Those marked * take the "version" that the page saw.
 * If the draft is no longer that one, they change nothing and the result has "stale". For a deck
 * that has no form yet, a task may bring one as "form".
 *
 *   save *     "file", "writer"   the draft becomes that upload, which is used up; gives "deck"
 *   discard *                     the draft becomes the latest run's form
 *   design     "file"             gives "output" as deck_design_json does
 *   lend       "to", "file"       puts its list in a new folder "file" of the night's folder "to";
 *                                 "output" has the "list" there
 *   split      "index", "cards"   gives "output" as handed_out_split does
 *
 * The rest run a command, and are described in deck_work.h: sample, deal *, import, pictures,
 * clips, and with the "index" of a run, card, print and add. */
void decks_serve(const struct asked *asked);
