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

/* In place of whatever it followed before. */
void viewers_add(struct connection *connection, struct viewer viewer);
void viewers_remove(struct connection *connection);

/* Sends a view to all whom it concerns, and takes the totals out of it. */
void viewers_tell(struct daemon *daemon, Bingo__NightView *view);
