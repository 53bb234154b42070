/* Brings sessions into memory. The caller releases what these return. */
#pragma once

#include "bingod/sessions/session.h"

/* Makes a session that has no events yet. */
struct session *load_new_session(struct daemon *daemon);

/* Returns a stored session. Unless it is in memory already, its log is replayed and checked. */
struct session *load_session(struct daemon *daemon, uint64_t id, struct error *err);
