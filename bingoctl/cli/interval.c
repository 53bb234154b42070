#include "bingoctl/cli/interval.h"

#include <stdlib.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

bool interval_parse(const char *text, uint32_t *ms, struct error *err)
{
    char digits[32];
    char *end = digits;
    double value = 0;
    if (text_copy(digits, sizeof digits, text) && !digits[strspn(digits, "0123456789.,")]) {
        char *comma = strchr(digits, ',');
        if (comma)
            *comma = '.';
        value = strtod(digits, &end) * 1000 + 0.5;
    }
    if (*end || value < LIMIT_AUTO_MIN_MS || value >= LIMIT_AUTO_MAX_MS + 1)
        return error_set(err, CODE_BAD_VALUE,
                         _("the time between calls is %g to %g seconds, not \"%s\""),
                         LIMIT_AUTO_MIN_MS / 1000.0, LIMIT_AUTO_MAX_MS / 1000.0, text);
    *ms = (uint32_t)value;
    return true;
}
