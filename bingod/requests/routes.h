/* Which function handles each kind of request, and for which roles. */
#pragma once

#include "bingod/net/request.h"

/* The daemon's on_frame. */
bool routes_handle(struct connection *connection, const void *bytes, size_t size);
