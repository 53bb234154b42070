/* Passes each request to what serves its path. */
#pragma once

#include "bingoctl/http/server.h"

extern const struct guard routes_guard;

/* Its context is the site. */
request_handler routes_handle;
