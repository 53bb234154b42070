/* Ends the seats of phones that have not been seen for the limit seat-idle-ms, and the ranges kept
 * for dealers that have been gone as long. Nothing lapses in the middle of a game. */
#pragma once

#include "bingod/sessions/offer.h"

/* Ends what has lapsed in one room. */
bool lapse_room(struct daemon *daemon, const struct room *room, struct error *err);

/* The same in every room, if it is time to look again. */
void lapse_tick(struct daemon *daemon);
