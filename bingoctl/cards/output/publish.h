/* Moves the files of a staging folder into the output folder, and destroys nothing that was there.
 *
 * Files that are in the way are first linked into a numbered folder, which appears complete or not
 * at all. Then the earlier cards are removed, the indexes are replaced, and the new cards are moved
 * in. So if the program dies at any point, the earlier set is complete in one place, and every card
 * lies beside its own index, from which `bingo print` can make the rest. */
#pragma once

#include "bingoctl/cards/output/displaced.h"
#include "common/util/notes.h"

/* A failure leaves the folder as it was. If a numbered folder was needed, notes what went
 * there and sets earlier to its path, which the caller frees. */
bool publish(const struct staging *staging, const struct publication *what, char **earlier,
             struct notes *notes, struct error *err);
