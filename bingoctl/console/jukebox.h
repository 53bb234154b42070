/* Plays a game's clips at the console through ffplay, without ever holding up the game. */
#pragma once

#include "bingoctl/client/follower.h"

/* Zeroed, it is silent. */
struct jukebox {
    GPid player;        /* or 0 */
    struct sound heard; /* as of the last news */
};

/* Call it for each game that is joined. A clip that is open then is not played unasked. */
void jukebox_join(struct jukebox *jukebox, const struct game *game);

/* Starts, pauses or ends a clip, as the follower's game now stands. */
void jukebox_follow(struct jukebox *jukebox, struct follower *follower);

void jukebox_stop(struct jukebox *jukebox);

/* Fails, saying what to install, if there is nothing to play clips with. */
bool jukebox_check(struct error *err);
