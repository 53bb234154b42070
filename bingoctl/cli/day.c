#include "bingoctl/cli/day.h"

#include <glib.h>
#include <unicode/udat.h>

#include "bingoctl/cli/language.h"
#include "common/util/i18n.h"

enum {
    MONTHS = 12,
    PHRASE_SIZE = 100,
};

bool day_read(const char *name, const char *text, char date[DATE_SIZE], struct error *err)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^([0-9]{1,4}) ?[-/. ] ?([0-9]{1,2}) ?[-/. ] ?([0-9]{1,4})$", text, G_REGEX_RAW, 0);
    unsigned numbers[3] = {0};

    for (size_t i = 0; g_strv_length(parts) > 3 && i < 3; i++)
        numbers[i] = (unsigned)g_ascii_strtoull(parts[i + 1], NULL, 10);
    const unsigned low = MIN(numbers[0], numbers[1]);
    const unsigned high = MAX(numbers[0], numbers[1]);
    *date = '\0';
    if (numbers[0] >= 1000 && numbers[2] < 100)
        g_snprintf(date, DATE_SIZE, "%u-%02u-%02u", numbers[0], numbers[1], numbers[2]);
    else if (numbers[2] >= 1000 && high < 100 && (high > MONTHS || low == high))
        g_snprintf(date, DATE_SIZE, "%u-%02u-%02u", numbers[2], low, high);
    return date_is_valid(date) ||
           error_set(err, CODE_BAD_VALUE,
                     _("{--%s} takes a day of the calendar as year, month and day, such as "
                       "2027-03-06, not \"%.40s\""),
                     name, text);
}

char *day_phrase(const char *date)
{
    g_autoptr(GDateTime) day = date_midnight(date);
    UErrorCode status = U_ZERO_ERROR;
    UChar phrase[PHRASE_SIZE];

    if (!day)
        return g_strdup(date);
    UDateFormat *format =
        udat_open(UDAT_NONE, UDAT_FULL, language_code(), u"UTC", -1, NULL, 0, &status);
    const int length = udat_format(format, (UDate)g_date_time_to_unix(day) * 1000, phrase,
                                   PHRASE_SIZE, NULL, &status);
    udat_close(format);
    return U_SUCCESS(status) ? g_utf16_to_utf8(phrase, length, NULL, NULL, NULL) : g_strdup(date);
}
