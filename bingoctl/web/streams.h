/* The browsers' streams: which audience each is in, and what it begins with. */
#pragma once

#include "bingoctl/web/site.h"

/* Sends each audience what has been held for it. */
void streams_flush(struct site *site);

/* Call it before sending any news. A buyer's key is for one night. When another night comes on
 * show, this moves their stream to the strangers' audience until the daemon has checked the key
 * again. */
void streams_vet(struct site *site);

/* Answers a request with a stream. answer is the daemon's about its pass; NULL if none was asked.
 */
void streams_begin(struct site *site, struct evhttp_request *request, const struct pass *pass,
                   const Bingo__Answer *answer);

/* When it is due, asks the daemon about the pass of every open stream. That keeps the seats of the
 * phones that are there, and finds the keys that have ended. */
void streams_call_roll(struct site *site);

/* Takes one answer to that. */
void streams_take_answer(struct site *site, const struct question *question,
                         const Bingo__Answer *answer);
