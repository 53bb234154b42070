#include "bingoctl/media/cut.h"

#include <string.h>

#include "bingoctl/cli/keys.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* Whoever types 1.05 probably means 1:05. */
#define MINUTES_WITH_POINT "^\\d\\.[0-5]\\d$"

static bool read_start(const char *text, uint32_t *ms, struct error *err)
{
    g_autofree char *plain = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
    g_auto(GStrv) parts = g_strsplit(plain, ":", -1);
    double seconds = 0;

    for (char **part = parts; *part; part++)
        seconds = 60 * seconds + g_ascii_strtod(*part, NULL);
    if (!g_regex_match_simple("^\\d+(:[0-5]\\d){0,2}(\\.\\d+)?$", plain, G_REGEX_RAW, 0) ||
        g_regex_match_simple(MINUTES_WITH_POINT, plain, G_REGEX_RAW, 0) ||
        seconds > LIMIT_CLIP_START)
        return error_set(err, CODE_BAD_VALUE,
                         _("{--clip-start} takes seconds, or a time such as 1:05, not \"%.40s\""),
                         text);
    *ms = (uint32_t)(seconds * 1000 + 0.5);
    return true;
}

bool cut_read(struct cut *cut, const char *start, const char *seconds, struct error *err)
{
    cut->has_start |= start && *start;
    return (!start || !*start || read_start(start, &cut->start_ms, err)) &&
           (!seconds || !*seconds ||
            key_read_number("clip-seconds", seconds, 1, LIMIT_CLIP_SECONDS, &cut->seconds, err));
}

char *cut_time(uint32_t ms)
{
    const uint32_t tenths = ms % 1000 / 100;
    return g_strdup_printf("%u:%02u%s%.0u", ms / 60000, ms / 1000 % 60, tenths ? "." : "", tenths);
}

char *cut_name(struct cut cut)
{
    return cut_equal(cut, (struct cut){0})
               ? g_strdup("")
               : g_strdup_printf(" cut %d %u %u", cut.has_start, cut.start_ms, cut.seconds);
}

struct cut cut_or(struct cut cut, struct cut other)
{
    return (struct cut){cut.has_start || other.has_start,
                        cut.has_start ? cut.start_ms : other.start_ms,
                        cut.seconds ? cut.seconds : other.seconds};
}

static void cut_symbol(struct symbols *dealt, const struct symbol *symbol,
                       const struct clue *listed)
{
    for (int i = symbol->first_clue; i < symbol->first_clue + symbol->clue_count; i++)
        if (text_same(basename(dealt->clues[i].file.path), basename(listed->file.path),
                      TEXT_CASELESS))
            dealt->clues[i].file.cut = listed->file.cut;
}

void cut_as_listed(struct symbols *dealt, const struct symbols *listed)
{
    for (int ball = 1; ball <= MIN(dealt->count, listed->count); ball++)
        for (int i = 0; i < listed->of[ball - 1].clue_count; i++)
            if (clue_is_clip(symbols_clue(listed, ball, i)))
                cut_symbol(dealt, &dealt->of[ball - 1], symbols_clue(listed, ball, i));
}
