#include "bingoctl/files/findings.h"

#include <glib.h>
#include <string.h>

#include "common/limits.h"
#include "common/util/text.h"

bool findings_add(struct findings *findings, unsigned line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    text_scrub(text);

    size_t at = 0;
    for (; at < findings->count && findings->of[at].line <= line; at++)
        if (findings->of[at].line == line && strcmp(findings->of[at].text, text) == 0)
            return false;
    if (findings_are_full(findings))
        return false;
    findings->of = g_realloc_n(findings->of, findings->count + 1, sizeof *findings->of);
    memmove(findings->of + at + 1, findings->of + at,
            (findings->count++ - at) * sizeof *findings->of);
    findings->of[at] = (struct finding){line, g_steal_pointer(&text)};
    return false;
}

bool findings_are_full(const struct findings *findings)
{
    return findings->count == LIMIT_FINDINGS;
}

void findings_to_notes(const struct findings *findings, const char *path, struct notes *notes)
{
    for (size_t i = 0; i < findings->count; i++)
        if (findings->of[i].line)
            notes_add(notes, "%s:%u: %s", path, findings->of[i].line, findings->of[i].text);
        else
            notes_add(notes, "%s", findings->of[i].text);
}

void findings_free(struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        g_free(findings->of[i].text);
    g_free(findings->of);
    *findings = (struct findings){0};
}
