/* Cards on phones. A phone is known by the token in its cookie; the daemon keeps all the rest. */
#pragma once

#include "bingoctl/web/site.h"

/* GET /seat: the phone's cards. POST /seat: the same, dealing some if it has none. */
void seats_deal(struct site *site, struct evhttp_request *request);

/* POST /claim */
void seats_claim(struct site *site, struct evhttp_request *request);

/* GET /book: all the cards of a book that was bought online. */
void seats_book(struct site *site, struct evhttp_request *request);
