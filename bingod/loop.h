/* Connects the daemon's parts to one event loop, and runs their periodic work. */
#pragma once

#include "bingod/net/daemon.h"

/* Opens the store in state_dir, and starts the timers. Call loop_finish even if it fails. */
bool loop_init(struct daemon *daemon, const struct settings *settings, const char *state_dir,
               struct error *err);
void loop_finish(struct daemon *daemon);
