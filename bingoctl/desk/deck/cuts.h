/* No card depends on where a song's clip starts, so a deck's runs follow its form in that. */
#pragma once

#include <jansson.h>

#include "common/util/error.h"

/* Writes the starts and lengths that a form chooses into the index of each run (runs.h) that has
 * the same songs. That changes neither its cards nor its hash. One that is mistyped is passed over.
 */
bool deck_cuts_apply(const char *folder, const json_t *form, const json_t *runs, struct error *err);
