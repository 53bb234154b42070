/* The key with which a projector sees the winners' names under `bingo web --invited`. */
#pragma once

#include "bingoctl/client/link.h"

/* What follows the address of the pages in the projector's: "?key=" and the user's key. With renew
 * it is a new one, and the old one ends. The caller frees it. */
char *display_key_query(struct link *link, bool renew, struct error *err);
