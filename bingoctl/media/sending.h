/* A deck on its way to the daemon, with its pictures and clips. */
#pragma once

#include "bingoctl/client/link.h"
#include "common/deck/deck.h"
#include "common/util/notes.h"

/* The number that tells the media of a night's deck from those of the same paths in another folder.
 * It is 0 for a deck without any. */
uint64_t media_set_of(const struct deck *deck, const char *folder);

/* The same for the ways in which its songs are cut. */
uint64_t media_cuts_of(const struct deck *deck);

/* Sends a sealed deck and then its media as they were printed, as far as the daemon lacks them.
 * Their paths start from folder, and set is a night's or 0. A picture that neither has is shown by
 * its name, with a note; if a clue is lacking, this fails. */
bool media_send_deck(struct link *link, const struct deck *deck, const char *folder, uint64_t set,
                     struct notes *notes, struct error *err);
