/* The daemon's life, from taking its lock to a clean exit. */
#pragma once

#include "bingod/settings.h"

/* Serves until SIGTERM, SIGINT or a shutdown. False, with the cause logged, if it cannot start. */
bool process_run(const struct settings *settings);
