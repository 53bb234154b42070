/* The key with which a projector sees the winners' names under `bingo web --invited`. */
#pragma once

#include "bingoctl/client/link.h"

/* Returns the query string for the projector's address: "?key=" and the user's display key. With
 * renew, a new key replaces the old one. The caller frees the string. */
char *display_key_query(struct link *link, bool renew, struct error *err);
