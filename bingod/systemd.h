/* Socket activation and status notifications. Without systemd or libsystemd, these do nothing. */
#pragma once

/* The listening socket that was passed in, or -1. */
int systemd_socket(void);

/* Sends a state such as "READY=1". */
void systemd_notify(const char *state);
