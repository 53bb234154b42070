/* Tells each phone what the daemon has answered. */
#pragma once

#include "bingoctl/web/site.h"

/* Answers the questions that were sent last. Returns the lobby's event if the reply has it, which
 * the caller owns. */
json_t *answers_give(struct site *site, const Bingo__Reply *reply);

/* Tells all who are waiting that the daemon cannot be reached. */
void answers_give_up(struct site *site);

/* Each reason has a sentence in pages/phone/refusals.js. */
void answers_refuse(struct evhttp_request *request, int status, const char *reason);
