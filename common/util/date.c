#include "common/util/date.h"

#include <glib.h>
#include <string.h>

GDateTime *date_midnight(const char *text)
{
    g_autofree char *midnight = g_strconcat(text, "T00:00:00Z", NULL);
    return g_date_time_new_from_iso8601(midnight, NULL);
}

bool date_is_valid(const char *text)
{
    g_autoptr(GDateTime) day = date_midnight(text);
    g_autofree char *again = day ? g_date_time_format(day, "%F") : NULL;

    return g_strcmp0(again, text) == 0 && strlen(text) == DATE_SIZE - 1;
}
