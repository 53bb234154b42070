/* What has changed in the desk's state, so that a sale does not send all of it again. */
#pragma once

#include <jansson.h>

/* A patch that turns one value into another; the caller owns it. It is [value] to replace the
 * whole, or an object with a patch for each member or index that has changed. NULL if they are
 * equal. */
json_t *patch_between(json_t *before, json_t *after);
