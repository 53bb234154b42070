#include "common/util/error.h"

#include <string.h>

#include "common/util/text.h"

__attribute__((format(printf, 3, 0))) static void fill(struct error *err, struct error made,
                                                       const char *format, va_list values)
{
    const struct worded worded = wording_format(format, values);
    text_copy(made.text, sizeof made.text, wording_of_error(&worded, made.code));
    error_within(&made, worded.field);
    g_free(worded.text);
    *err = made;
}

void error_format(struct error *err, enum code code, const char *format, ...)
{
    struct error made = {0};
    va_list values;

    g_strlcpy(made.code, code_name(code), sizeof made.code);
    va_start(values, format);
    fill(err, made, format, values);
    va_end(values);
}

void error_reword(struct error *err, const char *format, ...)
{
    struct error made = *err;
    va_list values;

    made.refusal = 0;
    va_start(values, format);
    fill(err, made, format, values);
    va_end(values);
}

bool error_is(const struct error *err, enum code code)
{
    return strcmp(err->code, code_name(code)) == 0;
}
