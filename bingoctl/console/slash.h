/* The /commands of the host's prompt. */
#pragma once

#include "bingoctl/client/follower.h"

/* Starts the action that a line such as "/verify 869" asks for, or prints the help. interval_ms is
 * what a bare /auto goes back to, or 0. /quit sets leaving. */
bool slash_run(struct follower *follower, char *line, uint32_t interval_ms, bool *leaving,
               struct error *err);

/* Whether there is one of this name, which is given without its slash. */
bool slash_exists(const char *command);
