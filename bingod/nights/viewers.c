#include "bingod/nights/viewers.h"

#include <glib.h>
#include <string.h>

void viewers_add(struct connection *connection, struct viewer viewer)
{
    viewers_remove(connection);
    connection->viewer = g_memdup2(&viewer, sizeof viewer);
}

void viewers_remove(struct connection *connection)
{
    g_free(connection->viewer);
    connection->viewer = NULL;
}

void viewers_tell(struct daemon *daemon, Bingo__NightView *view)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    g_autoptr(GString) frame = g_string_new(NULL);
    struct connection *connection;

    view->totals = NULL;
    message.body_case = BINGO__MESSAGE__BODY_NIGHT;
    message.night = view;
    message_frame(frame, &message.base);
    LIST_FOREACH(connection, &daemon->connections, link) {
        const struct viewer *viewer = connection->viewer;
        if (viewer && (viewer->any_owner || viewer->owner == view->owner) &&
            (viewer->any_room || strcmp(viewer->room, view->room) == 0))
            connection_write(connection, frame);
    }
}
