/* Brings sessions into memory. The caller releases what these return. */
#pragma once

#include "bingod/sessions/session.h"

/* One that has no events yet. */
struct session *load_new_session(struct daemon *daemon);

/* A stored one, whose log is checked unless it is in memory already. */
struct session *load_session(struct daemon *daemon, uint64_t id, struct error *err);
