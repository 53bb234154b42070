/* A seat ends by itself once its phone has not been seen for the limit seat-idle-ms, and so does a
 * range that is kept for phones once its dealer has not. Neither does in mid-game. */
#pragma once

#include "bingod/sessions/offer.h"

/* Ends what has lapsed in one room. */
bool lapse_room(struct daemon *daemon, const struct room *room, struct error *err);

/* The same in every room, if it is time to look again. */
void lapse_tick(struct daemon *daemon);
