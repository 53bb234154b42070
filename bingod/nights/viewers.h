/* The connections that follow a room's night. */
#pragma once

#include "bingod/net/connection.h"
#include "common/limits.h"

struct viewer {
    bool any_room;
    bool any_owner;
    uid_t owner;
    char room[LIMIT_NAME + 1];
    uint64_t night; /* the only one that it follows; or 0 */
};

/* Makes a connection follow a room's night, instead of any that it followed before. */
void viewers_add(struct connection *connection, struct viewer viewer);
void viewers_remove(struct connection *connection);

/* Removes the totals from a view, and sends it to the connections that follow that night. If it
 * is due, it also goes to those that follow its room. */
void viewers_tell(struct daemon *daemon, Bingo__NightView *view, bool is_due);
