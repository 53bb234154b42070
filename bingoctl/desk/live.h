/* Follows the night that the host has chosen, or else their latest game, and tells the pages how it
 * stands. */
#pragma once

#include "bingoctl/desk/app.h"

/* Connects, starting the daemon if need be. Call live_stop even if this fails. */
bool live_start(struct app *app, struct error *err);
void live_stop(struct app *app);

/* Takes all the news that there is. Call it after any use of the follower. */
void live_drain(struct app *app);

/* The same, after looking for games that have been opened. */
void live_refresh(struct app *app);

/* A single game sets the night aside. */
void live_follow(struct live *live, uint64_t session, bool of_a_night);

/* Takes {"night"}: the open one to act on from now on, or 0 to play single games. */
void live_choose(const struct asked *asked);

/* Answers with a stream that begins with the whole state, and has a patch.h at each change. */
void live_subscribe(const struct asked *asked);
