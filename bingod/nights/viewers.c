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

static bool follows_room(const struct viewer *viewer, const Bingo__NightView *view)
{
    return (viewer->any_owner || viewer->owner == view->owner) &&
           (viewer->any_room || strcmp(viewer->room, view->room) == 0);
}

void viewers_tell(struct daemon *daemon, Bingo__NightView *view, bool is_due)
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
        if (viewer &&
            (viewer->night ? viewer->night == view->id : is_due && follows_room(viewer, view)))
            connection_write(connection, frame);
    }
}
