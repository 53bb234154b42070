/* Which session a connection follows. */
#pragma once

#include "bingod/sessions/session.h"

/* Makes the connection follow this session instead of any other. */
void follow_begin(struct connection *connection, struct session *session, bool console);

void follow_end(struct connection *connection);

/* Tells the subscribers of a session that it has been deleted, and lets go of them. */
void follow_end_all(struct daemon *daemon, uint64_t id);
