#include "bingoctl/files/table/xlsx/number.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_DIGITS = 15, /* that a spreadsheet keeps */
    CODE_SIZE = 64,
    DAY = 24 * 60 * 60,
    LAST_DAY = 2958465,      /* in the year 9999 */
    DAYS_UNTIL_1970 = 25569, /* from a workbook's day 0 */
    DAYS_UNTIL_1904 = 1462,
};

const char *xlsx_number_builtin(unsigned id)
{
    static const char *const codes[] = {
        [0] = "General",  [1] = "0",        [2] = "0.00",     [9] = "0%",          [10] = "0.00%",
        [14] = "d/m/y",   [15] = "d/m/y",   [16] = "d/m/y",   [17] = "d/m/y",      [18] = "h:mm",
        [19] = "h:mm:ss", [20] = "h:mm",    [21] = "h:mm:ss", [22] = "d/m/y h:mm", [45] = "h:mm:ss",
        [46] = "h:mm:ss", [47] = "h:mm:ss", [49] = "@",
    };
    return id < G_N_ELEMENTS(codes) && codes[id] ? codes[id] : "?";
}

/* Copies the letters of a format's code, leaving out quoted, bracketed and escaped text. */
static void find_letters(const char *code, char letters[CODE_SIZE])
{
    char closing = '\0';
    size_t count = 0;
    for (size_t i = 0; code[i] && i < CODE_SIZE - 1; i++) {
        if (closing)
            closing = code[i] == closing ? (char)'\0' : closing;
        else if (code[i] == '"' || code[i] == '[')
            closing = code[i] == '[' ? ']' : '"';
        else if (i == 0 || !strchr("\\_*", code[i - 1]))
            letters[count++] = g_ascii_tolower(code[i]);
    }
    letters[count] = '\0';
}

static bool write_date(GString *out, double days, const char *letters, bool from_1904)
{
    const bool date = strpbrk(letters, "dy") || strstr(letters, "mmm");
    const bool time = strpbrk(letters, "hs");
    if ((!date && !time) || !(days >= 0 && days < LAST_DAY - DAYS_UNTIL_1904))
        return false;
    const long seconds = lround(days * DAY);
    if (date) {
        g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(
            seconds + (long)DAY * ((from_1904 ? DAYS_UNTIL_1904 : 0) - DAYS_UNTIL_1970));
        g_autofree char *text = g_date_time_format(moment, time ? "%F " : "%F");
        g_string_append(out, text);
    }
    if (time)
        g_string_append_printf(out, "%ld:%02ld", (date ? seconds % DAY : seconds) / 3600,
                               seconds / 60 % 60);
    if (strchr(letters, 's'))
        g_string_append_printf(out, ":%02ld", seconds % 60);
    return true;
}

/* For codes such as 0000, 0.00 and 0%. */
static bool write_fixed(GString *out, double number, const char *code)
{
    const int whole = (int)strspn(code, "0");
    const int decimals = code[whole] == '.' ? (int)strspn(code + whole + 1, "0") : 0;
    const int width = whole + (decimals ? decimals + 1 : 0);
    const char *unit = code + width;
    char pattern[CODE_SIZE];
    char text[CODE_SIZE];
    if (whole == 0 || width > MOST_DIGITS || (*unit && strcmp(unit, "%") != 0) ||
        !(fabs(number) < 1e15))
        return false;
    const double scale = pow(10, decimals);
    snprintf(pattern, sizeof pattern, "%%0%d.%df", width, decimals);
    g_ascii_formatd(text, sizeof text, pattern, round(number * (*unit ? 100 : 1) * scale) / scale);
    g_string_append_printf(out, "%s%s", text, unit);
    return true;
}

bool xlsx_number_write(GString *out, const char *value, const char *code, bool from_1904)
{
    const bool general = g_ascii_strcasecmp(code, "General") == 0 || strcmp(code, "@") == 0;
    char text[CODE_SIZE];
    char *end;
    const double number = g_ascii_strtod(value, &end);
    if (end == value || *end || (general && !value[strspn(value, "0123456789")])) {
        g_string_append(out, value);
        return true;
    }
    if (write_fixed(out, number, code))
        return true;
    find_letters(code, text);
    if (general || !write_date(out, number, text, from_1904))
        g_string_append(out, g_ascii_formatd(text, sizeof text, "%.15g", number));
    return general;
}
