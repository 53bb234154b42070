/* What going back to a backup costs: how old it is, and what has happened since. */
#pragma once

#include <jansson.h>

/* Compares two databases, and changes neither. replaced may be NULL. Returns an object with
 * "backup_time" and, if both can be read, "dropped": its "games" and its "nights" with their sales.
 * The caller owns it. */
json_t *losses_find(const char *backup, const char *replaced);

/* Prints such an object in words. */
void losses_print(const json_t *losses);
