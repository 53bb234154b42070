/* Which night a command acts on. */
#pragma once

#include "bingoctl/cli/command.h"
#include "bingoctl/client/link.h"

/* clang-format off */
#define OPTION_NIGHT {"night", 0, "ID", N_("the night, where several are open (default: $BINGO_NIGHT)")}
/* clang-format on */

/* The id that the operand gives, or else --night, or else $BINGO_NIGHT; or else 0, which leaves the
 * choice to the daemon. operand may be NULL. A failure is wrong usage. */
bool night_option_read(const struct args *args, const char *operand, uint64_t *id,
                       struct error *err);

/* How the night of such an id stands. It lives in the pool. */
const Bingo__NightView *night_option_view(struct link *link, uint64_t id, struct pool *pool,
                                          struct error *err);

/* The user's open nights by date, in the pool; NULL on failure. */
const Bingo__NightList *night_option_open(struct link *link, bool details, struct pool *pool,
                                          struct error *err);

/* Lists them on stderr, for a command that has to be told which. */
void night_option_list(const struct args *args);
