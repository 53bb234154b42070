/* The connections that follow a room's night. */
#pragma once

#include "bingod/net/connection.h"
#include "common/limits.h"

struct viewer {
    bool any_room;
    bool any_owner;
    uid_t owner;
    char room[LIMIT_NAME + 1];
};

/* Makes a connection follow a room's night, instead of any that it followed before. */
void viewers_add(struct connection *connection, struct viewer viewer);
void viewers_remove(struct connection *connection);

/* Removes the totals from a view, and sends it to every connection that follows its room. */
void viewers_tell(struct daemon *daemon, Bingo__NightView *view);
