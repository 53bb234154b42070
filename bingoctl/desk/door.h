/* What a till needs of a night's books. The desk keeps a copy of each ledger that is asked for, and
 * adds only its new events. An answer has the same size however many books are sold. */
#pragma once

#include "bingoctl/desk/app.h"
#include "common/night/night.h"

/* The night that a request is about, up to date: a seller's own, or the one in a host's body. NULL
 * on failure. It lasts until the event loop goes on. */
const struct night *door_night(const struct asked *asked, struct error *err);

/* Takes {"night", "after", "find", "till"}. If the ledger still ends at after, it answers {}.
 * Otherwise it gives the kinds with their next books, and the latest sales that fit the search. A
 * seller gets only their own sales and figures. */
void door_serve(const struct asked *asked);

/* Drops the copies. */
void door_forget(struct app *app);
