/* A day of the calendar, as text such as "2027-03-06". Such texts sort as their days do. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "common/util/clock.h"

#define DATE_SIZE 11

bool date_is_valid(const char *text);

/* The day of a wall time in the local zone, which lasts to the end of the enclosing block. */
#define DATE_OF(ms) clock_local_text((char[CLOCK_TEXT_SIZE]){0}, ms, "%Y-%m-%d")
#define DATE_TODAY() DATE_OF(clock_wall_ms())

/* The start of that day in UTC, or NULL. The caller unrefs it. */
GDateTime *date_midnight(const char *text);
