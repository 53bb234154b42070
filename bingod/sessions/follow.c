#include "bingod/sessions/follow.h"

#include <glib.h>

#include "bingod/sessions/autocall.h"

void follow_begin(struct connection *connection, struct session *session, bool console)
{
    if (session_of(connection) == session && connection->subscriber->console == console)
        return;
    session->holders++;
    follow_end(connection);
    connection->subscriber = g_malloc0(sizeof *connection->subscriber);
    *connection->subscriber = (struct subscriber){connection, session, console, {0}};
    (*(console ? &session->consoles : &session->watchers))++;
    LIST_INSERT_HEAD(&session->subscribers, connection->subscriber, link);
}

void follow_end(struct connection *connection)
{
    struct subscriber *subscriber = connection->subscriber;
    struct session *session = session_of(connection);

    connection->subscriber = NULL;
    if (session) {
        LIST_REMOVE(subscriber, link);
        (*(subscriber->console ? &session->consoles : &session->watchers))--;
        if (subscriber->console)
            autocall_pause(session, BINGO__AUTO__CAUSE__CONSOLE_LEFT);
        session_release(session);
    }
    g_free(subscriber);
}

void follow_end_all(struct daemon *daemon, uint64_t id)
{
    struct session *session = session_in_memory(daemon, id);
    Bingo__Message message = BINGO__MESSAGE__INIT;

    if (!session)
        return;
    message.body_case = BINGO__MESSAGE__BODY_DELETED;
    message.deleted = id;
    session->holders++;
    for (struct subscriber *subscriber = LIST_FIRST(&session->subscribers), *next; subscriber;
         subscriber = next) {
        next = LIST_NEXT(subscriber, link);
        connection_send(subscriber->connection, &message);
        follow_end(subscriber->connection);
    }
    session_release(session);
    connections_announce_change(daemon);
}
