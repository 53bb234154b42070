/* Dates as people type and read them. */
#pragma once

#include "common/util/date.h"
#include "common/util/error.h"

/* Reads 2027-03-06 or 2027/3/6, and 25/12/2027 or 12/25/2027 where only one reading is possible.
 * name is the option or key, for the error. */
bool day_read(const char *name, const char *text, char date[DATE_SIZE], struct error *err);

/* "Saturday, March 6, 2027" in the user's language; "" for the empty date. The caller frees it. */
char *day_phrase(const char *date);
