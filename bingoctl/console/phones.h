/* What a host needs to know of the phones in their game. */
#pragma once

#include <glib.h>

#include "bingoctl/client/follower.h"

/* Says who keeps cards of the followed game for phones, and how to end that. said holds what the
 * host was told last, which is not repeated. */
void phones_remark_dealers(struct follower *follower, GString *said);

/* Names the cards that phones have claimed with a win since the last ball. */
void phones_remark_wins(const struct game *game);
