#include "bingoctl/programme/text/draft.h"

#include <string.h>

#include "bingoctl/programme/text/ini.h"
#include "common/util/i18n.h"

void draft_free(struct draft *draft)
{
    pool_free(&draft->pool);
}

bool draft_read(struct draft *draft, const GString *text, size_t section, struct error *err)
{
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    SCOPED(findings) mistakes = {0};

    draft->count = g_strv_length(lines) + 1;
    draft->lines = pool_new(&draft->pool, draft->count + 1, sizeof *draft->lines);
    for (unsigned i = 0; lines[i]; i++)
        draft->lines[i + 1] = pool_text(&draft->pool, lines[i]);
    if (!sections_read(&draft->sections, &draft->pool, pool_text(&draft->pool, text->str),
                       &mistakes))
        return error_set(err, CODE_BAD_PROGRAMME, "%s", mistakes.of[mistakes.count - 1].note.text);
    return section < draft->sections.count ||
           error_set(err, CODE_NOT_FOUND, _("that part of the programme is no longer there"));
}

bool draft_write(const struct draft *draft, GString *text, struct error *err)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    SCOPED(draft) again = {0};

    for (unsigned line = 1; line <= draft->count; line++)
        if (draft->lines[line])
            g_string_append_printf(joined, "%s\n", draft->lines[line]);
    while (g_str_has_suffix(joined->str, "\n\n"))
        g_string_truncate(joined, joined->len - 1);
    if (!draft_read(&again, joined, 0, err))
        return false;
    g_string_assign(text, joined->str);
    return true;
}

const char *draft_join(struct draft *draft, const char *first, const char *between,
                       const char *second)
{
    if (!first || !second)
        return first ? first : second;
    g_autofree char *both = g_strconcat(first, between, second, NULL);
    return pool_text(&draft->pool, both);
}

static struct ini_line parse(struct draft *draft, unsigned line)
{
    return ini_parse_line(&draft->pool, draft->lines[line] ? draft->lines[line] : "");
}

bool draft_is_heading(struct draft *draft, unsigned line)
{
    const enum ini_kind kind = parse(draft, line).kind;
    return kind == INI_SECTION || kind == INI_UNCLOSED;
}

bool draft_has_comment(struct draft *draft, unsigned line)
{
    return parse(draft, line).comment != NULL;
}

static bool is_blank(const struct draft *draft, unsigned line)
{
    return !draft->lines[line] || !draft->lines[line][strspn(draft->lines[line], " \t")];
}

unsigned draft_start_of(struct draft *draft, unsigned heading)
{
    unsigned line = heading;
    while (!is_blank(draft, line - 1) && parse(draft, line - 1).kind == INI_NOTHING)
        line--;
    return is_blank(draft, line - 1) ? line : heading;
}

unsigned draft_end_of(struct draft *draft, unsigned heading)
{
    for (unsigned line = heading + 1; line < draft->count; line++)
        if (draft_is_heading(draft, line))
            return draft_start_of(draft, line);
    return draft->count;
}

void draft_insert_section(struct draft *draft, unsigned at, const char *section)
{
    unsigned above = at - 1;
    while (above > 0 && !draft->lines[above])
        above--;
    const char *spaced = draft_join(draft, is_blank(draft, above) ? NULL : "", "\n", section);
    draft->lines[at] =
        draft_join(draft, draft_join(draft, spaced, "\n", ""), "\n", draft->lines[at]);
}

const char *draft_cut(struct draft *draft, const struct section *section)
{
    const unsigned start = draft_start_of(draft, section->line);
    const unsigned next = draft_end_of(draft, section->line);
    g_autoptr(GString) taken = g_string_new(NULL);
    unsigned line = start;

    for (; line < next && (line <= section->last_line || !is_blank(draft, line)); line++)
        g_string_append_printf(taken, "%s%s", taken->len ? "\n" : "",
                               g_steal_pointer(&draft->lines[line]));
    if (line < next)
        draft->lines[line] = NULL;
    return pool_text(&draft->pool, taken->str);
}

void draft_replace_line(struct draft *draft, unsigned line, const char *text)
{
    struct pool *pool = &draft->pool;
    const char *comment = parse(draft, line).comment;
    const char *both = draft_join(draft, text, " ", comment);
    const bool fits =
        text && strcmp(ini_parse_line(pool, both).text, ini_parse_line(pool, text).text) == 0;
    draft->lines[line] = fits ? both : draft_join(draft, comment, "\n", text);
}
