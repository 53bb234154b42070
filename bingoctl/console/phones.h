/* What a host needs to know of the phones in their game. */
#pragma once

#include <glib.h>

#include "bingoctl/client/follower.h"

/* Tells the host which dealers have reserved cards of the followed game for phones, and how to
 * release them. said holds the last such remark, so that it is not repeated. */
void phones_remark_dealers(struct follower *follower, GString *said);

/* Names the cards that phones have claimed with a win since the last ball. */
void phones_remark_wins(const struct game *game);
