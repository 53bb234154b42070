/* Adds to a layout's notes whatever would disappoint on paper. */
#pragma once

#include "bingoctl/cards/layout/slot.h"

/* Missing fonts and characters, files that the template only links to, fields that cannot be
 * fitted, and small type. */
void warnings_check_layout(const struct layout *layout);

/* Warns of type that is too small when printed at `scale` times the template's size. Unless the
 * layout is `scaled`, it leaves out the type that warnings_check_layout has warned of already. */
void warnings_check_reduced(const struct layout *layout, double scale);

/* A symbol with a character that no installed font has, or NULL. */
const char *warnings_find_unprintable(const struct layout *layout);
